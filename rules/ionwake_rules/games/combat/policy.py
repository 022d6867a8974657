"""How simulated crews and enemies play a combat."""

from contextlib import suppress

from ionwake_events.cards import Card
from ionwake_events.checks import Declaration
from ionwake_events.effects import Clear, Effects, Hit, Regain, Score
from ionwake_events.play_events import Opponent
from ionwake_projections.games.combat import ships
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game
from ionwake_rules.cards.effects import ship_hp
from ionwake_rules.checks import legality
from ionwake_rules.checks.plan import Plan
from ionwake_rules.checks.roll import result_effects
from ionwake_rules.commands import Foretell, SpendResolve, UseUpgrade
from ionwake_rules.games.combat import binding, phases, resolve, tactics, upgrades
from ionwake_rules.odds.margins import margin_chances, margins_of
from ionwake_rules.offers.moves import first_picks, plan_with_best_skill
from ionwake_rules.refusal import Refusal
from ionwake_rules.scene import turns
from ionwake_rules.transaction import Transaction

HIT_WORTH, URGENT_REPAIR, IDLE_REPAIR, UNCOVERING = 3.0, 3.0, 0.1, 0.2
"""In successes."""


class CombatPolicy:
    """Each character takes the action that is expected to do most now, against one enemy at a time."""

    def __init__(self) -> None:
        self._chosen: dict[object, Declaration | None] = {}

    def move(self, tx: Transaction) -> None:
        encounter = tx.encounter
        if encounter.phase == "roles":
            _use_upgrades(tx, *encounter.roles)
            if not tx.encounter.outcome:
                enemies = facts.still_in(tx.encounter)
                tactics.choose_tactics(
                    tx, tactics.suggest_tactics(tx.encounter, enemies, encounter.round.number)
                )
        elif encounter.phase != "crew":
            turns.roll_opponents(tx)
        else:
            for member in encounter.roles:
                self._act(tx, member)
            if not tx.encounter.outcome:
                _foretell(tx)
                phases.end_round(tx)

    def _act(self, tx: Transaction, member: str) -> None:
        if resolve.can_still_act(tx.encounter, member) and (declared := self._choose(tx, member)):
            turns.check(tx, declared)
            _spend_resolve(tx, member)
            _use_upgrades(tx, member)

    def _choose(self, tx: Transaction, member: str) -> Declaration | None:
        encounter = tx.encounter
        target, (hp, most) = _next_target(encounter), ship_hp(encounter.side_of(member))
        repair = 0 if hp >= most else URGENT_REPAIR if hp * 2 < most else IDLE_REPAIR
        # Situations recur from game to game, and weighing the actions is most of a simulation's work.
        situation = (
            member,
            target,
            repair,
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
            self._chosen[situation] = _best_action(tx.game, encounter, member, target, repair)
        return self._chosen[situation]


def _next_target(encounter: Encounter) -> str | None:
    """The enemy that is nearest to going out, unless its bank already dooms it."""

    def lacking(enemy: Opponent) -> tuple[bool, int]:
        successes = enemy.hp * ships.threshold_of(encounter, enemy) - enemy.successes
        return successes <= 0, successes

    exposed = [
        enemy for enemy in facts.still_in(encounter) if not facts.has_stance(encounter, enemy.id, "cover")
    ]
    return min(exposed, key=lacking).id if exposed else None


def _best_action(
    game: Game, encounter: Encounter, member: str, target: str | None, repair: float
) -> Declaration | None:
    worths: dict[Declaration, float] = {}
    for card in encounter.cards("action").values():
        useful = not card.ally and _worth(card.success + card.effects, repair) > 0
        if useful and not legality.card_barred(game, member, card):
            with suppress(Refusal):
                plan = plan_with_best_skill(game, card, first_picks(game, member, card, [target]))
                worths[plan.attempt.declaration] = _expected(plan, card, repair)
    return max(worths, key=worths.__getitem__, default=None)


def _expected(plan: Plan, card: Card, repair: float) -> float:
    margins = margins_of(card)
    chances = margin_chances(plan.sides, plan.keep, plan.least_total - plan.bonus, margins)
    results = (result_effects(card, margin >= 0, margin, plan.hard) + card.effects for margin in margins)
    return sum(chance * _worth(effects, repair) for chance, effects in zip(chances, results, strict=True))


def _worth(effects: Effects, repair: float) -> float:
    worth = 0.0
    for effect in effects:
        match effect:
            case Score(amount):
                worth += amount
            case Hit(to, amount):
                worth += HIT_WORTH * (amount if to == "target" else -amount)
            case Regain("ship", amount):
                worth += repair * amount
            case Clear("cover"):
                worth += UNCOVERING
    return worth


def _spend_resolve(tx: Transaction, member: str) -> None:
    """On any column that names nobody new, unless it would be wasted."""
    chance = resolve.open_success(tx.encounter, member)
    if chance and not resolve.waste_warning(tx.game, chance):
        with suppress(Refusal):
            resolve.spend_resolve(tx, SpendResolve(member))


def _use_upgrades(tx: Transaction, *members: str) -> None:
    """Each as soon as it can be used."""
    for card in tx.encounter.deck["upgrade"].values():
        able = (member for member in members if not upgrades.upgrade_barred(tx.game, card, member))
        if card.use and not tx.encounter.outcome and (by := next(able, None)):
            pick = card.ally
            allies = (
                a
                for a in tx.encounter.roles
                if pick and not legality.ally_barred(tx.game, pick, tx.encounter.side_of(by).id, a)
            )
            if (ally := next(allies, None)) or not pick:
                upgrades.use_upgrade(tx, UseUpgrade(card.id, by, ally))


def _foretell(tx: Transaction) -> None:
    encounter, coming = tx.encounter, tx.encounter.round.number + 1
    untold = [e for e in binding.awaiting_foretelling(encounter) if (coming, e.id) not in encounter.foretold]
    for choice in tactics.suggest_tactics(encounter, untold, coming):
        if choice.tactic:
            tactics.foretell(tx, Foretell(choice.enemy, choice.tactic))
