"""The numbers that people bring: characters, ships, vehicles and their opponents."""

from typing import Annotated, Literal

from msgspec import Meta

from ionwake_events.basics import (
    Count,
    HeroPoints,
    Id,
    Ids,
    Look,
    Modifier,
    Name,
    PictureId,
    Points,
    Pool,
    Record,
    System,
)

Size = Literal["tiny", "small", "medium", "large", "huge", "gargantuan", "colossal", "supercolossal"]
MAX_SKILLS = 100
Skills = Annotated[dict[Id, Modifier], Meta(max_length=MAX_SKILLS)]
SkillEdits = Annotated[dict[Id, Modifier | None], Meta(max_length=2 * MAX_SKILLS)]
"""None takes a skill off the sheet."""
Level = Annotated[int, Meta(ge=1, le=20)]
Tier = Annotated[float, Meta(ge=0, le=30)]
Source = Id | None
"""Names the imported sheet that the numbers came from, whatever it is called later."""


class Character(Record, frozen=True):
    id: Id
    name: Name
    level: Level = 1
    skills: Skills = {}
    resolve: Pool = 0
    max_resolve: Pool = 0
    luck: Pool = 0
    max_luck: Pool = 0
    source: Source = None
    picture: PictureId | None = None
    hero_points: HeroPoints = 0


class Ship(Record, frozen=True):
    """The crew's starship. A chase needs its size, a combat its tier."""

    name: Name
    size: Size | None = None
    tier: Tier | None = None
    hull_points: Points = 0
    shield_points: Points = 0
    hp: Count = 5
    dc: Count | None = None
    skills: Skills = {}
    upgrades: Ids = ()
    source: Source = None
    picture: PictureId | None = None


class Vehicle(Record, frozen=True):
    name: Name
    sdp: Annotated[int, Meta(ge=1, le=99_999)]
    sp: Pool = 0
    source: Source = None
    picture: PictureId | None = None


class Condition(Record, frozen=True, kw_only=True):
    """A craft's damage, beside its full numbers in its last scene. A ship has the first three fields."""

    hull_points: int = 0
    hull_points_lost: int = 0
    wrecked: tuple[System, ...] = ()
    sdp: int = 0
    sdp_lost: int = 0
    sp: int = 0
    sp_lost: int = 0


class Enemy(Record, frozen=True):
    """An enemy ship. Its tier gives `skill` and `dc` unless they are set."""

    id: Id
    name: Name
    tier: Tier
    hp: Count = 5
    threshold: Count = 3
    skill: Modifier | None = None
    dc: Count | None = None
    source: Source = None
    look: Look = "ships"
    picture: PictureId | None = None


class Rival(Record, frozen=True):
    id: Id
    name: Name
    base: Modifier
    picture: PictureId | None = None
