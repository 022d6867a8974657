"""Plays as `CombatPolicy` does, die for die.

Each step is looked up by all that it depends on, and learned from the rules the first time. Only the order
of the steps and the counters' sums are written again here. A step that rolls many dice, or that could
end the scene halfway, is played by the rules every time.
"""

from collections.abc import Callable, Hashable
from typing import TypeVarTuple

from msgspec.structs import replace

from ionwake_events.checks import Declaration
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game
from ionwake_rules.cards import tracks
from ionwake_rules.checks.dice import Faces
from ionwake_rules.games.combat import phases, tactics
from ionwake_rules.games.combat.policy import CombatPolicy
from ionwake_rules.games.combat.quick.fight import Fight
from ionwake_rules.games.combat.quick.lessons import DieWantedError, Lesson, Roll, Teacher, Throw
from ionwake_rules.lookups import encounter_of
from ionwake_rules.odds.forecast import Ending
from ionwake_rules.scene import turns
from ionwake_rules.transaction import Transaction

Args = TypeVarTuple("Args")
FREE_LESSONS, MOST_KEPT = 2000, 50_000
EVENTS_A_LESSON = 8
"""About what one costs. Where situations seldom recur, the rules alone are quicker."""


class QuickCombat:
    """One scene, whose enemies may have any tiers and hit points."""

    def __init__(self, game: Game, policy: CombatPolicy) -> None:
        encounter = encounter_of(game)
        self._policy, self._teacher = policy, Teacher(game, policy)
        self._upgrades = [card for card in encounter.deck["upgrade"].values() if card.use]
        self._ticks = [
            (track.id, track.per_round) for track in encounter.start.setup.tracks if track.per_round
        ]
        self._level, self._events = 0, 0
        self._levels: dict[Hashable, int] = {}
        self._lessons: dict[Hashable, Lesson | None] = {}
        self._dice: dict[Hashable, int] = {}
        self._openings: dict[Hashable, Lesson | None] = {}
        self._orders: dict[Hashable, list[str]] = {}
        self._actions: dict[Hashable, Declaration | None] = {}
        self._rolls: dict[Hashable, Roll] = {}
        self._throws: dict[Hashable, Throw | None] = {}

    def can_take_over(self, encounter: Encounter) -> bool:
        now, lessons = encounter.round, self._teacher.lessons
        is_fresh = encounter.phase == "roles" and not (now.improvised or now.rulings or now.declarations)
        kept = lessons + len(self._throws) + len(self._openings) + len(self._teacher.sets.known)
        return is_fresh and kept < MOST_KEPT and lessons < FREE_LESSONS + self._events / EVENTS_A_LESSON

    def play_out(self, tx: Transaction, last_round: int) -> Ending:
        fight = Fight(tx, self._teacher.sets, self._policy.plot)
        numbers = tuple(
            [(enemy.tier, enemy.bonus, enemy.dc, enemy.max_hp) for enemy in fight.enemies.values()]
        )
        self._level = self._levels.setdefault(numbers, len(self._levels))
        while not fight.result and fight.number < last_round:
            if fight.phase == "roles":
                self._open_round(fight)
            elif fight.phase == "crew":
                self._play_crew(fight)
            else:
                self._roll_enemies(fight)
            _conclude(fight)
        self._events += fight.events
        return Ending(fight.result == "success", fight.number, None, fight.events)

    def _open_round(self, fight: Fight) -> None:
        if self._upgrades:
            self._use_upgrades(fight, *fight.bits)
            if fight.result:
                return
        situation = (
            *(self._level, fight.statuses, fight.number, fight.still_in),
            *(*fight.hulls.values(), *fight.tracks.values(), *fight.foretold.items()),
        )
        if situation not in self._openings:
            self._openings[situation] = self._learn_opening(fight)
        if (lesson := self._openings[situation]) and fight.hp:
            lesson.repeat(fight)
            opened = encounter_of(lesson.game)
            fight.phase, fight.tactics = opened.phase, opened.round.tactics
        else:
            fight.by_the_rules(self._policy.choose_tactics)

    def _learn_opening(self, fight: Fight) -> Lesson | None:
        encounter = fight.encounter(fight.hp, fight.hulls)
        chosen = tuple(tactics.suggest_tactics(encounter, facts.still_in(encounter), fight.number))
        key = (chosen, fight.statuses, fight.still_in, fight.stage)
        if key not in self._lessons:
            game = self._teacher.unbounded(fight)
            self._lessons[key] = self._teacher.quiet_lesson(game, tactics.choose_tactics, chosen)
        return self._lessons[key]

    def _roll_enemies(self, fight: Fight) -> None:
        now = (fight.number, fight.phase)
        for enemy in self._rollers(fight, late=fight.phase == "attacks"):
            if enemy in fight.still_in:
                tactic = fight.tactics[enemy]
                key = (self._level, tactic, fight.statuses, fight.acted, fight.still_in, fight.stage)
                if (throw := self._throws.get(key)) is None:
                    throw = self._throws[key] = self._throw(
                        fight, Declaration(enemy, tactic.tactic), tactic.hard
                    )
                self._check(fight, throw)
                if fight.result:
                    return
        if (fight.number, fight.phase) != now:
            return
        if fight.phase == "tactics":
            self._open_crew(fight)
        elif fight.statuses.is_calm:
            self._close_round(fight)
        else:
            fight.by_the_rules(phases.settle)

    def _rollers(self, fight: Fight, late: bool) -> list[str]:
        key = (late, fight.still_in, *fight.tactics.values())
        if (rollers := self._orders.get(key)) is None:
            encounter = replace(
                fight.encounter(fight.hp, fight.hulls), phase="attacks" if late else "tactics"
            )
            rollers = self._orders[key] = phases.opponents_to_roll(encounter)
        return rollers

    def _open_crew(self, fight: Fight) -> None:
        key = ("crew", fight.statuses, fight.still_in)
        if key not in self._lessons:
            self._lessons[key] = self._teacher.quiet_lesson(self._teacher.unbounded(fight), phases.settle)
        if lesson := self._lessons[key]:
            lesson.repeat(fight)
            fight.phase = "crew"
        else:
            fight.by_the_rules(phases.settle)

    def _play_crew(self, fight: Fight) -> None:
        if (members := self._orders.get(fight.stage)) is None:
            members = self._orders[fight.stage] = self._policy.in_turn(fight.encounter(fight.hp, fight.hulls))
        throws, choices = self._throws, self._policy.choices
        for member in members:
            situation = (
                self._level,
                member,
                self._target(fight),
                choices.repair_worth(fight.hp, fight.most_hp),
                fight.locked.get(member),
                fight.acted,
                fight.still_in,
                fight.stage,
            )
            try:
                throw = throws[situation, fight.statuses]
            except KeyError:
                throw = throws[situation, fight.statuses] = self._action(fight, member, situation)
            if throw is not None:
                self._check(fight, throw)
                if self._upgrades:
                    self._use_upgrades(fight, member)
                if fight.result:
                    return
        if not fight.statuses.is_calm:
            fight.by_the_rules(self._policy.end_round)
        elif self._rollers(fight, late=True):
            fight.phase, fight.events = "attacks", fight.events + 1
        else:
            self._close_round(fight)

    def _action(self, fight: Fight, member: str, situation: Hashable) -> Throw | None:
        key = (situation, fight.statuses.felt)
        if key not in self._actions:
            self._actions[key] = self._policy.action(fight.game(), member)
        return self._throw(fight, declared) if (declared := self._actions[key]) else None

    def _target(self, fight: Fight) -> str | None:
        statuses, target, least = fight.statuses, None, None
        for name in fight.still_in:
            if name not in statuses.covered:
                lacking = fight.hulls[name] * statuses.thresholds[name] - fight.banks[name]
                rank = self._policy.choices.rank_as_target(fight.enemies[name], lacking)
                if least is None or rank < least:
                    target, least = name, rank
        return target

    def _throw(self, fight: Fight, declared: Declaration, hard: bool = False) -> Throw:
        """`hard` is how an enemy's tactic was chosen."""
        key = (declared, hard, fight.statuses, fight.acted, fight.still_in, fight.stage)
        if (roll := self._rolls.get(key)) is None:
            roll = self._rolls[key] = Roll(self._teacher, fight, declared)
        return roll.throw(fight)

    def _check(self, fight: Fight, throw: Throw) -> None:
        """With any Resolve that follows it."""
        die, by = fight.tx.roll_die, throw.roll.declared.by
        faces: Faces = (die(throw.sides), die(throw.sides)) if throw.two_dice else (die(throw.sides),)
        bit, drawn = fight.bits.get(by, 0), faces
        if throw.if_foiled is not None:
            drawn += (die(100),)
            throw = throw.if_foiled if drawn[-1] <= throw.roll.miss_chance else throw
        if found := throw[faces]:
            check, (lesson, locks, offers_resolve, with_resolve) = found
            spends = offers_resolve and fight.resolve[by]
            if with_resolve or not spends:
                lesson.repeat(fight)
                fight.checks.append(check)
                fight.locking[by] = fight.locking.get(by, ()) + locks
                if check.spends == "action":
                    fight.acted |= bit
                if not (fight.hp and fight.still_in):
                    self._finish(fight)
                elif spends and with_resolve:
                    with_resolve.repeat(fight)
                elif bit and fight.tx.goals_reached:
                    _conclude(fight)
                return
        fight.by_the_rules(self._policy.make_check if bit else turns.check, throw.roll.declared, drawn=drawn)

    def _use_upgrades(self, fight: Fight, *members: str) -> None:
        for card in self._upgrades:
            used = fight.upgrades_used.get(card.id)
            if fight.result or used == fight.number or (used and card.use and card.use.once_a == "combat"):
                continue
            own = (check for check in reversed(fight.checks) if check.declaration.by in members)
            latest = next(((check.declaration.target, check.success) for check in own), None)
            key = (
                card.id,
                members,
                latest,
                fight.phase,
                fight.statuses,
                fight.acted,
                fight.still_in,
                fight.stage,
            )
            lesson, drawn = self._with_a_die(fight, key, self._policy.use_upgrade, card, members)
            # A reroll depends on the numbers of the check that failed.
            rerolls = drawn and card.use and card.use.when == "after_failure"
            if lesson is None or (lesson.events and (rerolls or not lesson.is_quiet or not fight.hp)):
                fight.by_the_rules(self._policy.use_upgrade, card, members, drawn=drawn)
            elif lesson.events:
                lesson.repeat(fight)
                fight.upgrades_used = fight.upgrades_used | {card.id: fight.number}

    def _close_round(self, fight: Fight) -> None:
        """Where no status has a part in it."""
        for enemy in fight.still_in:
            hits, fight.banks[enemy] = divmod(fight.banks[enemy], fight.statuses.thresholds[enemy])
            if hits:
                fight.events += 2
                fight.change(enemy, "hp", -hits)
        if not fight.still_in:
            self._finish(fight)
            return
        for track, by in self._ticks:
            fight.events += 1
            fight.change(track, "points", by)
        if _is_due(fight) and not phases.opens_with_trials(fight.encounter(fight.hp, fight.hulls)):
            _conclude(fight)
            return
        fight.start_round()
        if fight.statuses.has_trials:
            self._face_trials(fight)

    def _face_trials(self, fight: Fight) -> None:
        """With one die there is one trial, so no enemy that it puts out has another."""
        key = ("trials", self._level, fight.statuses, fight.still_in, fight.stage)
        lesson, drawn = self._with_a_die(fight, key, phases.face_opening_trials)
        if lesson is None:
            fight.by_the_rules(phases.face_opening_trials, drawn=drawn)
            return
        lesson.repeat(fight)
        if not (fight.hp and fight.still_in):
            self._finish(fight)

    def _with_a_die(
        self, fight: Fight, key: Hashable, step: Callable[[Transaction, *Args], object], *args: *Args
    ) -> tuple[Lesson | None, Faces]:
        """For a step that may roll one, which is rolled here. Each face is a lesson of its own."""
        if key not in self._lessons and key not in self._dice:
            try:
                self._lessons[key] = self._teacher.lesson_or_die(
                    self._teacher.unbounded(fight), step, *args, drawn=()
                )
            except DieWantedError as wanted:
                self._dice[key] = wanted.sides
        if key not in self._dice:
            return self._lessons[key], ()
        drawn = (fight.tx.roll_die(self._dice[key]),)
        if (key, drawn) not in self._lessons:
            self._lessons[key, drawn] = self._teacher.lesson(
                self._teacher.unbounded(fight), step, *args, drawn=drawn
            )
        return self._lessons[key, drawn], drawn

    def _finish(self, fight: Fight) -> None:
        """One side is gone."""
        key = ("end", fight.hp)
        if key not in self._lessons:
            self._lessons[key] = self._teacher.lesson(fight.game(), phases.settle)
        if (lesson := self._lessons[key]) and (outcome := encounter_of(lesson.game).outcome):
            fight.result, fight.events = outcome.result, fight.events + lesson.events
        else:
            fight.by_the_rules(phases.settle)


def _is_due(fight: Fight) -> bool:
    """Whether a track or a card is about to end it."""
    return bool(fight.tx.goals_reached or fight.tx.closing_card)


def _conclude(fight: Fight) -> None:
    if not fight.result and _is_due(fight):
        fight.by_the_rules(tracks.conclude)
