"""Bodies, answers and messages about the odds."""

from msgspec import Struct

from ionwake_events.setups import Setup
from ionwake_rules.odds.forecast import Forecast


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
