"""The track, its obstacle, each crew's vote, and the field."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from ionwake_events.basics import CrewPhase, Phase, Result
from ionwake_events.cards import Card
from ionwake_events.play_events import Outcome
from ionwake_events.story import Adversary
from ionwake_projections.games.track.places import places
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game, Incident, Side
from ionwake_projections.state.setups import podium_of
from ionwake_projections.views.encounter import check_view
from ionwake_projections.views.series import scene_series
from ionwake_projections.views.types import BaseEncounterView, CardView, CheckView, SeriesView
from ionwake_projections.wording.cards import scene_card_view

VOTING_PHASES: tuple[Phase, ...] = ("roles", "obstacle", "action")


class PlanView(Struct, frozen=True, gc=False):
    by: str
    action: str
    card: str
    backers: tuple[str, ...]


class LapView(Struct, frozen=True, gc=False):
    """A round so far: the names of its obstacle and action, and how each went."""

    obstacle: str | None
    cleared: bool | None
    action: str | None
    success: bool | None


class ObstacleView(Struct, frozen=True, gc=False):
    card: CardView
    hard: bool | None
    cleared: bool | None


class PollView(Struct, frozen=True, gc=False):
    """`votes` and `winner` come when it closes, and stay for the round."""

    id: int
    choices: tuple[CardView, ...]
    votes: dict[str, int] | None
    winner: str | None


class AssistView(Struct, frozen=True, gc=False):
    """Help for the crew's check in this phase. After a failure its `bonus` is 0."""

    by: str
    name: str
    bonus: int


class EntrantView(Struct, frozen=True, gc=False):
    """A crew, or else a rival."""

    id: str
    name: str
    crew: bool
    successes: int
    place: int
    out: bool
    picture: str | None


class BaseTrackCrewView(Struct, frozen=True, gc=False, kw_only=True):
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
    poll: PollView | None = None


def track_fields(game: Game, encounter: Encounter, rounds: int, hidden: bool) -> dict[str, Any]:
    return _side_fields(game, encounter, encounter.first_side, hidden) | {
        "rounds": rounds,
        "needed": encounter.start.needed,
        "podium": podium_of(encounter.start.setup),
        "field": _field(encounter) if encounter.order or encounter.series else (),
        "incidents": encounter.incidents,
        "series": scene_series(game, encounter),
        "poll": _poll(encounter, hidden),
    }


def _poll(encounter: Encounter, hidden: bool) -> PollView | None:
    poll = encounter.round.poll
    if poll is None or encounter.outcome:
        return None
    cards = encounter.cards("obstacle")
    choices = tuple(scene_card_view(cards[id], encounter, hidden) for id in poll.obstacles)
    return PollView(poll.id, choices, poll.votes, poll.winner)


def crew_fields(game: Game, encounter: Encounter, hidden: bool) -> Iterator[tuple[Side, dict[str, Any]]]:
    """For each crew, where there are several."""
    if not encounter.has_crews:
        return
    placed = places(encounter)
    for side in encounter.sides.values():
        own = {
            "craft": side.craft.name,
            "craft_picture": side.craft.picture,
            "members": side.members,
            "phase": side.phase if encounter.phase == "crews" or side.is_out else None,
            "place": placed[side.id],
            "effects": tuple(scene_card_view(c, encounter) for c in encounter.start.crews[side.id].cards),
            "last_check": side.last_check and check_view(game, side.last_check, side.last_check_seq, hidden),
            "result": side.outcome and side.outcome.result,
            "outcome": side.outcome,
        }
        yield side, _side_fields(game, encounter, side, hidden) | own


def _side_fields(game: Game, encounter: Encounter, side: Side, hidden: bool) -> dict[str, Any]:
    now = encounter.round
    obstacle = None
    if now.obstacle:
        card = scene_card_view(encounter.cards("obstacle")[now.obstacle], encounter, hidden)
        hard = None if hidden else facts.is_hard(encounter, now.obstacle, now.obstacle_hard)
        obstacle = ObstacleView(card, hard, side.laps[-1].cleared)
    assist = encounter.assist_of(side)
    return {
        "successes": side.counters["successes"],
        "obstacle": obstacle,
        "laps": tuple(
            LapView(lap.obstacle.name if lap.obstacle else None, lap.cleared, lap.action, lap.success)
            for lap in side.laps
        ),
        "plans": _plans(encounter, side),
        "assist": assist and AssistView(assist.by, game.name_of(assist.by), assist.bonus),
    }


def _field(encounter: Encounter) -> tuple[EntrantView, ...]:
    placed = places(encounter)

    def entrant(id: str) -> EntrantView:
        side = encounter.sides.get(id)
        picture = side.craft.picture if side else encounter.opponents[id].picture
        score, out = encounter.successes_of(id), encounter.is_out(id)
        return EntrantView(id, encounter.entrant_name(id), side is not None, score, placed[id], out, picture)

    return tuple(sorted(map(entrant, encounter.order or placed), key=lambda each: each.place))


def _plans(encounter: Encounter, side: Side) -> tuple[PlanView, ...]:
    actions = encounter.cards("action")
    backers: dict[tuple[str, str], list[str]] = {}
    for vote in encounter.round.plans.values():
        # Undo can take away the improvised action that a vote was for, or put its voter in another crew.
        if (
            vote.by
            and vote.action
            and vote.action in actions
            and encounter.side_of(vote.by) is encounter.side_of(vote.character) is side
            and _is_open(encounter, side, vote.by, actions[vote.action])
        ):
            backers.setdefault((vote.by, vote.action), []).append(vote.character)
    plans = (PlanView(by, action, actions[action].name, tuple(who)) for (by, action), who in backers.items())
    return tuple(sorted(plans, key=lambda plan: -len(plan.backers)))


def _is_open(encounter: Encounter, side: Side, by: str, action: Card) -> bool:
    """A vote stays in the log, and counts again if its plan comes back within reach."""
    role = encounter.roles.get(by)
    seated = role is not None and (not action.roles or role in action.roles)
    free = by not in encounter.unable and not side.is_out and not facts.is_spent(encounter, by)
    coming = encounter.interrupted or side.interrupted or encounter.phase_of(side)
    return seated and free and coming in VOTING_PHASES
