"""How a scene is set up: the commands that start one, stored too as prepared scenes."""

from typing import Annotated

from msgspec import Meta

from ionwake_events.basics import Count, Id, Ids, Name, Notes, Option, Place, Record
from ionwake_events.cards import Card
from ionwake_events.complaints import missing_field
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


Setup = StartChase | StartRace | StartCombat
