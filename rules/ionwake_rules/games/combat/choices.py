"""Which action a simulated character takes in a combat."""

from contextlib import suppress

from ionwake_events.cards import Card
from ionwake_events.checks import Declaration
from ionwake_events.effects import Clear, Effects, Grant, Hit, Regain, Score
from ionwake_events.play_events import Opponent
from ionwake_projections.games.combat import ships
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game
from ionwake_rules.cards.effects import ship_hp
from ionwake_rules.checks import legality
from ionwake_rules.checks.plan import Plan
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


class Choices:
    """The action that is expected to do most now, against one enemy at a time."""

    def __init__(self, priorities: Priorities) -> None:
        self._priorities = priorities
        self._chosen: dict[object, Declaration | None] = {}

    def action(self, game: Game, member: str) -> Declaration | None:
        encounter, holds_on = encounter_of(game), self._priorities.holds_on
        target, (hp, most) = _next_target(encounter, holds_on), ship_hp(encounter.side_of(member))
        idle = SPARE_HP if holds_on else IDLE_REPAIR
        repair = 0 if hp >= most else URGENT_REPAIR if hp * 2 < most else idle
        stage = self._priorities.plot.stage_of(encounter.tracks)
        # Situations recur from game to game, and weighing the actions is most of a simulation's work.
        situation = (
            member,
            target,
            repair,
            stage,
            facts.has_acted(encounter, member),
            tuple(legality.locked_skills(encounter, member)),
            tuple((enemy.id, enemy.dc) for enemy in facts.still_in(encounter)),
            tuple(
                (s.rule, s.holder, s.against, s.cards)
                for s in encounter.statuses
                if facts.in_force(s, encounter.round.number)
            ),
        )
        if situation not in self._chosen:
            self._chosen[situation] = self._best(game, member, target, repair, stage)
        return self._chosen[situation]

    def _best(
        self, game: Game, member: str, target: str | None, repair: float, stage: Stage
    ) -> Declaration | None:
        worths: dict[Declaration, float] = {}
        for card in encounter_of(game).cards("action").values():
            hoped = (card.success, *([card.great.effects] if card.great else []))
            plots = any(self._priorities.gain(stage, each + card.effects, card.id) > 0 for each in hoped)
            useful = plots or (not card.ally and self._worth(card, card.success, repair, stage) > 0)
            if useful and not legality.card_barred(game, member, card):
                with suppress(Refusal):
                    plan = plan_with_best_skill(game, card, first_picks(game, member, card, [target]))
                    if (worth := self._expected(plan, repair, stage)) >= 0:
                        worths[plan.attempt.declaration] = worth
        return max(worths, key=worths.__getitem__, default=None)

    def _expected(self, plan: Plan, repair: float, stage: Stage) -> float:
        card = plan.attempt.card
        margins = margins_of(card)
        chances = margin_chances(plan.sides, plan.keep, plan.least_total - plan.bonus, margins)
        return sum(
            chance * self._worth(card, result_effects(card, margin >= 0, margin, plan.hard), repair, stage)
            for chance, margin in zip(chances, margins, strict=True)
        )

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


def _next_target(encounter: Encounter, holds_on: bool) -> str | None:
    """The enemy that is nearest to going out, unless its bank already dooms it. To hold on, the best shot."""

    def lacking(enemy: Opponent) -> tuple[bool, int]:
        successes = enemy.hp * ships.threshold_of(encounter, enemy) - enemy.successes
        return successes <= 0, -enemy.bonus if holds_on else successes

    exposed = [
        enemy for enemy in facts.still_in(encounter) if not facts.has_stance(encounter, enemy.id, "cover")
    ]
    return min(exposed, key=lacking).id if exposed else None
