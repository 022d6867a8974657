"""The parts of a scene's view that every game has. A number that `secret_numbers` hides is None."""

from typing import Literal

from msgspec import Struct

from ionwake_events.basics import Option, OutcomeRow, Phase, Result
from ionwake_events.checks import DegreeOfSuccess, Keep, Part
from ionwake_events.effects import CardKind
from ionwake_events.play_events import Outcome
from ionwake_events.story import Passage

Audience = Literal["gm", "player", "spectator"]
Tone = Literal["good", "bad", "plain"]


class Consequence(Struct, frozen=True, gc=False):
    """One row of a card, such as "Failure by 5 or more" and "1 hit"."""

    when: str
    what: str
    tone: Tone
    bought: bool = False
    """It costs Resolve, after the roll."""
    brief: str = ""
    """For a better success, what it adds to a plain one, in a few words."""


class CardView(Struct, frozen=True, gc=False, cache_hash=True):
    id: str
    kind: CardKind
    name: str
    text: str
    roles: tuple[str, ...]
    consequences: tuple[Consequence, ...]
    difficulty: str = ""
    """Such as "Always Hard". Empty for the scene's Average, and where it is secret."""
    skills: str = ""
    """Empty where the card leaves the skill to the role."""
    emblem: str | None = None
    drawing: str | None = None
    picture: str | None = None
    needs: str = ""
    """Such as "Needs 3 Data"."""


class DiceView(Struct, frozen=True, gc=False):
    """How the game's checks are rolled. `difficulty` is its word for the number to reach, or to beat."""

    sides: int
    difficulty: str
    must_beat: bool


class CheckView(Struct, frozen=True, gc=False):
    """`rolled` + `parts` = `total`. `seq` tells a new roll from an old one."""

    seq: int
    by: str
    name: str
    side: Literal["crew", "opponents"]
    card: str
    skill: str | None
    target: str | None
    sides: int
    keep: Keep
    typed: bool
    dice: tuple[int, ...]
    rolled: int | None
    parts: tuple[Part, ...]
    total: int | None
    dc_parts: tuple[Part, ...]
    dc: int | None
    chance: float | None
    success: bool
    foiled_by: str | None = None
    """What made it fail, whatever its total."""
    note: str | None = None
    """What the roller said they do."""
    crew: str | None = None
    assist: bool = False
    degree: DegreeOfSuccess | None = None
    reroll: bool = False
    """It replaces the check before it."""


class DeclarationView(Struct, frozen=True, gc=False):
    by: str
    name: str
    card: str
    skill: str | None
    target: str | None
    note: str | None = None


class StatusView(Struct, frozen=True, gc=False):
    """`holder` is a character, an opponent, a crew, `:crew` or `:opponents`. `tone` is for the crew."""

    id: int
    source: str
    holder: str
    text: str
    tone: Tone
    active: bool
    """False until its round comes."""


class CrewView(Struct, frozen=True, gc=False):
    id: str
    unable: bool
    acted: bool
    waited: int
    """Checks rolled by others since this character's last."""
    stunt: Literal["accepted", "turned_down"] | None = None
    """The GM's answer to their pitch, until they roll or pitch again, or the round ends."""


class TrackView(Struct, frozen=True, gc=False):
    name: str
    value: int
    goal: int | None
    ends: Result | None
    per_round: int
    secret: bool
    """The table does not see it."""


class EndingView(Struct, frozen=True, gc=False):
    row: OutcomeRow
    title: str | None
    text: str
    picture: str | None


class StoryView(Struct, frozen=True, gc=False):
    """What the scene has reached of its story. `round` is this round's passage."""

    stakes: str
    backdrop: str | None
    opening: Passage | None
    round: Passage | None
    ending: EndingView | None


class PitchView(Struct, frozen=True, gc=False):
    by: str
    name: str
    text: str
    skill: str | None


class StandingView(Struct, frozen=True, gc=False):
    """A crew's or a rival's line in a series. `gained` is from its latest scene, if it was in that."""

    name: str
    crew: bool
    place: int
    points: int
    wins: int
    gained: int | None


class SeriesView(Struct, frozen=True, gc=False):
    """`scenes` have counted so far."""

    name: str
    scenes: int
    standings: tuple[StandingView, ...]


class BaseEncounterView(Struct, frozen=True, gc=False, kw_only=True, tag_field="kind"):
    scene: int
    title: str | None
    craft: str
    round: int
    phase: Phase
    options: tuple[Option, ...]
    secret: bool
    dice: DiceView
    dc: int | None
    """The Average DC or DV: the scene's, or in a combat the crew's ship's."""
    effects: tuple[CardView, ...]
    crew: tuple[CrewView, ...]
    roles: dict[str, str | None]
    statuses: tuple[StatusView, ...]
    declarations: tuple[DeclarationView, ...]
    last_check: CheckView | None
    outcome: Outcome | None
    ended_by: str | None = None
    """The name of the track or the card that ended it."""
    tracks: dict[str, TrackView] = {}
    story: StoryView | None = None
    pitches: tuple[PitchView, ...] = ()
    craft_picture: str | None = None


class JournalEntry(Struct, frozen=True, gc=False):
    seq: int
    at: int
    lines: tuple[str, ...]
    undone: bool
    tone: Tone
    correction: bool = False
    """Whether the GM set a number or cleared a status by hand."""
