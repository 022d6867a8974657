"""What a forecast says, and how simulated games add up to one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from msgspec import Struct

from ionwake_events.basics import Result
from ionwake_rules.games.ruleset import Row

Z_95 = 1.96


class RowChance(Struct, frozen=True):
    """A row of the outcome table: `percent` is the share lost, and `wrecked` the systems."""

    result: Result
    percent: int
    wrecked: int
    chance: float


class Forecast(Struct, frozen=True):
    """`low` to `high` is the 95% interval of `games` simulated games. `rounds` is the expected last round."""

    chance: float
    exact: bool
    low: float
    high: float
    games: int
    rounds: float
    rows: tuple[RowChance, ...]


class Ending(NamedTuple):
    """One simulated game. A combat has no `row`. `events` measures the work that it took."""

    won: bool
    rounds: int
    row: Row | None
    events: int


def certain(rows: Mapping[Row, float], rounds: float) -> Forecast:
    chance = min(1.0, sum(share for row, share in rows.items() if row.result == "success"))
    return Forecast(chance, True, chance, chance, 0, rounds, _row_chances(rows))


def estimated(endings: Sequence[Ending], rows: Sequence[Row]) -> Forecast:
    """The interval is Wilson's, which stays honest near 0 and 1."""
    games, reached = len(endings), Counter(ending.row for ending in endings)
    chance, spread = sum(ending.won for ending in endings) / games, Z_95**2 / games
    middle = (chance + spread / 2) / (1 + spread)
    half = sqrt(spread * chance * (1 - chance) + spread**2 / 4) / (1 + spread)
    return Forecast(
        chance=chance,
        exact=False,
        low=max(0.0, min(chance, middle - half)),
        high=min(1.0, max(chance, middle + half)),
        games=games,
        rounds=sum(ending.rounds for ending in endings) / games,
        rows=_row_chances({row: reached[row] / games for row in rows}),
    )


def _row_chances(rows: Mapping[Row, float]) -> tuple[RowChance, ...]:
    return tuple(RowChance(row.result, row.percent, row.wrecked, share) for row, share in rows.items())
