"""Where a second-edition chase stands, and on what terms it is run."""

from typing import Literal

from msgspec import Struct

from ionwake_events.basics import Counter
from ionwake_events.checks import Check, DegreeOfSuccess
from ionwake_events.setups import Mode, Obstacle, StartPursuit
from ionwake_events.table_events import StuntPitched
from ionwake_projections.state.model import Encounter, Round


class TakenTurn(Struct, frozen=True, gc=False):
    """`leg` is the obstacle's place on the course, from 0. `points` are what it earned, before any floor."""

    by: str
    kind: Literal["check", "pass", "award"]
    leg: int
    points: int = 0
    skill: str | None = None
    degree: DegreeOfSuccess | None = None


class Bookmark(Struct, frozen=True, gc=False):
    """All that a roll can change, as it was before the roll in entry `seq`."""

    seq: int
    round: Round
    previous_checks: tuple[Check, ...]
    counters: dict[Counter, int]
    tracks: dict[str, int]
    pitches: dict[str, StuntPitched]
    turns: tuple[TakenTurn, ...]
    rounds_here: int


class Progress(Struct, frozen=True, gc=False):
    turns: tuple[TakenTurn, ...] = ()
    """This round's."""
    rounds_here: int = 0
    """The rounds that have ended after a turn at this obstacle."""
    bookmark: Bookmark | None = None
    """While the latest check can be rolled again."""
    taken_back: Check | None = None
    """The roll that the latest reroll replaced."""


class Terms(Struct, frozen=True, gc=False):
    """A setup's numbers with its mode's usual ones filled in, and None for those that it has no use for."""

    mode: Mode
    length: int
    start: int | None = None
    """The other side's position before it has moved."""
    pace: float | None = None
    gap: int | None = None
    rounds: int | None = None
    foe_first: bool = False


def terms_of(setup: StartPursuit) -> Terms:
    mode, length, pace = setup.mode, len(setup.obstacles), setup.pace
    lead = setup.lead if setup.lead is not None else 0 if mode == "competitive" else 1
    match mode:
        case "run_away":
            return Terms(mode, length, -lead, pace, gap=setup.gap or 3)
        case "chase_down":
            return Terms(mode, length, lead, pace, gap=setup.gap, foe_first=True)
        case "competitive":
            return Terms(mode, length, lead, pace, foe_first=setup.foe_first)
        case "beat_the_clock":
            return Terms(mode, length, rounds=setup.rounds or length)


def setup_of(encounter: Encounter) -> StartPursuit:
    setup = encounter.start.setup
    assert isinstance(setup, StartPursuit)
    return setup


def progress_of(encounter: Encounter) -> Progress:
    return encounter.own if isinstance(encounter.own, Progress) else Progress()


def cleared_of(encounter: Encounter) -> int:
    return encounter.first_side.counters["cleared"]


def obstacle_of(encounter: Encounter) -> Obstacle:
    """The current one, in a chase that is still running."""
    return setup_of(encounter).obstacles[cleared_of(encounter)]


def obstacles_reached(encounter: Encounter) -> tuple[Obstacle, ...]:
    """A chase that ends as an obstacle falls has not reached the next."""
    obstacles = setup_of(encounter).obstacles
    faced = next((leg for leg, each in enumerate(obstacles, 1) if each.id == encounter.round.obstacle), 0)
    return obstacles[: max(faced, cleared_of(encounter))]


def yet_to_act(encounter: Encounter) -> list[str]:
    acted = {turn.by for turn in progress_of(encounter).turns}
    return [member for member in encounter.crew if member not in acted]
