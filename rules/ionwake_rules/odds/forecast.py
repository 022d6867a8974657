"""What a forecast says, and how simulated games add up to one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import sqrt
from typing import Literal, NamedTuple, Protocol, runtime_checkable

from msgspec import Struct

from ionwake_events.basics import OutcomeRow, Result
from ionwake_projections.state.model import Encounter
from ionwake_rules.games.ruleset import Row
from ionwake_rules.transaction import Transaction

Z_95 = 1.96
REACH = 5
"""How many steps a chart goes to each side of the chosen difficulty, where it cannot show them all."""

Aim = Literal["plot", "game"]
"""What a simulated crew plays for first: the scene's own tracks and endings, or the game's usual win."""


class TooLargeError(Exception):
    """Solving it would take more than the bounds allow."""


class Axis(NamedTuple):
    """The difficulties on a chart."""

    name: str
    chosen: int
    levels: range


class Policy(Protocol):
    """How simulated crews and opponents play."""

    def move(self, tx: Transaction) -> None: ...


class RowChance(Struct, frozen=True):
    """A row of the outcome table: `percent` is the share lost, and `wrecked` the systems.

    It is there once more for each other cost that the ending of a track or a card gives it.
    """

    row: OutcomeRow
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
    crews: dict[str, float] = {}
    """Where there are several, each one's chance. `chance` is then that any succeeds."""


class ExactOdds(Protocol):
    """One scene, at any base DC."""

    def forecast(self, dc: int) -> Forecast:
        """Raises TooLargeError."""


@runtime_checkable
class SweptOdds(Protocol):
    """Exact odds that share their work between DCs."""

    def forecasts(self, dcs: Sequence[int]) -> list[Forecast]:
        """Raises TooLargeError, and may where one at a time would not."""


class Ending(NamedTuple):
    """One simulated game. `row` is of its table of outcomes, if any. `events` measures its work."""

    won: bool
    rounds: int
    row: Row | None
    events: int
    crews: Mapping[str, bool] = {}
    """Whether each of several succeeded."""


class Shortcut(Protocol):
    """Comes to the ending that a policy would, with the same dice, in less time."""

    def can_take_over(self, encounter: Encounter) -> bool: ...

    def play_out(self, tx: Transaction, last_round: int) -> Ending:
        """Until the scene ends or that round begins."""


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
        rows=_row_chances({row: reached[row] / games for row in (*rows, *filter(None, reached))}),
        crews={crew: sum(ending.crews[crew] for ending in endings) / games for crew in endings[0].crews},
    )


def _row_chances(rows: Mapping[Row, float]) -> tuple[RowChance, ...]:
    ordered = sorted(rows, key=lambda row: (row.short, row.percent, row.wrecked))
    return tuple(RowChance(row.id, row.result, row.percent, row.wrecked, rows[row]) for row in ordered)
