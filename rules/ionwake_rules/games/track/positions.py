"""A scene as the solver sees it."""

from ionwake_projections.state.model import Encounter
from ionwake_rules.games.track.branches import Branches
from ionwake_rules.games.track.course import planned_obstacle, rounds_of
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
    spent = next((check.declaration.by for check in encounter.round.checks if check.kind == "obstacle"), None)
    last = next((check.card for check in encounter.previous_checks if check.kind == "action"), None)
    waiting = branches.number(encounter.statuses, encounter.round.number)
    stage = branches.plot.stage_of(encounter.tracks)
    return (0, encounter.phase == "action", waiting, spent, last, successes, hits, stage)
