"""The base of every stored type, and the names and numbers that they share."""

from enum import Enum, auto
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct


class Record(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """Defaults are always written out, so that changing one cannot change an old record."""


class Typed(Enum):
    """Marks text that a person types, for `typed_text` to tidy. It puts no bound on what is stored."""

    NAME = auto()
    PROSE = auto()


Id = Annotated[str, Meta(pattern=r"^[A-Za-z][A-Za-z0-9_-]{0,63}\Z")]
Name = Annotated[str, Meta(min_length=1, max_length=120, pattern=r"\S"), Typed.NAME]
Sentence = Annotated[str, Meta(max_length=500), Typed.PROSE]
Notes = Annotated[str, Meta(max_length=5000), Typed.PROSE]
LibraryKey = Annotated[str, Meta(max_length=500)]
"""Never tidied: it holds a name exactly as that was stored."""
PictureId = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
"""The hash of a picture's bytes, which live beside the log. Only a `picture` or a `backdrop` holds one."""
PictureEdit = Annotated[str, Meta(pattern=r"^([0-9a-f]{32})?\Z")]
"""An empty one takes the picture away."""
Ids = Annotated[tuple[Id, ...], Meta(max_length=64)]

Modifier = Annotated[int, Meta(ge=-99, le=99)]
Pool = Annotated[int, Meta(ge=0, le=99)]
Count = Annotated[int, Meta(ge=1, le=99)]
Points = Annotated[int, Meta(ge=0, le=99_999)]
Place = Annotated[int, Meta(ge=1, le=16)]
MAX_HERO_POINTS: Final = 3
HeroPoints = Annotated[int, Meta(ge=0, le=MAX_HERO_POINTS)]
TrackPoints = Annotated[int, Meta(ge=0, le=999)]
TrackStep = Annotated[int, Meta(ge=-10, le=10)]

GameKind = Literal["chase", "race", "combat", "pursuit"]
Phase = Literal[
    "roles", "obstacle", "action", "damage", "crews", "rivals", "tactics", "crew", "attacks", "turns", "ended"
]
CrewPhase = Literal["obstacle", "action", "damage", "done", "out"]
"""Where one of several crews is, while the scene's phase is `crews`. It stays `out` for good."""
AnyPhase = Literal[Phase, CrewPhase]
Result = Literal["success", "failure"]
Option = Literal["secret_numbers", "setups_score", "repeat_skills", "attacks_last", "short_handed", "assists"]
Counter = Literal[
    "successes",
    "hits",
    "hp",
    "sdp",
    "sp",
    "threshold",
    "resolve",
    "luck",
    "points",
    "cleared",
    "foe",
    "hero_points",
]
"""`points` are a track's, or else the Chase Points of a side."""
Look = Literal["ships", "beast", "swarm", "storm"]
OutcomeRow = Literal["success", "costly_success", "failure", "disaster"]
"""A combat has no costly success, and its disaster is the crew's ship at 0 HP."""
Standing = Literal["in", "out", "fled"]
System = Literal["life_support", "sensors", "weapons_array", "engines", "power_core"]

VEHICLE: Final = "vehicle"
"""The reserved id of the crew's own ship or vehicle, which owns the crew's counters."""
