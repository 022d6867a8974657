"""Bodies, answers and messages about the odds."""

from typing import Any

from msgspec import Struct

from ionwake_events.setups import Setup
from ionwake_rules.odds.forecast import Forecast
from ionwake_rules.odds.tension import Tension


class ChartRequest(Struct):
    """With `draws`, a round with nothing planned gets a random obstacle, and otherwise none."""

    setup: Setup
    draws: bool = True


class ChartPoint(Struct):
    level: int
    forecast: Forecast | None


class Chart(Struct):
    """`roles` are the setup's, and a fitting one for everyone else. `progress` ends at 1."""

    axis: str
    points: list[ChartPoint]
    roles: dict[str, str]
    progress: float


class TuningRequest(ChartRequest, kw_only=True):
    tension: Tension


class Tuning(Struct):
    """The setting nearest the middle of a band of chances, which it may not have `reached`."""

    setting: str
    """Such as "CR 7"."""
    edits: dict[str, Any]
    """The fields of the setup that change."""
    forecast: Forecast
    reached: bool
    least: float
    most: float


class Meter(Struct, tag="meter"):
    """Follows a view while the GM shows the win meter. There is no `chance` until the crew has roles."""

    scene: int
    chance: float | None
    exact: bool


class MeterPoint(Struct):
    """The chance just after entry `seq`."""

    seq: int
    round: int
    chance: float
    exact: bool
    cause: str


class MeterHistory(Struct):
    points: list[MeterPoint]
    turning_point: int | None
