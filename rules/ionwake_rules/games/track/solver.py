"""Best play over some rounds of a chase or a race, by expectimax on their branches."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Sequence
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from ionwake_events.cards import Card, Needs
from ionwake_events.checks import Declaration
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.games.track.branches import Branch, Branches, StatusSet, Step
from ionwake_rules.odds.forecast import TooLargeError
from ionwake_rules.odds.margins import margin_chances
from ionwake_rules.odds.plot import Stage

MAX_ROLLS = 35_000
MAX_POSITIONS = 250_000


class Leg(NamedTuple):
    """One round to come."""

    obstacle: Card | None
    hard: bool
    actions: tuple[Card, ...]


Position = tuple[int, bool, StatusSet, str | None, str | None, int, int, Stage]
"""The leg, whether its obstacle is behind, the statuses, who attempted it, the last action, successes, hits,
and where the plot stands.

A plain tuple, since a solution makes hundreds of thousands.
"""
WeightedSteps = tuple[tuple[float, Step], ...]


class Candidate(NamedTuple):
    """With no `declaration`, a pass."""

    declaration: Declaration | None
    by: str | None
    action: str | None
    odds: WeightedSteps
    needs: Needs | None = None


class Solver:
    """`worth` values an ending by its successes, up to `enough`, its hits, up to `hit_limit`, and its plot.

    With `finishes`, the last leg's action ends the scene by the game's own rules, which go before the plot.
    """

    def __init__(
        self,
        branches: Branches,
        legs: Sequence[Leg],
        *,
        dc: int,
        hit_limit: int,
        enough: int,
        worth: Callable[[int, int, Stage], float],
        finishes: bool = True,
        bounded: bool = True,
    ) -> None:
        self._branches, self._legs, self._harder_by = branches, legs, dc - branches.encounter.start.dc
        self._hit_limit, self._enough, self._worth = hit_limit, enough, cache(worth)
        self._plot, self._finishes, self._bounded = branches.plot, finishes, bounded
        self._sides = ruleset(branches.encounter.kind).dice.sides
        self._values: dict[Position, float] = {}
        self._rankings: dict[tuple[object, ...], list[tuple[float, Candidate]]] = {}
        self._options = cache(self._list_options)
        self._unhindered = cache(self._best_unhindered)
        self._most = cache(self._most_successes)
        self._settled = cache(self._is_settled)

    def best_without(self, position: Position, members: Container[str]) -> Candidate:
        """For a check that those members cannot make."""
        return next(
            each
            for _, each in self._ranking(position)
            if each.by not in members and (each.action is None or each.action != position[4])
        )

    def _ranking(self, position: Position) -> list[tuple[float, Candidate]]:
        """What an action is worth does not depend on who or what is ruled out, so one ranking serves all."""
        key = (position[0], position[2], *position[5:]) if position[1] else position
        if (ranking := self._rankings.get(key)) is None:
            ranking = self._rankings[key] = sorted(self._valued(position), key=itemgetter(0), reverse=True)
        return ranking

    def best(self, position: Position) -> tuple[float, Candidate]:
        leg, acting, waiting, spent, last, successes, hits, stage = position
        if not acting:
            # Last round's action matters only if the crew would otherwise take it again.
            unhindered, wanted = self._unhindered(leg, waiting, successes, hits, stage)
            return max(self._valued(position), key=itemgetter(0)) if last and last in wanted else unhindered
        for ranked in self._ranking(position):
            candidate = ranked[1]
            if candidate.by is None or (candidate.by != spent and candidate.action != last):
                return ranked
        raise AssertionError("Passing is always allowed.")

    def endings(self, start: Position) -> dict[tuple[int, int, int, Stage], float]:
        """The chance of each last leg, successes, hits and stage, under best play."""
        ended: dict[tuple[int, int, int, Stage], float] = defaultdict(float)
        reached: dict[Position, float] = {start: 1.0}
        while reached:
            now, reached = reached, defaultdict(float)
            for position, share in now.items():
                for chance, after in self._after(position, self.best(position)[1]):
                    if self._is_over(after):
                        ended[position[0], *after[5:]] += share * chance
                    else:
                        reached[after] += share * chance
        return ended

    def _best_unhindered(
        self, leg: int, waiting: StatusSet, successes: int, hits: int, stage: Stage
    ) -> tuple[tuple[float, Candidate], set[str | None]]:
        """The best way past an obstacle with every action open, and the actions that may follow it."""
        position = (leg, False, waiting, None, None, successes, hits, stage)
        best = max(self._valued(position), key=itemgetter(0))
        following = (after for _, after in self._after(position, best[1]) if not self._is_over(after))
        return best, {self.best(after)[1].action for after in following}

    def _valued(self, position: Position) -> Iterator[tuple[float, Candidate]]:
        values = self._values
        for candidate in self._options(*position[:3]):
            if candidate.needs and not self._plot.meets(position[7], candidate.needs):
                continue
            total = 0.0
            for chance, after in self._after(position, candidate):
                value = values.get(after)
                total += chance * (self._evaluate(after) if value is None else value)
            yield total, candidate

    def _evaluate(self, position: Position) -> float:
        if self._bounded and (len(self._values) > MAX_POSITIONS or self._branches.rolls > MAX_ROLLS):
            raise TooLargeError
        over = self._is_over(position) or (self._bounded and self._settled(*position[:3], *position[5:]))
        value = self._values[position] = self._worth(*position[5:]) if over else self.best(position)[0]
        return value

    def _is_settled(
        self, leg: int, acting: bool, waiting: StatusSet, successes: int, hits: int, stage: Stage
    ) -> bool:
        """Whether all that could still happen is worth the same. A GM's endings may cost anything."""
        if self._plot.can_end:
            return False
        most = successes + self._most(leg, acting, self._branches.without_penalties(waiting))
        totals = range(min(self._enough, most), successes - 1, -1)
        worth = self._worth(successes, self._hit_limit, stage)
        return all(self._worth(won, hit, stage) == worth for won in totals for hit in (hits, self._hit_limit))

    def _most_successes(self, leg: int, acting: bool, waiting: StatusSet) -> int:
        """Still to be had if every die falls as wished."""
        if leg == len(self._legs):
            return 0
        branches, most = self._branches, 0
        tries, passed = self._tries(leg, acting, waiting)
        for won, _, after, _ in {passed, *(step for branch in tries for step in branch.steps)}:
            then = branches.without_penalties(branches.next_round(after) if acting else after)
            most = max(most, won + self._most(leg + acting, not acting, then))
        return most

    def _is_over(self, position: Position) -> bool:
        return (
            position[0] == len(self._legs)
            or position[6] >= self._hit_limit
            or self._plot.standings[position[7]].verdict is not None
        )

    def _after(self, position: Position, candidate: Candidate) -> list[tuple[float, Position]]:
        leg, acting, _, _, last, successes, hits, stage = position
        spent, enough, limit = None if self._branches.alone else candidate.by, self._enough, self._hit_limit
        if acting:
            leg, spent, last = leg + 1, None, candidate.action
        after, ticks = [], acting and self._plot.ticks
        for chance, (won, hit, waiting, twist) in candidate.odds:
            won, hit = won + successes, hit + hits
            won, hit = min(enough, won), min(limit, hit)
            moves_on = (twist or ticks) and hit < limit and not (self._finishes and leg == len(self._legs))
            then = self._plot.after(stage, twist, acting) if moves_on else stage
            after.append((chance, (leg, not acting, waiting, spent, last, won, hit, then)))
        return after

    def _tries(self, leg: int, acting: bool, waiting: StatusSet) -> tuple[list[Branch], Step]:
        """Every check that could be made, and where passing leads."""
        branches, (obstacle, hard, actions) = self._branches, self._legs[leg]
        cards = actions if acting else (obstacle,) if obstacle else ()
        passed = branches.unattempted(waiting, obstacle) if obstacle and not acting else Step(0, 0, waiting)
        tries = [branch for card in cards for branch in branches.of(waiting, card, hard and not acting)]
        return tries, passed

    def _list_options(self, leg: int, acting: bool, waiting: StatusSet) -> list[Candidate]:
        """Passing comes last, so that it wins no tie."""
        tries, passed = self._tries(leg, acting, waiting)
        options = [
            Candidate(declared, declared.by, declared.action, self._odds(branch), branch.needs)
            for branch in tries
            for declared in (branch.declaration,)
        ]
        options.append(Candidate(None, None, None, ((1.0, passed),)))
        return (
            [candidate._replace(odds=self._into_next_round(candidate.odds)) for candidate in options]
            if acting
            else options
        )

    def _odds(self, branch: Branch) -> WeightedSteps:
        needed = branch.needed + self._harder_by * branch.follows_dc
        shares = margin_chances(self._sides, branch.keep, needed, branch.margins)
        chances: dict[Step, float] = defaultdict(float)
        for step, share in zip(branch.steps, shares, strict=True):
            chances[step] += share
        return tuple((chance, step) for step, chance in chances.items() if chance > 1e-12)

    def _into_next_round(self, odds: WeightedSteps) -> WeightedSteps:
        return tuple(
            (chance, step._replace(waiting=self._branches.next_round(step.waiting))) for chance, step in odds
        )
