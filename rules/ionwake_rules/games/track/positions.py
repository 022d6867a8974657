"""A scene as the solver sees it."""

from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter
from ionwake_rules.games.track.branches import Branches
from ionwake_rules.games.track.course import planned_obstacle, rounds_of
from ionwake_rules.games.track.phases import last_action
from ionwake_rules.games.track.solver import Leg, Position


def legs_ahead(encounter: Encounter, most: int = 99) -> list[Leg]:
    """From this round, as it stands, on."""
    now, actions = encounter.round, tuple(encounter.deck["action"].values())
    obstacle = encounter.cards("obstacle").get(now.obstacle or "")
    if encounter.phase == "roles":
        obstacle = planned_obstacle(encounter, now.number)
    later = range(now.number + 1, rounds_of(encounter) + 1)[: most - 1]
    return [
        Leg(obstacle, now.obstacle_hard, tuple(encounter.cards("action").values())),
        *(Leg(planned_obstacle(encounter, number), False, actions) for number in later),
    ]


def position_of(encounter: Encounter, branches: Branches, successes: int = 0, hits: int = 0) -> Position:
    side = encounter.sides[branches.side_id]
    spent = next(
        (
            member
            for member in side.members
            if facts.is_spent(encounter, member) and not facts.has_assisted(encounter, member)
        ),
        None,
    )
    waiting = branches.number(encounter.statuses, encounter.round.number)
    stage, acting = branches.plot.stage_of(encounter.tracks), encounter.phase_of(side) == "action"
    return (0, acting, waiting, spent, last_action(encounter, side), successes, hits, stage)
