"""What makes a scene the GM's own: its opponent, its tracks, and what she reads aloud."""

from typing import Annotated, Literal

from msgspec import Meta

from ionwake_events.basics import (
    Count,
    Id,
    Look,
    Name,
    Notes,
    OutcomeRow,
    PictureId,
    Record,
    Result,
    Sentence,
    TrackPoints,
    TrackStep,
)

Xp = Annotated[int, Meta(ge=0, le=9_999_999)]


class Adversary(Record, frozen=True):
    """What a chase or a race is against. `crew` says what the crew does about it."""

    name: Name
    look: Look = "ships"
    crew: Literal["flees", "pursues", "races"] = "flees"
    picture: PictureId | None = None


class Track(Record, frozen=True):
    """A named count: points to gather, an alarm that rises, a clock."""

    id: Id
    name: Name
    start: TrackPoints = 0
    goal: TrackPoints | None = None
    ends: Result | None = None
    per_round: TrackStep = 0
    secret: bool = False


class Passage(Record, frozen=True, kw_only=True):
    """Something to read aloud or to hold up."""

    title: Name | None = None
    text: Notes = ""
    picture: PictureId | None = None


class RoundPassage(Passage, frozen=True, kw_only=True):
    round: Count


class Ending(Passage, frozen=True, kw_only=True):
    """What a row of the outcome means, and what it costs. A cost that is left out is the row's own."""

    when: OutcomeRow
    by: Id | None = None
    """It is only for a scene that this track or card ends."""
    percent: Annotated[int, Meta(ge=0, le=100)] | None = None
    """The share of the craft that is lost."""
    wrecked: Annotated[int, Meta(ge=0, le=5)] | None = None
    xp: Xp | None = None
    next: Id | None = None
    """The prepared scene that follows this ending, in place of the story's."""


class Story(Record, frozen=True, kw_only=True):
    stakes: Sentence = ""
    backdrop: PictureId | None = None
    opening: Passage | None = None
    rounds: Annotated[tuple[RoundPassage, ...], Meta(max_length=20)] = ()
    endings: Annotated[tuple[Ending, ...], Meta(max_length=12)] = ()
    handouts: Annotated[tuple[Passage, ...], Meta(max_length=12)] = ()
    """The table sees one only if she shows it."""
    next: Id | None = None
    """The prepared scene that follows."""
