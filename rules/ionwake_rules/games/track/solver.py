"""Best play over some rounds of a chase or a race, by expectimax on their branches."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

from ionwake_events.cards import Card, Needs
from ionwake_events.checks import Declaration, Keep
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
Endings = dict[tuple[int, int, int, Stage], float]
"""The chance of each last leg, successes, hits and stage."""


class Throw(NamedTuple):
    """A branch's dice. `leads_to` has the number of a step for each margin."""

    sides: int
    keep: Keep
    needed: int
    follows_dc: bool
    margins: tuple[int, ...]
    leads_to: tuple[int, ...]


class Candidate(NamedTuple):
    """With no `declaration` and no `throw`, a pass. An action's steps lead into the next round."""

    declaration: Declaration | None
    by: str | None
    action: str | None
    throw: Throw | None
    steps: tuple[Step, ...]
    needs: Needs | None = None


@lru_cache(maxsize=8192)
def step_chances(throw: Throw | None, harder_by: int) -> tuple[float, ...]:
    if throw is None:
        return (1.0,)
    shares = margin_chances(
        throw.sides, throw.keep, throw.needed + harder_by * throw.follows_dc, throw.margins
    )
    chances = [0.0] * (max(throw.leads_to) + 1)
    for step, share in zip(throw.leads_to, shares, strict=True):
        chances[step] += share
    return tuple(chance if chance > 1e-12 else 0.0 for chance in chances)


class Stretch:
    """Some rounds to come: what can be tried in them and where it leads, which is the same at any DC.

    `worth` values an ending by its successes, up to `enough`, its hits, up to `hit_limit`, and its plot.
    With `finishes`, the last leg's action ends the scene by the game's own rules, which go before the plot.
    """

    def __init__(
        self,
        branches: Branches,
        legs: Sequence[Leg],
        *,
        hit_limit: int,
        enough: int,
        worth: Callable[[int, int, Stage], float],
        finishes: bool = True,
    ) -> None:
        self.branches, self.worth, self._legs = branches, cache(worth), legs
        self._hit_limit, self._enough, self._plot, self._finishes = hit_limit, enough, branches.plot, finishes
        self._sides = ruleset(branches.encounter.kind).dice.sides
        self._candidates = cache(self._list_candidates)
        self._most = cache(self._most_successes)
        self.is_settled = cache(self._is_settled)

    def candidates(self, leg: int, acting: bool, waiting: StatusSet, stage: Stage) -> Sequence[Candidate]:
        """Passing comes last, so that it wins no tie."""
        listed, gated = self._listed(leg, acting, waiting)
        return [c for c in listed if not c.needs or self._plot.meets(stage, c.needs)] if gated else listed

    def after(self, position: Position, by: str | None, action: str | None, step: Step) -> Position:
        leg, acting, _, _, last, successes, hits, stage = position
        won, hit, waiting, twist = step
        won, hit = won + successes, hit + hits
        if won > self._enough:
            won = self._enough
        if hit >= self._hit_limit:
            hit = self._hit_limit
        elif (twist or (acting and self._plot.ticks)) and not (
            self._finishes and leg + acting == len(self._legs)
        ):
            stage = self._plot.after(stage, twist, acting)
        if acting:
            return leg + 1, False, waiting, None, action, won, hit, stage
        return leg, True, waiting, None if self.branches.alone else by, last, won, hit, stage

    def is_over(self, position: Position) -> bool:
        return (
            position[0] == len(self._legs)
            or position[6] >= self._hit_limit
            or self._plot.standings[position[7]].verdict is not None
        )

    def _is_settled(
        self, leg: int, acting: bool, waiting: StatusSet, successes: int, hits: int, stage: Stage
    ) -> bool:
        """Whether all that could still happen is worth the same. A GM's endings may cost anything."""
        if self._plot.can_end:
            return False
        worth = self.worth(successes, self._hit_limit, stage)
        if self.worth(successes, hits, stage) != worth:
            return False
        most = successes + self._most(leg, acting, self.branches.without_penalties(waiting))
        totals = range(min(self._enough, most), successes, -1)
        return all(self.worth(won, hit, stage) == worth for won in totals for hit in (hits, self._hit_limit))

    def _most_successes(self, leg: int, acting: bool, waiting: StatusSet) -> int:
        """Still to be had if every die falls as wished."""
        if leg == len(self._legs):
            return 0
        steps = {step for candidate in self._listed(leg, acting, waiting)[0] for step in candidate.steps}
        return max(
            0,
            *(
                won + self._most(leg + acting, not acting, self.branches.without_penalties(after))
                for won, _, after, _ in steps
            ),
        )

    def _listed(self, leg: int, acting: bool, waiting: StatusSet) -> tuple[list[Candidate], bool]:
        obstacle, hard, actions = self._legs[leg]
        if acting:
            return self._candidates(actions, True, False, waiting)
        return self._candidates((obstacle,) if obstacle else (), False, hard, waiting)

    def _list_candidates(
        self, cards: tuple[Card, ...], acting: bool, hard: bool, waiting: StatusSet
    ) -> tuple[list[Candidate], bool]:
        """And whether any needs a track."""
        branches = self.branches
        passed = branches.unattempted(waiting, cards[0]) if cards and not acting else Step(0, 0, waiting)

        def onward(steps: Iterable[Step]) -> tuple[Step, ...]:
            if not acting:
                return tuple(steps)
            return tuple(Step(won, hit, branches.next_round(then), twist) for won, hit, then, twist in steps)

        def candidate(branch: Branch) -> Candidate:
            steps, declared = list(dict.fromkeys(branch.steps)), branch.declaration
            leads_to = tuple(map(steps.index, branch.steps))
            throw = Throw(
                self._sides, branch.keep, branch.needed, branch.follows_dc, branch.margins, leads_to
            )
            return Candidate(declared, declared.by, declared.action, throw, onward(steps), branch.needs)

        listed = [candidate(branch) for card in cards for branch in branches.of(waiting, card, hard)]
        return [*listed, Candidate(None, None, None, None, onward([passed]))], any(c.needs for c in listed)


class Solver:
    """At one DC."""

    def __init__(self, stretch: Stretch, dc: int, bounded: bool = True) -> None:
        self._stretch, self._bounded = stretch, bounded
        self._harder_by = dc - stretch.branches.encounter.start.dc
        self._values: dict[Position, float] = {}
        self._rankings: dict[tuple[object, ...], list[tuple[float, Candidate]]] = {}
        self._unhindered = cache(self._best_unhindered)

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

    def endings(self, start: Position) -> Endings:
        """Under best play."""
        ended: Endings = defaultdict(float)
        reached: dict[Position, float] = {start: 1.0}
        while reached:
            now, reached = reached, defaultdict(float)
            for position, share in now.items():
                for chance, after in self._after(position, self.best(position)[1]):
                    if self._stretch.is_over(after):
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
        following = (after for _, after in self._after(position, best[1]) if not self._stretch.is_over(after))
        return best, {self.best(after)[1].action for after in following}

    def _valued(self, position: Position) -> Iterator[tuple[float, Candidate]]:
        values = self._values
        for candidate in self._stretch.candidates(*position[:3], position[7]):
            total = 0.0
            for chance, after in self._after(position, candidate):
                value = values.get(after)
                total += chance * (self._evaluate(after) if value is None else value)
            yield total, candidate

    def _evaluate(self, position: Position) -> float:
        stretch = self._stretch
        if self._bounded and (len(self._values) > MAX_POSITIONS or stretch.branches.rolls > MAX_ROLLS):
            raise TooLargeError
        over = stretch.is_over(position) or (
            self._bounded and stretch.is_settled(*position[:3], *position[5:])
        )
        value = self._values[position] = stretch.worth(*position[5:]) if over else self.best(position)[0]
        return value

    def _after(self, position: Position, candidate: Candidate) -> list[tuple[float, Position]]:
        _, by, action, throw, steps, _ = candidate
        after, chances = self._stretch.after, step_chances(throw, self._harder_by)
        return [
            (chance, after(position, by, action, step))
            for chance, step in zip(chances, steps, strict=True)
            if chance
        ]
