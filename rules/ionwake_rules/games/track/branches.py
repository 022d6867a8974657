"""Where each check of a chase or a race can lead, found by rolling it through the real rules.

What a check does depends on the statuses that wait, but not on the round, the score, the tracks or the
base DC. So each set of statuses gets a number, and its branches serve the whole scene at any difficulty.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from ionwake_events.cards import Card, Needs
from ionwake_events.checks import Declaration, Keep
from ionwake_events.effects import Grant, Status
from ionwake_events.play_events import CounterChanged, DamageOwed
from ionwake_projections.state.model import Encounter, Game, Round
from ionwake_rules.cards.statuses import use_up
from ionwake_rules.checks import legality
from ionwake_rules.checks.dice import dice_count
from ionwake_rules.checks.legality import Attempt
from ionwake_rules.checks.plan import Plan, fixed_dc, plan_check
from ionwake_rules.checks.roll import roll_check
from ionwake_rules.games.track.phases import fail_obstacle
from ionwake_rules.lookups import encounter_of
from ionwake_rules.odds.margins import margins_of
from ionwake_rules.odds.plot import Plot, Twist
from ionwake_rules.transaction import Transaction

StatusSet = int
"""The number of a set of statuses."""


class Step(NamedTuple):
    successes: int
    hits: int
    """A hit with dice of its own counts as the number of usual ones that it comes nearest to."""
    waiting: StatusSet
    twist: Twist | None = None


class Branch(NamedTuple):
    """One character's try at one card. The dice must make `needed`, which may follow the scene's DC."""

    declaration: Declaration
    needs: Needs | None
    keep: Keep
    needed: int
    follows_dc: bool
    margins: tuple[int, ...]
    steps: tuple[Step, ...]
    """One for each margin."""


class Branches:
    def __init__(self, game: Game, side_id: str) -> None:
        self.encounter = encounter_of(game)
        self.plot = Plot(self.encounter)
        self._game = game
        self._side = side = self.encounter.sides[side_id]
        seated = (member for member in self.encounter.roles if member in side.members)
        self._able = [member for member in seated if not legality.member_barred(game, member)]
        self.side_id, self.alone = side_id, self.encounter.has("short_handed") and len(side.members) == 1
        self._roles = {self.encounter.roles[member] for member in self._able}
        self._kinds: dict[Status, int] = {}
        self._numbers: dict[tuple[int, ...], StatusSet] = {}
        self._games: list[Game] = []
        self.rolls = 0
        """The work done so far."""
        self.of = cache(self._of)
        self.unattempted = cache(self._unattempted)
        self.next_round = cache(self._next_round)
        self.without_penalties = cache(self._without_penalties)
        self._attempts, self._results = cache(self._list_attempts), cache(self._roll_each_margin)
        self._penalties, self._with = cache(self._penalties_left), cache(self._with_statuses)

    def number(self, statuses: Iterable[Status], now: int = 1) -> StatusSet:
        """`now` is the round, which becomes round 1."""
        kept = [_rebased(status, now) for status in statuses if self._can_matter(status, now)]
        # One card's penalty counts once, and one check uses up every copy.
        kept = [s for index, s in enumerate(kept) if not (_is_penalty(s) and s in kept[:index])]
        key = tuple(sorted(self._kinds.setdefault(status, len(self._kinds)) for status in kept))
        if key not in self._numbers:
            self._numbers[key] = len(self._games)
            encounter = replace(
                self.encounter,
                round=Round(stunt_crews=self.encounter.round.stunt_crews),
                previous_checks=(),
                statuses=tuple(replace(status, id=index) for index, status in enumerate(kept, 1)),
                statuses_granted=len(kept),
            )
            self._games.append(replace(self._game, encounter=encounter))
        return self._numbers[key]

    def _can_matter(self, status: Status, now: int) -> bool:
        roles = status.rule.on.roles
        return (
            (status.holder == self._side.holder or status.holder in self._able)
            and (status.last_round is None or status.last_round >= now)
            and (not roles or status.rule.absorbs_hit or not self._roles.isdisjoint(roles))
        )

    def _next_round(self, waiting: StatusSet) -> StatusSet:
        return self.number(encounter_of(self._games[waiting]).statuses, now=2)

    def _without_penalties(self, waiting: StatusSet) -> StatusSet:
        """Penalties change how likely each step is, but not where it leads."""
        return self.number(s for s in encounter_of(self._games[waiting]).statuses if not _is_penalty(s))

    def _unattempted(self, waiting: StatusSet, obstacle: Card) -> Step:
        self.rolls += 1
        tx = Transaction(self._games[waiting], 0, _no_die)
        fail_obstacle(tx, self._side.id, obstacle)
        return self._step(tx)

    def _of(self, waiting: StatusSet, card: Card, hard: bool) -> tuple[Branch, ...]:
        """Most sets differ only in penalties, so the rules roll without those, which are then put back."""
        encounter, bare = encounter_of(self._games[waiting]), self.without_penalties(waiting)
        penalties, margins = list(filter(_is_penalty, encounter.statuses)), margins_of(card)
        branches = []
        for attempts in self._attempts(bare, card, hard):
            for plan in _best_plans(encounter, attempts):
                self.rolls += len(margins)
                left = self._penalties(waiting, *(s.id for s in penalties if s in plan.statuses))
                steps = tuple(self._with(step, left) for step in self._results(bare, plan.attempt))
                needed, declared = plan.least_total - plan.bonus, plan.attempt.declaration
                branches.append(
                    Branch(declared, card.needs, plan.keep, needed, _follows_dc(plan), margins, steps)
                )
        return tuple(branches)

    def _list_attempts(self, waiting: StatusSet, card: Card, hard: bool) -> list[list[Attempt]]:
        """Each member's, with each skill."""
        game, card = self._games[waiting], replace(card, needs=None)
        # Whether another crew is in reach depends on the score, which no branch knows.
        able = (m for m in self._able if card.target != "crew" and not legality.card_barred(game, m, card))
        return [list(_attempts_of(game, member, card, hard)) for member in able]

    def _penalties_left(self, waiting: StatusSet, *used: int) -> StatusSet:
        """After a check that the `used` ones matched."""
        tx = Transaction(self._games[waiting], 0, _no_die)
        use_up(tx, [status for status in tx.encounter.statuses if status.id in used])
        return self.number(filter(_is_penalty, tx.encounter.statuses))

    def _with_statuses(self, step: Step, more: StatusSet) -> Step:
        both = (
            status for each in (more, step.waiting) for status in encounter_of(self._games[each]).statuses
        )
        return step._replace(waiting=self.number(both))

    def _roll_each_margin(self, waiting: StatusSet, attempt: Attempt) -> tuple[Step, ...]:
        """Rolls a 2 against the DC that gives it each."""
        plan, steps = plan_check(encounter_of(self._games[waiting]), attempt), []
        for margin in margins_of(attempt.card):
            tx = Transaction(self._games[waiting], 0, _no_die)
            roll_check(tx, replace(plan, least_total=2 + plan.bonus - margin), (2,) * dice_count(plan.keep))
            steps.append(self._step(tx))
        return tuple(steps)

    def _step(self, tx: Transaction) -> Step:
        gained, moves = {"successes": 0, "hits": 0}, []
        for event in tx.events:
            if isinstance(event, CounterChanged) and event.owner == self._side.id:
                gained[event.counter] += event.change
            elif isinstance(event, CounterChanged) and event.counter == "points":
                moves.append((event.owner, event.change))
            elif isinstance(event, DamageOwed):
                usual = tx.ruleset.damage
                gained["hits"] += round(event.dice / usual.count) if event.dice and usual else 1
        waiting, twist = self.number(tx.encounter.statuses), self.plot.twist(moves, tx.closing_card)
        return Step(gained["successes"], gained["hits"], waiting, twist)


def _attempts_of(game: Game, member: str, card: Card, hard: bool) -> Iterator[Attempt]:
    encounter, character = encounter_of(game), game.characters[member]
    action = card.id if card.kind == "action" else None
    for skill in legality.candidate_skills(encounter, character, card):
        if not legality.skill_barred(encounter, character, card, skill):
            yield legality.crew_attempt(game, card, Declaration(member, action, skill, hard=hard))


def _best_plans(encounter: Encounter, attempts: Iterable[Attempt]) -> Iterator[Plan]:
    """A character's best skill, and any other that would lead elsewhere or be best at another DC."""
    plans = [plan_check(encounter, attempt) for attempt in attempts]
    plans.sort(key=lambda plan: plan.bonus - plan.dc)
    best = {(_follows_dc(plan), plan.hard, *(status.id for status in plan.statuses)): plan for plan in plans}
    return iter(best.values())


def _follows_dc(plan: Plan) -> bool:
    return fixed_dc(plan.attempt.card, plan.attempt.declaration.skill) is None


def _is_penalty(status: Status) -> bool:
    return _only_lowers(status.rule)


@lru_cache(maxsize=2048)
def _only_lowers(rule: Grant) -> bool:
    """It lowers a total and does nothing else."""
    return rule.bonus < 0 and rule == Grant(
        to=rule.to, on=rule.on, lasts=rule.lasts, uses=rule.uses, text=rule.text, bonus=rule.bonus
    )


def _rebased(status: Status, now: int) -> Status:
    last = status.last_round and status.last_round - now + 1
    return replace(status, id=0, first_round=max(1, status.first_round - now + 1), last_round=last)


def _no_die(sides: int) -> int:
    raise AssertionError("No card of a chase or a race rolls a die of its own.")
