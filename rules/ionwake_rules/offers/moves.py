"""A card that a character could declare, with its first picks and its odds."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice

from msgspec.structs import astuple, replace

from ionwake_events.cards import Card, TargetPick
from ionwake_events.checks import Declaration, Keep, Part
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game, Side
from ionwake_projections.views.types import CardView
from ionwake_projections.wording.words import any_of
from ionwake_rules.cards.traits import is_scoring, restores_resolve
from ionwake_rules.checks import legality
from ionwake_rules.checks.dice import dice_count
from ionwake_rules.checks.plan import Plan, plan_check
from ionwake_rules.checks.skills import Skills, best_plan
from ionwake_rules.checks.targets import target_barred, targets_for
from ionwake_rules.commands import Declare
from ionwake_rules.games import rules_of
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.lookups import encounter_of
from ionwake_rules.offers.bounds import MOST_NOTES, MOST_TERMS
from ionwake_rules.offers.types import Choice, DamageOffer, Dice, Move, Odds
from ionwake_rules.refusal import Refusal, illegal
from ionwake_rules.scene.turns import as_ruled

_NO_TARGET = {
    "required": "Every enemy is in cover.",
    "in_cover": "No enemy is in cover.",
    "crew": "No other crew began the round within 1 success.",
}


def plan_with_best_skill(game: Game, card: Card, declared: Declaration) -> Plan:
    """For a card and picks known to be legal."""
    encounter, character = encounter_of(game), game.characters[declared.by]
    skills = Skills(encounter, character).contenders(encounter, card, encounter.statuses)
    return best_plan(encounter, character, card, declared, skills)


def first_picks(game: Game, member: str, card: Card, wanted: Iterable[str | None] = ()) -> Declaration:
    """The first legal ones, whatever the enemies' secret counters. Any `wanted` targets go first."""
    encounter = encounter_of(game)
    target = ally = boost = None
    if card.target:
        target = first_target(game, member, card.target, wanted)
        if target is None and card.target != "optional":
            raise illegal(_NO_TARGET[card.target])
    if pick := card.ally:
        allies = allies_by_need(game, card)
        ally = next((a for a in allies if not legality.ally_barred(game, pick, member, a)), None)
        if ally is None:
            state = {"any": "", "fresh": " who has yet to act", "acted": " who has acted"}[pick.state]
            raise illegal(f"{card.name} needs {any_of(pick.roles) if pick.roles else 'an ally'}{state}.")
    if card.boost:
        boost = _first_boost(encounter, member)
    action = card.id if card.kind == "action" else None
    return as_ruled(encounter, Declaration(member, action, target=target, ally=ally, boost=boost))


def first_target(game: Game, member: str, pick: TargetPick, wanted: Iterable[str | None] = ()) -> str | None:
    """It is the same for all of a side."""
    encounter = encounter_of(game)
    # The crew's latest target comes first, since successes only count when they pile up.
    checks = () if encounter.has_crews else encounter.previous_checks + encounter.round.checks
    for target in wanted or [check.declaration.target for check in reversed(checks)]:
        if target and not target_barred(game, pick, target, member):
            return target
    return next(
        (t for t in targets_for(encounter, pick, member) if not target_barred(game, pick, t, member)), None
    )


def allies_by_need(game: Game, card: Card) -> list[str]:
    """The crew, with those last who would gain nothing: at full Resolve, or unable to act."""
    encounter, restores = encounter_of(game), restores_resolve(card)
    if not (restores or encounter.unable):
        return list(encounter.roles)

    def gains_nothing(member: str) -> bool:
        sheet = game.characters[member]
        return sheet.resolve == sheet.max_resolve if restores else member in encounter.unable

    return sorted(encounter.roles, key=gains_nothing)


def boosts_for(game: Game, member: str) -> list[Choice]:
    """Scoring actions, with those first that someone else can still take."""
    choices = [Choice(c.id, c.name, None, preferred=can) for c, can in _boostable(encounter_of(game), member)]
    return sorted(choices, key=lambda choice: not choice.preferred)


def _first_boost(encounter: Encounter, member: str) -> str | None:
    first = None
    for card, can_be_taken in _boostable(encounter, member):
        if can_be_taken:
            return card.id
        first = first or card.id
    return first


def _boostable(encounter: Encounter, member: str) -> Iterator[tuple[Card, bool]]:
    acted = {member, *(check.declaration.by for check in encounter.round.checks if check.spends == "action")}
    fresh = {role for other, role in encounter.roles.items() if other not in acted}
    for card in encounter.cards("action").values():
        if is_scoring(card) and not facts.is_out_of_reach(encounter, card):
            yield card, not fresh.isdisjoint(card.roles or fresh)


def move_for(view: CardView, plan: Plan | str, hidden: bool) -> Move:
    if isinstance(plan, str):
        return Move(view, None, None, plan)
    return Move(view, command_for(plan.attempt.declaration, hidden), odds_of(plan, hidden), None)


def command_for(declared: Declaration, hidden: bool) -> Declare:
    return Declare(*astuple(replace(declared, hard=False) if hidden else declared))


def dice_of(plan: Plan) -> Dice:
    return _dice(plan.sides, plan.keep)


@cache
def _dice(sides: int, keep: Keep) -> Dice:
    return Dice(dice_count(keep), sides, keep)


def damage_offer(encounter: Encounter, side: Side) -> DamageOffer | None:
    dice = ruleset(encounter.kind).damage if encounter.phase_of(side) == "damage" else None
    if dice is None:
        return None
    owed = side.damage_owed[0]
    return DamageOffer(owed.source, Dice(owed.dice or dice.count, dice.sides, "sum"), side.id)


def odds_of(plan: Plan, hidden: bool) -> Odds:
    dice, parts, notes = dice_of(plan), _few_parts(plan.parts), _notes(plan) if plan.statuses else ()
    if hidden:
        return Odds(dice, parts, plan.bonus, (), None, None, notes)
    return Odds(dice, parts, plan.bonus, _few_parts(plan.dc_parts), plan.dc, plan.chance, notes)


def _few_parts(parts: tuple[Part, ...]) -> tuple[Part, ...]:
    if len(parts) <= MOST_TERMS:
        return parts
    rest = parts[MOST_TERMS - 1 :]
    return (*parts[: MOST_TERMS - 1], Part(f"{len(rest)} more", sum([part.amount for part in rest])))


def _notes(plan: Plan) -> tuple[str, ...]:
    said = {
        (status.source, status.text): None
        for status in plan.statuses
        if status.rule.scores or not (status.rule.bonus or status.rule.dc)
    }
    shown = len(said) if len(said) <= MOST_NOTES else MOST_NOTES - 1
    notes = [f"{source}: {text}" for source, text in islice(said, shown)]
    return (*notes, f"{len(said) - shown} more statuses") if shown < len(said) else tuple(notes)


def try_plan(game: Game, declared: Declaration) -> Plan | str:
    """Or else the reason against it."""
    encounter = encounter_of(game)
    try:
        return plan_check(encounter, rules_of(encounter.kind).phases.attempt_of(game, declared))
    except Refusal as refusal:
        return refusal.message
