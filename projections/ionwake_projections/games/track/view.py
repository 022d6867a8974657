"""The track, its obstacle and the crew's vote."""

from typing import Any

from msgspec import Struct

from ionwake_events.basics import CrewPhase, Phase, Result
from ionwake_events.cards import Card
from ionwake_events.play_events import Outcome
from ionwake_events.story import Adversary
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Incident
from ionwake_projections.views.types import BaseEncounterView, CardView, CheckView, SeriesView
from ionwake_projections.wording.cards import scene_card_view

VOTING_PHASES: tuple[Phase, ...] = ("roles", "obstacle", "action")


class PlanView(Struct, frozen=True):
    by: str
    action: str
    card: str
    backers: tuple[str, ...]


class LapView(Struct, frozen=True):
    """A round so far: the names of its obstacle and action, and how each went."""

    obstacle: str | None
    cleared: bool | None
    action: str | None
    success: bool | None


class ObstacleView(Struct, frozen=True):
    card: CardView
    hard: bool | None
    cleared: bool | None


class AssistView(Struct, frozen=True):
    """Help for the crew's check in this phase. After a failure its `bonus` is 0."""

    by: str
    name: str
    bonus: int


class EntrantView(Struct, frozen=True):
    """A crew, or else a rival."""

    id: str
    name: str
    crew: bool
    successes: int
    place: int
    out: bool
    picture: str | None


class BaseTrackCrewView(Struct, frozen=True, kw_only=True):
    """One of several crews. A field that the scene's view has too means the same."""

    craft: str
    craft_picture: str | None
    members: tuple[str, ...]
    phase: CrewPhase | None
    """None outside the phase `crews`, unless it is out."""
    successes: int
    place: int
    obstacle: ObstacleView | None
    laps: tuple[LapView, ...]
    plans: tuple[PlanView, ...]
    assist: AssistView | None
    effects: tuple[CardView, ...]
    """Those that only this crew is under."""
    last_check: CheckView | None
    result: Result | None
    outcome: Outcome | None


class BaseTrackView(BaseEncounterView, frozen=True, kw_only=True):
    rounds: int
    successes: int
    needed: int
    """Successes for a costly success. One more is a clean one."""
    obstacle: ObstacleView | None
    laps: tuple[LapView, ...]
    plans: tuple[PlanView, ...]
    opponent: Adversary | None = None
    assist: AssistView | None = None
    podium: int | None = None
    field: tuple[EntrantView, ...] = ()
    """In running order. It is there with crews, a podium or a series."""
    incidents: tuple[Incident, ...] = ()
    """Since the latest obstacle was presented."""
    series: SeriesView | None = None


def track_fields(encounter: Encounter, rounds: int, hidden: bool) -> dict[str, Any]:
    now = encounter.round
    obstacle = None
    if now.obstacle:
        card = scene_card_view(encounter.cards("obstacle")[now.obstacle], encounter, hidden)
        hard = None if hidden else facts.is_hard(encounter, now.obstacle, now.obstacle_hard)
        obstacle = ObstacleView(card, hard, encounter.laps[-1].cleared)
    return {
        "rounds": rounds,
        "successes": encounter.first_side.counters["successes"],
        "needed": encounter.start.needed,
        "obstacle": obstacle,
        "laps": tuple(
            LapView(lap.obstacle.name if lap.obstacle else None, lap.cleared, lap.action, lap.success)
            for lap in encounter.laps
        ),
        "plans": _plans(encounter),
    }


def _plans(encounter: Encounter) -> tuple[PlanView, ...]:
    actions = encounter.cards("action")
    backers: dict[tuple[str, str], list[str]] = {}
    for vote in encounter.round.plans.values():
        # Undo can take away the improvised action that a vote was for.
        if (
            vote.by
            and vote.action
            and vote.action in actions
            and _is_open(encounter, vote.by, actions[vote.action])
        ):
            backers.setdefault((vote.by, vote.action), []).append(vote.character)
    plans = (PlanView(by, action, actions[action].name, tuple(who)) for (by, action), who in backers.items())
    return tuple(sorted(plans, key=lambda plan: -len(plan.backers)))


def _is_open(encounter: Encounter, by: str, action: Card) -> bool:
    """A vote stays in the log, and counts again if its plan comes back within reach."""
    role = encounter.roles.get(by)
    seated = role is not None and (not action.roles or role in action.roles)
    free = by not in encounter.unable and not facts.has_acted(encounter, by)
    return seated and free and (encounter.interrupted or encounter.phase) in VOTING_PHASES
