"""What the rules do in a situation, found by letting them, in a form that holds at any hit points."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, TypeVarTuple

from msgspec.structs import replace

from ionwake_events.checks import Check, Declaration
from ionwake_events.play_events import CounterChanged, PlayEvent
from ionwake_events.table_events import TableEvent
from ionwake_projections.state.model import Game
from ionwake_rules.checks.dice import Faces, dice_count
from ionwake_rules.checks.plan import fixed_dc, plan_check, value_of
from ionwake_rules.checks.roll import roll_check
from ionwake_rules.games.combat import phases
from ionwake_rules.games.combat.policy import CombatPolicy
from ionwake_rules.games.combat.quick.fight import Change, Fight, locks_after
from ionwake_rules.games.combat.quick.statuses import StatusSet, StatusSets
from ionwake_rules.lookups import encounter_of
from ionwake_rules.odds.margins import margins_of
from ionwake_rules.transaction import Transaction

Args = TypeVarTuple("Args")
ENDLESS_HP = 10**6


class DieWantedError(Exception):
    def __init__(self, sides: int) -> None:
        self.sides = sides


class Probe(Transaction):
    """It notes each change of a counter and makes none, so that no bound hides what a card does."""

    def __init__(self, game: Game, drawn: Faces) -> None:
        super().__init__(game, 0, partial(_next_face, iter(drawn)))
        self.changes: list[Change] = []

    def emit(self, event: TableEvent | PlayEvent) -> None:
        if isinstance(event, CounterChanged):
            self.events.append(event)
            self.changes.append((event.owner, event.counter, event.change))
        else:
            super().emit(event)


class Lesson(NamedTuple):
    changes: tuple[Change, ...]
    statuses: StatusSet
    events: int
    game: Game
    """What it came to, but for its counters."""

    @property
    def may_end(self) -> bool:
        """Whether it could put a ship out or bring a track to its goal."""
        return any(counter == "points" or (counter == "hp" and by < 0) for _, counter, by in self.changes)

    @property
    def is_quiet(self) -> bool:
        return not (self.may_end or encounter_of(self.game).outcome)

    def repeat(self, fight: Fight) -> None:
        fight.statuses = self.statuses
        fight.events += self.events
        for change in self.changes:
            fight.change(*change)


class Teacher:
    """Each method gives None for a step that only the rules can play."""

    def __init__(self, game: Game, policy: CombatPolicy) -> None:
        self.policy, self.sets = policy, StatusSets()
        self._sheets = {name: replace(s, resolve=1, max_resolve=2) for name, s in game.characters.items()}
        self._hulls = dict.fromkeys(encounter_of(game).opponents, ENDLESS_HP)
        self.lessons = 0

    def unbounded(self, fight: Fight) -> Game:
        """With room for every counter to move either way."""
        return replace(fight.tx.game, characters=self._sheets, encounter=fight.encounter(1, self._hulls))

    def lesson(
        self, game: Game, step: Callable[[Transaction, *Args], object], *args: *Args, drawn: Faces = ()
    ) -> Lesson | None:
        try:
            return self.lesson_or_die(game, step, *args, drawn=drawn)
        except DieWantedError:
            return None

    def lesson_or_die(
        self, game: Game, step: Callable[[Transaction, *Args], object], *args: *Args, drawn: Faces
    ) -> Lesson | None:
        """Raises DieWantedError if the step rolls more than is `drawn`."""
        self.lessons += 1
        probe = Probe(game, drawn)
        step(probe, *args)
        if probe.closing_card:
            return None
        return Lesson(tuple(probe.changes), self.sets.of(probe.encounter), len(probe.events), probe.game)

    def quiet_lesson(
        self, game: Game, step: Callable[[Transaction, *Args], object], *args: *Args
    ) -> Lesson | None:
        """For a step that looks, on its way, whether the scene has ended."""
        lesson = self.lesson(game, step, *args)
        return lesson if lesson and lesson.is_quiet else None


class Result(NamedTuple):
    """Of a check, for all the margins that are alike."""

    lesson: Lesson
    locks: tuple[str | None, ...]
    offers_resolve: bool
    with_resolve: Lesson | None
    """What follows for a character who has a point."""


class Roll:
    """One declared check in one situation, against enemies of any tier."""

    def __init__(self, teacher: Teacher, fight: Fight, declared: Declaration) -> None:
        self.declared, self._teacher, self._game = declared, teacher, teacher.unbounded(fight)
        teacher.lessons += 1
        self.plan = plan = plan_check(encounter_of(self._game), phases.attempt_of(self._game, declared))
        self.miss_chance = max((status.rule.miss_chance for status in plan.statuses), default=0)
        self._margins = margins_of(plan.attempt.card)
        self._needed = plan.least_total - plan.bonus - self._tier_part(fight)
        self._results: dict[tuple[int, bool], Result | None] = {}
        self._throws: dict[int, Throw] = {}

    def _tier_part(self, fight: Fight) -> int:
        """What the enemies' own numbers add to what the dice must make."""
        attempt, declared = self.plan.attempt, self.declared
        if attempt.opposing:
            return -fight.enemies[declared.by].bonus
        follows = declared.target and not fixed_dc(attempt.card, declared.skill)
        return fight.enemies[declared.target].dc if follows and declared.target else 0

    def throw(self, fight: Fight) -> "Throw":
        needed = self._needed + self._tier_part(fight)
        if needed not in self._throws:
            self._throws[needed] = Throw(self, needed, foiled=False)
        return self._throws[needed]

    def result(self, margin: int, foiled: bool) -> Result | None:
        for least in self._margins:
            if margin >= least:
                break
        if (least, foiled) not in self._results:
            self._results[least, foiled] = self._learn(least, foiled)
        return self._results[least, foiled]

    def _learn(self, margin: int, foiled: bool) -> Result | None:
        """Rolls a 2 against the DC that gives it this margin."""
        teacher, plan, by = self._teacher, self.plan, self.declared.by
        rigged, faces = replace(plan, least_total=2 + plan.bonus - margin), (2,) * dice_count(plan.keep)
        drawn = (1 if foiled else 100,) if self.miss_chance else ()
        if (lesson := teacher.lesson(self._game, roll_check, rigged, faces, drawn=drawn)) is None:
            return None
        encounter = encounter_of(lesson.game)
        offered = by in encounter.round.resolve_offers
        spent = None
        if offered and not lesson.may_end:
            spent = teacher.quiet_lesson(lesson.game, teacher.policy.spend_resolve, by)
        return Result(lesson, locks_after(encounter, encounter.round.checks[-1:])[by], offered, spent)


class Throw(dict[Faces, tuple[Check, Result] | None]):
    """A roll against enemies of one tier, and what comes of each set of faces."""

    def __init__(self, roll: Roll, needed: int, foiled: bool) -> None:
        self.roll, self._needed, self._foiled = roll, needed, foiled
        self.if_foiled = Throw(roll, needed, foiled=True) if roll.miss_chance and not foiled else None
        self.sides, self.two_dice = roll.plan.sides, dice_count(roll.plan.keep) == 2

    def __missing__(self, faces: Faces) -> tuple[Check, Result] | None:
        """The check has its true margin, which a reroll reads. Its DC's parts may be another tier's."""
        plan = self.roll.plan
        rolled, found = value_of(faces, plan.keep), None
        if result := self.roll.result(rolled - self._needed, self._foiled):
            like = encounter_of(result.lesson.game).round.checks[-1]
            total, margin = rolled + plan.bonus, rolled - self._needed
            found = replace(like, dice=faces, rolled=rolled, total=total, margin=margin), result
        self[faces] = found
        return found


def _next_face(faces: Iterator[int], sides: int) -> int:
    if face := next(faces, 0):
        return face
    raise DieWantedError(sides)
