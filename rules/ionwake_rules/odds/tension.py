"""The chances that make a scene easy, tense or desperate."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from ionwake_events.setups import Setup
from ionwake_rules.odds.forecast import Forecast

Tension = Literal["easy", "tense", "desperate"]


class Band(NamedTuple):
    least: float
    most: float

    @property
    def middle(self) -> float:
        return (self.least + self.most) / 2

    def holds(self, chance: float) -> bool:
        return self.least <= chance <= self.most

    def nearest(self, forecasts: Mapping[int, Forecast]) -> int:
        """Of two levels as near the middle, the one that went further toward it."""
        return min(
            forecasts,
            key=lambda level: (
                abs(gap := forecasts[level].chance - self.middle),
                -level if gap > 0 else level,
            ),
        )


class FinerStep(NamedTuple):
    setup: Setup
    change: str
    """Such as "2 more HP"."""


BANDS: dict[Tension, Band] = {"easy": Band(0.8, 1), "tense": Band(0.5, 0.8), "desperate": Band(0.2, 0.5)}
