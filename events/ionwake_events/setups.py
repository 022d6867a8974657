"""How a scene is set up: the commands that start one, stored too as prepared scenes."""

from typing import Annotated, Literal

from msgspec import Meta

from ionwake_events.basics import (
    Count,
    Id,
    Ids,
    Look,
    Name,
    Notes,
    Option,
    PictureId,
    Place,
    Record,
    Sentence,
)
from ionwake_events.cards import Card
from ionwake_events.complaints import missing_field
from ionwake_events.effects import Effects
from ionwake_events.sheets import Enemy, Level, Rival, Ship, Vehicle
from ionwake_events.story import Adversary, Story, Track

MAX_ENEMIES = 12
MAX_OWN_CARDS = 60
MAX_CREWS = 8
Rounds = Annotated[int, Meta(ge=3, le=20)]
Course = Annotated[tuple[Id | None, ...], Meta(max_length=20)]


class ChaseCrew(Record, frozen=True):
    id: Id
    ship: Ship
    members: Ids = ()


class RaceCrew(Record, frozen=True):
    id: Id
    vehicle: Vehicle
    members: Ids = ()


Crew = ChaseCrew | RaceCrew


class BaseSetup(Record, frozen=True, kw_only=True, tag_field="type"):
    title: Name | None = None
    notes: Notes = ""
    crew: Ids | None = None
    """None means everyone at the table, latecomers too."""
    roles: Annotated[dict[Id, Id | None], Meta(max_length=64)] = {}
    effects: Ids = ()
    options: Annotated[tuple[Option, ...], Meta(max_length=8)] = ()
    cards: Annotated[tuple[Card, ...], Meta(max_length=MAX_OWN_CARDS)] = ()
    """They are in this scene only, over any others of the same id and kind."""
    library: Annotated[tuple[Id, ...], Meta(max_length=300)] | None = None
    """The library's cards that join it. None means all."""
    tracks: Annotated[tuple[Track, ...], Meta(max_length=8)] = ()
    story: Story | None = None
    carry: bool = False
    """The craft begins with the damage that it has."""


class StartChase(BaseSetup, frozen=True, kw_only=True, tag="start_chase"):
    ship: Ship | None = None
    cr: Level
    rounds: Rounds = 6
    course: Course | None = None
    opponent: Adversary | None = None
    crews: Annotated[tuple[ChaseCrew, ...], Meta(max_length=MAX_CREWS)] = ()
    """Two or more, in place of `ship` and `crew`."""
    podium: Place | None = None
    """The last place that wins. Without it, a crew's successes decide."""
    series: Name | None = None
    """The standings that it counts toward."""

    def __post_init__(self) -> None:
        if self.ship is None and not self.crews:
            raise missing_field("ship")


class StartRace(BaseSetup, frozen=True, kw_only=True, tag="start_race"):
    vehicle: Vehicle | None = None
    dv: Count = 15
    rounds: Rounds = 6
    rivals: Annotated[tuple[Rival, ...], Meta(max_length=8)] = ()
    course: Course | None = None
    opponent: Adversary | None = None
    crews: Annotated[tuple[RaceCrew, ...], Meta(max_length=MAX_CREWS)] = ()
    podium: Place | None = None
    series: Name | None = None

    def __post_init__(self) -> None:
        if self.vehicle is None and not self.crews:
            raise missing_field("vehicle")


class StartCombat(BaseSetup, frozen=True, kw_only=True, tag="start_combat"):
    ship: Ship
    enemies: Annotated[tuple[Enemy, ...], Meta(min_length=1, max_length=MAX_ENEMIES)]


MAX_OBSTACLES = 20
MAX_APPROACHES = 12
Mode = Literal["run_away", "chase_down", "competitive", "beat_the_clock"]
Terrain = Literal["city", "wilds", "underground", "station", "space"]


class Obstacle(Record, frozen=True, kw_only=True):
    id: Id
    name: Name
    points: Count
    checks: Annotated[dict[Id, Count], Meta(min_length=1, max_length=MAX_APPROACHES)]
    """Its approaches: the DC with each skill."""
    text: Sentence = ""
    emblem: Id | None = None
    drawing: Id | None = None
    picture: PictureId | None = None
    critical_success: Effects = ()
    """What a degree brings besides Chase Points. A critical one with none brings what the plain one does."""
    success: Effects = ()
    failure: Effects = ()
    critical_failure: Effects = ()


class Foe(Record, frozen=True):
    name: Name
    look: Literal[Look, "people"] = "people"
    picture: PictureId | None = None


class StartPursuit(BaseSetup, frozen=True, kw_only=True, tag="start_pursuit"):
    """A number that is left out is the mode's usual one. One that the mode has no use for is ignored."""

    mode: Mode
    obstacles: Annotated[tuple[Obstacle, ...], Meta(min_length=1, max_length=MAX_OBSTACLES)]
    lead: Annotated[int, Meta(ge=0, le=MAX_OBSTACLES)] | None = None
    pace: Annotated[float, Meta(ge=0.5, le=2)] = 1
    gap: Count | None = None
    rounds: Count | None = None
    foe_first: bool = False
    terrain: Terrain = "city"
    opponent: Foe | None = None


Setup = StartChase | StartRace | StartCombat | StartPursuit
