"""What each audience sees. A number that `secret_numbers` hides is None."""

from typing import Literal

from msgspec import Struct

from ionwake_events.basics import GameKind, Option, Phase, Standing
from ionwake_events.cards import Card
from ionwake_events.checks import Keep, Part
from ionwake_events.effects import CardKind
from ionwake_events.play_events import Outcome
from ionwake_events.setups import Setup
from ionwake_events.sheets import Enemy, Ship, Size, Vehicle
from ionwake_events.table_events import Difficulty, PreparedScene

Audience = Literal["gm", "player", "spectator"]
Tone = Literal["good", "bad", "plain"]


class Consequence(Struct, frozen=True):
    """One row of a card, such as "Failure by 5 or more" and "1 hit"."""

    when: str
    what: str
    tone: Tone
    bought: bool = False
    """It costs Resolve, after the roll."""
    brief: str = ""
    """For a better success, what it adds to a plain one, in a few words."""


class CardView(Struct, frozen=True):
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


class DiceView(Struct, frozen=True):
    """How the game's checks are rolled. `difficulty` is its word for the number to reach, or to beat."""

    sides: int
    difficulty: str
    must_beat: bool


class CheckView(Struct, frozen=True):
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


class DamageView(Struct, frozen=True):
    seq: int
    dice: tuple[int, ...]
    typed: bool
    total: int
    armour: int
    through: int


class DeclarationView(Struct, frozen=True):
    by: str
    name: str
    card: str
    skill: str | None
    target: str | None


class StatusView(Struct, frozen=True):
    """`holder` is a character, an opponent, `:crew` or `:opponents`. `tone` is for the crew."""

    id: int
    source: str
    holder: str
    text: str
    tone: Tone
    active: bool
    """False until its round comes."""


class CrewView(Struct, frozen=True):
    id: str
    unable: bool
    acted: bool
    waited: int
    """Checks rolled by others since this character's last."""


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


class BaseEncounterView(Struct, frozen=True, kw_only=True, tag_field="kind"):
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


class BaseTrackView(BaseEncounterView, frozen=True, kw_only=True):
    rounds: int
    successes: int
    needed: int
    """Successes for a costly success. One more is a clean one."""
    obstacle: ObstacleView | None
    laps: tuple[LapView, ...]
    plans: tuple[PlanView, ...]


class ChaseView(BaseTrackView, frozen=True, kw_only=True, tag="chase"):
    cr: int | None
    size: Size | None
    hits: int
    max_hits: int
    hull_points: int
    shield_points: int
    meter_shown: bool


class RivalView(Struct, frozen=True):
    name: str
    successes: int
    place: int
    acted: bool
    base: int | None


class RaceView(BaseTrackView, frozen=True, kw_only=True, tag="race"):
    sdp: int
    max_sdp: int
    sp: int
    max_sp: int
    place: int
    rivals: dict[str, RivalView]
    last_damage: DamageView | None


class EnemyView(Struct, frozen=True):
    name: str
    status: Standing
    tactic: CardView | None
    rolled: bool
    foretold: str | None
    """The name of the tactic that it is bound to next round."""
    in_cover: bool
    fleeing: bool
    hp: int | None
    max_hp: int | None
    successes: int | None
    threshold: int | None
    """This round's, with every change."""
    tier: float | None
    skill: int | None
    dc: int | None


class UpgradeView(Struct, frozen=True):
    """`in_play` is for one that shows among the statuses."""

    card: CardView
    spent: bool
    in_play: bool


class CombatView(BaseEncounterView, frozen=True, kw_only=True, tag="combat"):
    hp: int
    max_hp: int
    enemies: dict[str, EnemyView]
    upgrades: tuple[UpgradeView, ...]


EncounterView = ChaseView | RaceView | CombatView


class CharacterView(Struct, frozen=True):
    """`name` is as typed. `label` is what to show: it has a number if another has that name."""

    name: str
    label: str
    resolve: int
    max_resolve: int
    luck: int
    max_luck: int


class SheetView(Struct, frozen=True):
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


class PlaybackView(Struct, frozen=True):
    """A past scene for the overlay to play. `seq` and `at` are the cue's own."""

    scene: int
    first: int | None
    last: int | None
    speed: float
    seq: int
    at: int


class Shelved(Struct, frozen=True):
    """One of the GM's own cards, as data for the form and in words."""

    key: str
    card: Card
    view: CardView


class LibraryView(Struct, frozen=True):
    """`remove_content` takes a card's `key`, or `enemy:ID`, `ship:NAME`, `vehicle:NAME` or `scene:ID`."""

    cards: tuple[Shelved, ...]
    enemies: tuple[Enemy, ...]
    ships: tuple[Ship, ...]
    vehicles: tuple[Vehicle, ...]
    scenes: tuple[PreparedScene, ...]


class BackstageView(Struct, frozen=True):
    """The scene as the GM set it up: her notes and the planned course are in `setup`."""

    kind: GameKind
    setup: Setup
    xp: int | None
    difficulty: Difficulty | None


# The three views share no base class: msgspec encodes the runtime type, so a subclass with
# secrets in it could be sent through a public slot.


class SpectatorView(Struct, frozen=True):
    name: str
    characters: dict[str, CharacterView]
    encounter: EncounterView | None
    playback: PlaybackView | None


class PlayerView(Struct, frozen=True):
    name: str
    characters: dict[str, SheetView]
    encounter: EncounterView | None
    players: dict[str, str]


class GmView(Struct, frozen=True):
    name: str
    characters: dict[str, SheetView]
    encounter: EncounterView | None
    players: dict[str, str]
    playback: PlaybackView | None
    locked: bool
    revealed: tuple[int, ...]
    backstage: BackstageView | None
    library: LibraryView


View = SpectatorView | PlayerView | GmView


class JournalEntry(Struct, frozen=True):
    seq: int
    at: int
    lines: tuple[str, ...]
    undone: bool
    tone: Tone
    correction: bool = False
    """Whether the GM set a number or cleared a status by hand."""
