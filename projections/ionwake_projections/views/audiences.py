"""The whole view, as each audience gets it."""

from msgspec import Struct

from ionwake_events.basics import GameKind
from ionwake_events.cards import Card
from ionwake_events.setups import Setup
from ionwake_events.sheets import Condition, Enemy, Ship, Vehicle
from ionwake_events.table_events import Difficulty, PreparedScene
from ionwake_projections.games.table import EncounterView
from ionwake_projections.views.types import CardView, SeriesView


class CharacterView(Struct, frozen=True, gc=False):
    """`name` is as typed. `label` is what to show: it has a number if another has that name."""

    name: str
    label: str
    resolve: int
    max_resolve: int
    luck: int
    max_luck: int
    picture: str | None = None
    hero_points: int = 0


class SheetView(Struct, frozen=True, gc=False):
    """A character as those at the table see it: with its numbers, and who holds it."""

    id: str
    name: str
    label: str
    level: int
    skills: dict[str, int]
    resolve: int
    max_resolve: int
    luck: int
    max_luck: int
    player: str | None
    source: str | None = None
    picture: str | None = None
    hero_points: int = 0


class PlaybackView(Struct, frozen=True, gc=False):
    """A past scene for the overlay to play. `seq` and `at` are the cue's own."""

    scene: int
    first: int | None
    last: int | None
    speed: float
    seq: int
    at: int


class ShowingView(Struct, frozen=True, gc=False):
    """What the GM has put on every screen. `seq` tells a new one from the last."""

    seq: int
    title: str | None
    text: str
    picture: str | None


class Shelved(Struct, frozen=True, gc=False):
    """One of the GM's own cards, as data for the form and in words."""

    key: str
    card: Card
    view: CardView


class LibraryView(Struct, frozen=True, gc=False):
    """`remove_content` takes a card's `key`, or `enemy:ID`, `ship:NAME`, `vehicle:NAME` or `scene:ID`."""

    cards: tuple[Shelved, ...]
    enemies: tuple[Enemy, ...]
    ships: tuple[Ship, ...]
    vehicles: tuple[Vehicle, ...]
    scenes: tuple[PreparedScene, ...]


class BackstageView(Struct, frozen=True, gc=False):
    """The scene as the GM set it up: her notes and the planned course are in `setup`."""

    kind: GameKind
    setup: Setup
    xp: int | None
    difficulty: Difficulty | None
    next: str | None = None
    """The prepared scene that follows, once this one has ended."""


# The three views share no base class: msgspec encodes the runtime type, so a subclass with
# secrets in it could be sent through a public slot.


class SpectatorView(Struct, frozen=True, gc=False):
    name: str
    characters: dict[str, CharacterView]
    encounter: EncounterView | None
    playback: PlaybackView | None
    showing: ShowingView | None = None
    reactions: bool = True


class PlayerView(Struct, frozen=True, gc=False):
    name: str
    characters: dict[str, SheetView]
    encounter: EncounterView | None
    players: dict[str, str]
    showing: ShowingView | None = None
    conditions: dict[str, Condition] = {}
    series: tuple[SeriesView, ...] = ()
    reactions: bool = True


class GmView(Struct, frozen=True, gc=False):
    name: str
    characters: dict[str, SheetView]
    encounter: EncounterView | None
    players: dict[str, str]
    playback: PlaybackView | None
    locked: bool
    revealed: tuple[int, ...]
    backstage: BackstageView | None
    library: LibraryView
    showing: ShowingView | None = None
    conditions: dict[str, Condition] = {}
    series: tuple[SeriesView, ...] = ()
    reactions: bool = True


View = SpectatorView | PlayerView | GmView
