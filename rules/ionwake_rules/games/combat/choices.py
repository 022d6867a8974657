"""Which action a simulated character takes in a combat."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple

from ionwake_events.cards import Card
from ionwake_events.checks import Declaration, Keep
from ionwake_events.effects import Clear, Effects, Grant, Hit, Regain, Score
from ionwake_events.play_events import Opponent
from ionwake_projections.games.combat import ships
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game
from ionwake_rules.cards.effects import ship_hp
from ionwake_rules.checks import legality
from ionwake_rules.checks.plan import Plan, fixed_dc, target_dc
from ionwake_rules.checks.roll import result_effects
from ionwake_rules.lookups import encounter_of
from ionwake_rules.odds.margins import margin_chances, margins_of
from ionwake_rules.odds.plot import Stage
from ionwake_rules.odds.priorities import Priorities
from ionwake_rules.offers.moves import first_picks, plan_with_best_skill
from ionwake_rules.refusal import Refusal

HIT_WORTH, URGENT_REPAIR, IDLE_REPAIR, UNCOVERING, HINDERING = 3.0, 3.0, 0.1, 0.2, 0.5
"""In successes."""
SPARE_HP = 1.0
"""One HP above half, lost or regained, to a crew that only has to last."""


class Option(NamedTuple):
    """A card with its best skill. The dice must make `needed`, plus the DC of any enemy that it `follows`."""

    plan: Plan
    needed: int
    follows: str | None
    margins: tuple[int, ...]
    worths: tuple[float, ...]
    """One for each margin."""


class Choices:
    """The action that is expected to do most now, against one enemy at a time."""

    def __init__(self, priorities: Priorities, encounter: Encounter) -> None:
        self._priorities, self._holds_on = priorities, priorities.holds_on
        self._skills_vary = any(card.skill_dcs for card in encounter.cards("action").values())
        """Which skill is best then depends on the enemy's DC."""
        self._options: dict[object, list[Option]] = {}
        self._worths, self._is_useful = cache(self._list_worths), cache(self._could_help)

    def repair_worth(self, hp: int, most: int) -> float:
        if hp >= most:
            return 0
        return URGENT_REPAIR if hp * 2 < most else SPARE_HP if self._holds_on else IDLE_REPAIR

    def rank_as_target(self, enemy: Opponent, lacking: int) -> tuple[bool, int]:
        """First the nearest to going out, unless its bank already dooms it. To hold on, the best shot."""
        return lacking <= 0, -enemy.bonus if self._holds_on else lacking

    def action(self, game: Game, member: str) -> Declaration | None:
        encounter = encounter_of(game)
        now, enemies = encounter.round, facts.still_in(encounter)
        target, repair = (
            self._target(encounter, enemies),
            self.repair_worth(*ship_hp(encounter.side_of(member))),
        )
        stage, dcs = self._priorities.plot.stage_of(encounter.tracks), tuple([enemy.dc for enemy in enemies])
        # Situations recur from game to game, and weighing the actions is most of a simulation's work.
        situation = (
            *(member, target, repair, stage, now.improvised, tuple(now.rulings.values())),
            frozenset([c.declaration.by for c in now.checks if c.side == "crew" and c.spends == "action"]),
            tuple(legality.locked_skills(encounter, member)),
            tuple([enemy.id for enemy in enemies]),
            dcs if self._skills_vary else (),
            felt_statuses(encounter),
        )
        if (options := self._options.get(situation)) is None:
            options = self._options[situation] = list(self._list_options(game, member, target, repair, stage))
        worths = [_expected(option, encounter) for option in options]
        best = max(worths, default=-1)
        return options[worths.index(best)].plan.attempt.declaration if best >= 0 else None

    def _target(self, encounter: Encounter, enemies: list[Opponent]) -> str | None:
        def rank(enemy: Opponent) -> tuple[bool, int]:
            return self.rank_as_target(
                enemy, enemy.hp * ships.threshold_of(encounter, enemy) - enemy.successes
            )

        exposed = [enemy for enemy in enemies if not facts.has_stance(encounter, enemy.id, "cover")]
        return min(exposed, key=rank).id if exposed else None

    def _list_options(
        self, game: Game, member: str, target: str | None, repair: float, stage: Stage
    ) -> Iterator[Option]:
        encounter = encounter_of(game)
        for card in encounter.cards("action").values():
            if self._is_useful(card, repair, stage) and not legality.card_barred(game, member, card):
                with suppress(Refusal):
                    plan = plan_with_best_skill(game, card, first_picks(game, member, card, [target]))
                    declared = plan.attempt.declaration
                    follows = None if fixed_dc(card, declared.skill) else declared.target
                    needed = plan.least_total - plan.bonus - target_dc(encounter, follows)
                    worths = self._worths(card, plan.hard, repair, stage)
                    yield Option(plan, needed, follows, margins_of(card), worths)

    def _could_help(self, card: Card, repair: float, stage: Stage) -> bool:
        hoped = (card.success, *([card.great.effects] if card.great else []))
        plots = any(self._priorities.gain(stage, each + card.effects, card.id) > 0 for each in hoped)
        return plots or (not card.ally and self._worth(card, card.success, repair, stage) > 0)

    def _list_worths(self, card: Card, hard: bool, repair: float, stage: Stage) -> tuple[float, ...]:
        results = (result_effects(card, margin >= 0, margin, hard) for margin in margins_of(card))
        return tuple(self._worth(card, result, repair, stage) for result in results)

    def _worth(self, card: Card, result: Effects, repair: float, stage: Stage) -> float:
        priorities, effects = self._priorities, result + card.effects
        worth = priorities.gain(stage, effects, card.id)
        for effect in effects:
            match effect:
                case Score(amount):
                    worth += priorities.success * amount
                case Hit("target", amount):
                    worth += priorities.success * HIT_WORTH * amount
                case Hit(_, amount):
                    worth -= (max(SPARE_HP, repair) if priorities.holds_on else HIT_WORTH) * amount
                case Regain("ship", amount):
                    worth += repair * amount
                case Clear("cover"):
                    worth += priorities.success * UNCOVERING
                case Grant() if priorities.holds_on and _protects(effect):
                    worth += HINDERING
        return worth


def _protects(grant: Grant) -> bool:
    hinders = grant.bonus < 0 or grant.dc > 0 or grant.hard or grant.dice == "worst" or grant.miss_chance > 0
    return grant.absorbs_hit or (hinders and grant.to in ("target", "opponents"))


def felt_statuses(encounter: Encounter) -> Hashable:
    """All that a choice knows of them."""
    held = (status for status in encounter.statuses if facts.in_force(status, encounter.round.number))
    return tuple([(status.rule, status.holder, status.against, status.cards) for status in held])


def _expected(option: Option, encounter: Encounter) -> float:
    plan, needed = option.plan, option.needed + target_dc(encounter, option.follows)
    return _mean(plan.sides, plan.keep, needed, option.margins, option.worths)


@lru_cache(maxsize=4096)
def _mean(sides: int, keep: Keep, needed: int, margins: tuple[int, ...], worths: tuple[float, ...]) -> float:
    chances = margin_chances(sides, keep, needed, margins)
    return sum(chance * worth for chance, worth in zip(chances, worths, strict=True))
