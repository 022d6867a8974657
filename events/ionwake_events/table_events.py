"""Changes to the table: seats, sheets and prep. Undo never takes these back."""

from typing import Final, Literal

from ionwake_events.basics import (
    Counter,
    GameKind,
    HeroPoints,
    Modifier,
    Name,
    Notes,
    Option,
    PictureEdit,
    Pool,
    Record,
    System,
)
from ionwake_events.cards import Card
from ionwake_events.setups import Setup
from ionwake_events.sheets import Character, Enemy, Level, Ship, SkillEdits, Source, Vehicle
from ionwake_events.story import Passage


class BaseTableEvent(Record, frozen=True, tag_field="type"):
    pass


class TableNamed(BaseTableEvent, frozen=True, tag="table_named"):
    name: str


class TableLocked(BaseTableEvent, frozen=True, tag="table_locked"):
    locked: bool


class PlayerNamed(BaseTableEvent, frozen=True, tag="player_named"):
    """A player joined, or was renamed."""

    player: str
    name: str


class PlayerRemoved(BaseTableEvent, frozen=True, tag="player_removed"):
    player: str


class CharacterSaved(BaseTableEvent, frozen=True, tag="character_saved"):
    """A new character. In format 1, also the whole of an edited one."""

    character: Character


class PoolEdited(Record, frozen=True):
    """A typed `left` stands whatever is undone before it. Without one, the points left move by `gain`."""

    most: Pool
    left: Pool | None = None
    gain: Modifier = 0


class CharacterEdited(BaseTableEvent, frozen=True, tag="character_edited"):
    """Only what changed, because an undo applies it again to the sheet as it was before the play."""

    character: str
    name: Name | None = None
    level: Level | None = None
    skills: SkillEdits = {}
    resolve: PoolEdited | None = None
    luck: PoolEdited | None = None
    source: Source = None
    picture: PictureEdit | None = None
    hero_points: HeroPoints | None = None


class CharacterRemoved(BaseTableEvent, frozen=True, tag="character_removed"):
    character: str


class CharacterHeld(BaseTableEvent, frozen=True, tag="character_held"):
    character: str
    player: str | None


class PoolRestored(BaseTableEvent, frozen=True, tag="pool_restored"):
    character: str
    counter: Counter
    total: int


class PreparedScene(Record, frozen=True):
    id: str
    setup: Setup
    adventure: Name | None = None
    """The title of the adventure that it is part of."""


Content = Card | Enemy | Ship | Vehicle | PreparedScene


class ContentSaved(BaseTableEvent, frozen=True, tag="content_saved"):
    """Additions to the GM's library. Each replaces the one with the same `content_key`."""

    cards: tuple[Card, ...] = ()
    enemies: tuple[Enemy, ...] = ()
    ships: tuple[Ship, ...] = ()
    vehicles: tuple[Vehicle, ...] = ()
    scenes: tuple[PreparedScene, ...] = ()
    amended: tuple[PreparedScene, ...] = ()
    """Scenes that keep the cards and the story that they have. Those of many would not fit one entry."""


def contents_of(saved: ContentSaved) -> tuple[Content, ...]:
    return (*saved.cards, *saved.enemies, *saved.ships, *saved.vehicles, *saved.scenes)


class ContentRemoved(BaseTableEvent, frozen=True, tag="content_removed"):
    key: str


def scene_key(scene: str) -> str:
    return f"scene:{scene}"


def content_key(content: Content) -> str:
    match content:
        case Card():
            return f"card:{content.game}:{content.kind}:{content.id}"
        case Enemy():
            return f"enemy:{content.id}"
        case Ship():
            return f"ship:{content.name}"
        case Vehicle():
            return f"vehicle:{content.name}"
        case PreparedScene():
            return scene_key(content.id)


class PlanBacked(BaseTableEvent, frozen=True, tag="plan_backed"):
    """A vote for who should take which action this round. No `action` withdraws it."""

    character: str
    round: int
    by: str | None
    action: str | None


class MeterShown(BaseTableEvent, frozen=True, tag="meter_shown"):
    shown: bool


class ReactionsAllowed(BaseTableEvent, frozen=True, tag="reactions_allowed"):
    allowed: bool


class SecretsRevealed(BaseTableEvent, frozen=True, tag="secrets_revealed"):
    scene: int


class PlaybackCued(BaseTableEvent, frozen=True, tag="playback_cued"):
    """The overlay plays a past scene from seq `first` to `last`. No `scene` stops it."""

    scene: int | None
    first: int | None
    last: int | None
    speed: float


class PassageShown(BaseTableEvent, frozen=True, tag="passage_shown"):
    """It goes on every screen. None puts the last one away."""

    passage: Passage | None


class NotesEdited(BaseTableEvent, frozen=True, tag="notes_edited"):
    notes: Notes


class StuntPitched(BaseTableEvent, frozen=True, tag="stunt_pitched"):
    character: str
    text: str
    skill: str | None


class PitchDropped(BaseTableEvent, frozen=True, tag="pitch_dropped"):
    character: str
    turned_down: bool = False


class CraftRepaired(BaseTableEvent, frozen=True, tag="craft_repaired"):
    """Only what is mended, because an undo applies it again to the craft as it was before the play."""

    craft: str
    whole: bool
    hull_points: int
    systems: tuple[System, ...]
    sdp: int
    sp: int


class Difficulty(Record, frozen=True):
    tier: float
    label: str
    xp: int


class CrewOpening(Record, frozen=True):
    """One of several crews' own numbers. `cards` are the effects of the damage that its craft carries."""

    counters: dict[Counter, int]
    max_hits: int
    cards: tuple[Card, ...]


CardSource = Literal["here", "own", "earlier", "library", "trimmed"]
"""The event's `cards`; its setup's; those of the last scene of the same game; the library's as they are; and
the library's without their effects on tracks that the setup lacks."""
PREVIOUS_SCENE: Final = "previous"


class CardsFrom(Record, frozen=True):
    """A stretch of a scene's cards, each as `kind:id`, and where the log holds them."""

    source: CardSource
    cards: tuple[str, ...]


class EncounterStarted(BaseTableEvent, frozen=True, tag="encounter_started"):
    """A scene opens, with its cards and every number that the rules derived from its setup."""

    kind: GameKind
    setup: Setup
    options: tuple[Option, ...]
    cards: tuple[Card, ...]
    dc: int
    counters: dict[Counter, int]
    max_hits: int
    needed: int
    xp: int | None
    difficulty: Difficulty | None
    crews: dict[str, CrewOpening] = {}
    deck: tuple[CardsFrom, ...] = ()
    """Unless it is empty, this lists the scene's cards, and `cards` has only those that the log lacked."""
    own_cards_of: str | None = None
    """In place of `setup.cards`: those of the prepared scene with this key, or of the `PREVIOUS_SCENE`."""


TableEvent = (
    TableNamed
    | TableLocked
    | PlayerNamed
    | PlayerRemoved
    | CharacterSaved
    | CharacterEdited
    | CharacterRemoved
    | CharacterHeld
    | PoolRestored
    | ContentSaved
    | ContentRemoved
    | PlanBacked
    | MeterShown
    | ReactionsAllowed
    | SecretsRevealed
    | PlaybackCued
    | PassageShown
    | NotesEdited
    | StuntPitched
    | PitchDropped
    | CraftRepaired
    | EncounterStarted
)
