"""A second-edition chase as a screen shows it."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from ionwake_events.checks import DegreeOfSuccess
from ionwake_events.setups import Foe, Mode, Obstacle, StartPursuit, Terrain
from ionwake_projections.games.pursuit.state import (
    TakenTurn,
    obstacles_reached,
    progress_of,
    terms_of,
    yet_to_act,
)
from ionwake_projections.state.facts import meter_is_shown
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.views.encounter import common_fields
from ionwake_projections.views.types import BaseEncounterView, Consequence, Tone
from ionwake_projections.wording.effects import effects_text
from ionwake_projections.wording.names import names_in
from ionwake_projections.wording.words import label


class ApproachView(Struct, frozen=True, gc=False):
    skill: str
    name: str
    dc: int | None


class LegView(Struct, frozen=True, gc=False):
    """An obstacle that the crew has reached."""

    id: str
    name: str
    points: int
    emblem: str | None
    drawing: str | None


class FacedView(LegView, frozen=True):
    """`consequences` are what it brings besides Chase Points."""

    text: str
    picture: str | None
    approaches: tuple[ApproachView, ...]
    consequences: tuple[Consequence, ...]


class FirstRoll(Struct, frozen=True, gc=False):
    face: int
    total: int
    degree: DegreeOfSuccess | None


class PursuitView(BaseEncounterView, frozen=True, kw_only=True, tag="pursuit"):
    """Positions count the obstacles behind a side, so `foe` is negative before the first."""

    mode: Mode
    terrain: Terrain
    length: int
    cleared: int
    points: int
    foe: int | None
    pace: float | None
    gap: int | None
    rounds: int | None
    """The last, against the clock."""
    foe_first: bool
    """The other side moves as a round begins."""
    opponent: Foe | None
    reached: tuple[LegView, ...]
    obstacle: FacedView | None
    """None once the chase has ended."""
    turns: tuple[TakenTurn, ...]
    """This round's."""
    taken_back: FirstRoll | None = None
    """What `last_check` replaced, if it is a reroll."""
    rounds_here: int
    meter_shown: bool


def pursuit_view(game: Game, encounter: Encounter, setup: StartPursuit, hidden: bool) -> PursuitView:
    terms, progress, counters = terms_of(setup), progress_of(encounter), encounter.first_side.counters
    common, waiting = common_fields(game, encounter, hidden), yet_to_act(encounter)
    # Everyone has a turn in every round, so nobody has waited longer than another.
    common["crew"] = tuple(replace(each, acted=each.id not in waiting, waited=0) for each in common["crew"])
    # The course's average DC would tell of obstacles that are still to come.
    common["dc"] = None
    reached = obstacles_reached(encounter)
    first = progress.taken_back if encounter.last_check and encounter.last_check.reroll else None
    return PursuitView(
        **common,
        mode=terms.mode,
        terrain=setup.terrain,
        length=terms.length,
        cleared=counters["cleared"],
        points=counters["points"],
        foe=counters.get("foe"),
        pace=terms.pace,
        gap=terms.gap,
        rounds=terms.rounds,
        foe_first=terms.foe_first,
        opponent=None if terms.start is None else setup.opponent,
        reached=tuple(
            LegView(each.id, each.name, each.points, each.emblem, each.drawing) for each in reached
        ),
        obstacle=None if encounter.outcome else _faced(encounter, reached[-1], hidden),
        turns=progress.turns,
        taken_back=FirstRoll(first.rolled, first.total, first.degree) if first else None,
        rounds_here=progress.rounds_here,
        meter_shown=meter_is_shown(game),
    )


def _faced(encounter: Encounter, obstacle: Obstacle, hidden: bool) -> FacedView:
    """Its approaches go by name, since a GM tends to list the easiest first."""
    checks = obstacle.checks
    return FacedView(
        *(obstacle.id, obstacle.name, obstacle.points, obstacle.emblem, obstacle.drawing),
        text=obstacle.text,
        picture=obstacle.picture,
        approaches=tuple(
            ApproachView(skill, label(skill), None if hidden else checks[skill])
            for skill in sorted(checks, key=label)
        ),
        consequences=tuple(_consequences(encounter, obstacle)),
    )


def _consequences(encounter: Encounter, obstacle: Obstacle) -> Iterator[Consequence]:
    """From its card, which has no trace of a track that is secret from the reader."""
    card = encounter.cards("obstacle")[obstacle.id]
    names = names_in(card, encounter.start.setup.tracks)
    rows = (
        ("Critical success", card.great.effects if card.great else ()),
        ("Success", card.success),
        ("Failure", card.failure),
        ("Critical failure", card.botch.effects if card.botch else ()),
    )
    tones: tuple[Tone, ...] = ("good", "good", "bad", "bad")
    for (when, effects), tone in zip(rows, tones, strict=True):
        if effects:
            yield Consequence(when, effects_text(effects, card, names), tone)
