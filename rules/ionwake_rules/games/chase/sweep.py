"""Best play of a chase at many DCs at once.

Where a check can lead is the same at every DC, so the positions are walked once, with a value for each DC.
Positions that offer the same chances of the same values are one: late in a chase most hits and statuses
change nothing. Each sum adds the same terms in the same order as `Solver`, so even ties fall the same way.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, partial, reduce
from operator import add, mul
from typing import Generic, NamedTuple, TypeVar

from ionwake_rules.games.track.branches import StatusSet, Step
from ionwake_rules.games.track.solver import (
    MAX_ROLLS,
    Endings,
    Position,
    Stretch,
    Throw,
    step_chances,
)
from ionwake_rules.odds.forecast import TooLargeError
from ionwake_rules.odds.plot import Stage

MAX_SPOTS, MAX_VALUES = 100_000, 150_000
"""Past either, solving one DC at a time takes less memory."""

Key = TypeVar("Key")
Found = TypeVar("Found")
Floats = tuple[float, ...]
"""One for each DC."""
Value = int
"""The number of a `Floats`."""
Hindrance = tuple[str | None, str | None]
"""Who attempted the obstacle, and the last action."""
Table = int
"""The number of what a spot, which is a position without its hindrance, is worth with each hindrance."""


class Lazy(dict[Key, Found], Generic[Key, Found]):
    def __init__(self, find: Callable[[Key], Found]) -> None:
        self._find = find

    def __missing__(self, key: Key) -> Found:
        found = self[key] = self._find(key)
        return found


class Try(NamedTuple):
    """A candidate, as far as its value goes. Its `dice` give the chance of each of a menu's `steps`."""

    by: str | None
    action: str | None
    dice: int
    steps: tuple[int, ...]


class Menu(NamedTuple):
    """What can be tried at a spot: the number of its tries, and every step that they can take."""

    tries: int
    steps: tuple[Step, ...]


class Numbered(Generic[Key]):
    """Gives equal things one number, which is quicker to hash."""

    def __init__(self) -> None:
        self.items: list[Key] = []
        self._numbers: dict[Key, int] = {}

    def number(self, item: Key) -> int:
        number = self._numbers.setdefault(item, len(self.items))
        if number == len(self.items):
            self.items.append(item)
        return number


class Sweep:
    def __init__(self, stretch: Stretch, dcs: Sequence[int]) -> None:
        self._stretch = stretch
        self._harder_by = [dc - stretch.branches.encounter.start.dc for dc in dcs]
        self._values: Numbered[Floats] = Numbered()
        self._dice: Numbered[tuple[Floats, ...]] = Numbered()
        self._tries: Numbered[tuple[Try, ...]] = Numbered()
        self._tables: list[Lazy[Hindrance, Value]] = []
        """Spots that are alike share one."""
        self._spots, self._moves = Lazy(self._table_at), Lazy(self._moves_from)
        self._menu, self._throw = cache(self._list_menu), cache(self._weigh_throw)
        self._table, self._flat_table = cache(self._new_table), cache(self._new_flat_table)
        self._sum, self._best = cache(self._new_sum), cache(self._new_best)
        self._following, self._choices = cache(self._tables_after), cache(self._choose)
        self._firsts = cache(self._first_best)
        self._options, self._allowed = cache(self._value_options), cache(self._list_allowed)

    def endings(self, start: Position) -> list[Endings]:
        """Under best play, for each DC. Raises TooLargeError."""
        return [self._endings(start, place) for place in range(len(self._harder_by))]

    def _endings(self, start: Position, place: int) -> Endings:
        ended: Endings = defaultdict(float)
        reached: dict[Position, float] = {start: 1.0}
        while reached:
            now, reached = reached, defaultdict(float)
            for position, share in now.items():
                for chances, after, is_over in self._moves[position][place]:
                    if not (chance := chances[place]):
                        continue
                    if is_over:
                        ended[position[0], *after[5:]] += share * chance
                    else:
                        reached[after] += share * chance
        return ended

    def _moves_from(self, position: Position) -> list[list[tuple[Floats, Position, bool]]]:
        """For each DC, where its best candidate leads."""
        leg, acting, waiting, spent, last, successes, hits, stage = position
        menu, stretch = self._menu(leg, acting, waiting, stage), self._stretch
        following = self._following((leg, acting, waiting, None, None, successes, hits, stage))
        chosen, moves = self._choices(menu.tries, following, acting, spent, last), {}
        for choice in set(chosen):
            by, action, dice, steps = self._tries.items[menu.tries][choice]
            afters = [stretch.after(position, by, action, menu.steps[step]) for step in steps]
            moves[choice] = list(
                zip(self._dice.items[dice], afters, map(stretch.is_over, afters), strict=True)
            )
        return list(map(moves.__getitem__, chosen))

    def _choose(
        self, tries: int, following: tuple[Table, ...], acting: bool, spent: str | None, last: str | None
    ) -> list[int]:
        """For each DC, the first of its best tries."""
        values = self._options(tries, following, acting, None if acting else last)
        allowed = self._allowed(tries, spent, last) if acting else range(len(values))
        firsts = self._firsts(*[values[index] for index in allowed])
        return list(map(allowed.__getitem__, firsts))

    def _first_best(self, *values: Value) -> list[int]:
        columns = zip(*map(self._values.items.__getitem__, values), strict=True)
        return list(map(tuple.index, columns, self._values.items[self._best(frozenset(values))]))

    def _table_at(self, position: Position) -> Table:
        """For a position without its hindrance."""
        stretch, (leg, acting, waiting, _, _, successes, hits, stage) = self._stretch, position
        if len(self._spots) > MAX_SPOTS or stretch.branches.rolls > MAX_ROLLS:
            raise TooLargeError
        if stretch.is_over(position) or stretch.is_settled(leg, acting, waiting, successes, hits, stage):
            return self._flat_table(stretch.worth(successes, hits, stage))
        menu = self._menu(leg, acting, waiting, stage)
        return self._table(menu.tries, self._following(position), acting)

    def _tables_after(self, spot: Position) -> tuple[Table, ...]:
        """One for each of its menu's steps."""
        spots, after, menu = self._spots, self._stretch.after, self._menu(*spot[:3], spot[7])
        return tuple([spots[after(spot, None, None, step)] for step in menu.steps])

    def _new_flat_table(self, worth: float) -> Table:
        value = self._values.number((worth,) * len(self._harder_by))
        self._tables.append(Lazy(lambda _: value))
        return len(self._tables) - 1

    def _new_table(self, tries: int, following: tuple[Table, ...], acting: bool) -> Table:
        def value(hindrance: Hindrance) -> Value:
            if not acting:
                return self._best(frozenset(self._options(tries, following, False, hindrance[1])))
            options = self._options(tries, following, True, None)
            return self._best(frozenset([options[index] for index in self._allowed(tries, *hindrance)]))

        self._tables.append(Lazy(value))
        return len(self._tables) - 1

    def _value_options(
        self, tries: int, following: tuple[Table, ...], acting: bool, last: str | None
    ) -> list[Value]:
        tables, alone = [self._tables[table] for table in following], self._stretch.branches.alone
        values = []
        for by, action, dice, steps in self._tries.items[tries]:
            hindrance = (None, action) if acting else (None if alone else by, last)
            values.append(self._sum(dice, *[tables[step][hindrance] for step in steps]))
        return values

    def _new_sum(self, dice: int, *values: Value) -> Value:
        if len(self._values.items) > MAX_VALUES:
            raise TooLargeError
        terms = map(partial(map, mul), self._dice.items[dice], map(self._values.items.__getitem__, values))
        return self._values.number(tuple(reduce(partial(map, add), terms)))

    def _new_best(self, values: frozenset[Value]) -> Value:
        first, *others = map(self._values.items.__getitem__, values)
        return self._values.number(tuple(map(max, first, *others)) if others else first)

    def _list_allowed(self, tries: int, spent: str | None, last: str | None) -> list[int]:
        listed = enumerate(self._tries.items[tries])
        return [
            index for index, (by, action, _, _) in listed if by is None or (by != spent and action != last)
        ]

    def _list_menu(self, leg: int, acting: bool, waiting: StatusSet, stage: Stage) -> Menu:
        steps: Numbered[Step] = Numbered()
        tries = []
        for candidate in self._stretch.candidates(leg, acting, waiting, stage):
            dice, possible = self._throw(candidate.throw)
            taken = tuple([steps.number(candidate.steps[index]) for index in possible])
            tries.append(Try(candidate.by, candidate.action, dice, taken))
        return Menu(self._tries.number(tuple(tries)), tuple(steps.items))

    def _weigh_throw(self, throw: Throw | None) -> tuple[int, list[int]]:
        """Its dice, and which of its steps have a chance at any DC."""
        chances = list(zip(*(step_chances(throw, harder_by) for harder_by in self._harder_by), strict=True))
        possible = [index for index, each in enumerate(chances) if any(each)]
        return self._dice.number(tuple(chances[index] for index in possible)), possible
