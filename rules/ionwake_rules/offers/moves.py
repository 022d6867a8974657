"""The cards that a character could declare, and the other choices for a waiting declaration."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import asdict, replace

from ionwake_events.cards import Card
from ionwake_events.checks import Declaration
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game, Side
from ionwake_projections.wording.cards import scene_card_view
from ionwake_projections.wording.words import any_of, label
from ionwake_rules.cards.traits import is_scoring, restores_resolve
from ionwake_rules.checks import legality
from ionwake_rules.checks.dice import dice_count
from ionwake_rules.checks.plan import Plan, plan_check
from ionwake_rules.checks.targets import target_barred, targets_for
from ionwake_rules.commands import Declare
from ionwake_rules.games import rules_of
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.lookups import encounter_of
from ionwake_rules.offers.types import Choice, DamageOffer, Dice, Move, Odds, Pending
from ionwake_rules.refusal import Refusal, illegal
from ionwake_rules.scene.turns import as_ruled

Value = TypeVar("Value")
_NO_TARGET = {
    "required": "Every enemy is in cover.",
    "in_cover": "No enemy is in cover.",
    "crew": "No other crew began the round within 1 success.",
}


def plan_with_best_skill(game: Game, card: Card, declared: Declaration) -> Plan:
    """For a card and picks known to be legal."""
    encounter, character = encounter_of(game), game.characters[declared.by]
    side, role = encounter.side_of(character.id), legality.role_of(encounter, character.id)
    listed = list(legality.candidate_skills(encounter, character, card))
    named = {skill for status in encounter.statuses for skill in status.rule.on.skills}
    named.update(each.skill for each in card.skill_dcs)

    def own_sum(skill: str) -> int:
        return sum([part.amount for part in legality.skill_parts(side, character, role, skill)])

    # A combat allows some twenty skills. Of those that card and statuses treat alike, the highest is enough.
    plans: dict[str | bool, Plan] = {}
    for skill in sorted(listed, key=own_sum, reverse=True):
        alike = skill if skill in named else legality.is_unpreferred(card, skill)
        if alike not in plans and not legality.skill_barred(encounter, character, card, skill):
            attempt = legality.allowed_attempt(encounter, character, card, replace(declared, skill=skill))
            plans[alike] = plan_check(encounter, attempt)
    if not plans:
        raise illegal(legality.skill_barred(encounter, character, card, listed[0]) or "")
    return max(plans.values(), key=lambda plan: _merit(encounter, plan))


def _merit(encounter: Encounter, plan: Plan) -> tuple[int, bool]:
    """Ranks the skills for one card. The order gives away neither a secret DC nor a secret Hard ruling."""
    attempt = plan.attempt
    unpreferred = legality.is_unpreferred(attempt.card, attempt.declaration.skill or "")
    if (plan.hard or attempt.card.skill_dcs) and encounter.has("secret_numbers"):
        card = replace(_as_known(encounter, attempt.card), skill_dcs=())
        declared = replace(attempt.declaration, hard=False)
        plan = plan_check(encounter, replace(attempt, card=card, declaration=declared, hard=unpreferred))
    return plan.bonus - plan.dc, not unpreferred


def _as_known(encounter: Encounter, card: Card) -> Card:
    """Everyone can look up a built-in card, but that one of the GM's own is Hard may be secret."""
    secret = encounter.has("secret_numbers") and card.check == "hard"
    return replace(card, check="average") if secret and card not in ruleset(encounter.kind).cards else card


def first_picks(game: Game, member: str, card: Card, wanted: Iterable[str | None] = ()) -> Declaration:
    """The first legal ones, whatever the enemies' secret counters. Any `wanted` targets go first."""
    encounter = encounter_of(game)
    target = ally = boost = None
    if card.target:
        # The crew's latest target comes first, since successes only count when they pile up.
        recent = (
            check.declaration.target for check in reversed(encounter.previous_checks + encounter.round.checks)
        )
        preferred = wanted or (() if encounter.has_crews else recent)
        targets = (*filter(None, preferred), *targets_for(encounter, card.target, member))
        target = next((t for t in targets if not target_barred(game, card.target, t, member)), None)
        if target is None and card.target != "optional":
            raise illegal(_NO_TARGET[card.target])
    if pick := card.ally:
        allies = allies_by_need(game, card)
        ally = next((a for a in allies if not legality.ally_barred(game, pick, member, a)), None)
        if ally is None:
            state = {"any": "", "fresh": " who has yet to act", "acted": " who has acted"}[pick.state]
            raise illegal(f"{card.name} needs {any_of(pick.roles) if pick.roles else 'an ally'}{state}.")
    if card.boost:
        boost = next((choice.id for choice in _boosts(game, member)), None)
    action = card.id if card.kind == "action" else None
    return as_ruled(encounter, Declaration(member, action, target=target, ally=ally, boost=boost))


def allies_by_need(game: Game, card: Card) -> list[str]:
    """The crew, with those last who would gain nothing: at full Resolve, or unable to act."""
    encounter, restores = encounter_of(game), restores_resolve(card)

    def gains_nothing(member: str) -> bool:
        sheet = game.characters[member]
        return sheet.resolve == sheet.max_resolve if restores else member in encounter.unable

    return sorted(encounter.roles, key=gains_nothing)


def _boosts(game: Game, member: str) -> list[Choice]:
    """Scoring actions, with those first that someone else can still take."""
    encounter = encounter_of(game)
    fresh = {
        role
        for other, role in encounter.roles.items()
        if other != member and not facts.has_acted(encounter, other)
    }
    choices = [
        Choice(card.id, card.name, None, preferred=bool(fresh.intersection(card.roles or fresh)))
        for card in encounter.cards("action").values()
        if is_scoring(card) and not facts.is_out_of_reach(encounter, card)
    ]
    return sorted(choices, key=lambda choice: not choice.preferred)


def move_for(encounter: Encounter, card: Card, plan: Plan | Refusal, hidden: bool) -> Move:
    view = scene_card_view(card, encounter, hidden)
    if isinstance(plan, Refusal):
        return Move(view, None, None, plan.message)
    return Move(view, _command(plan.attempt.declaration, hidden), odds_of(plan, hidden), None)


def _command(declared: Declaration, hidden: bool) -> Declare:
    return Declare(**asdict(replace(declared, hard=False) if hidden else declared))


def dice_of(plan: Plan) -> Dice:
    return Dice(dice_count(plan.keep), plan.sides, plan.keep)


def damage_offer(encounter: Encounter, side: Side) -> DamageOffer | None:
    dice = ruleset(encounter.kind).damage if encounter.phase_of(side) == "damage" else None
    if dice is None:
        return None
    owed = side.damage_owed[0]
    return DamageOffer(owed.source, Dice(owed.dice or dice.count, dice.sides, "sum"), side.id)


def odds_of(plan: Plan, hidden: bool) -> Odds:
    notes = (
        f"{status.source}: {status.text}"
        for status in plan.statuses
        if status.rule.scores or not (status.rule.bonus or status.rule.dc)
    )
    return Odds(
        dice=dice_of(plan),
        parts=plan.parts,
        bonus=plan.bonus,
        dc_parts=() if hidden else plan.dc_parts,
        dc=None if hidden else plan.dc,
        chance=None if hidden else plan.chance,
        notes=tuple(dict.fromkeys(notes)),
    )


def try_plan(game: Game, declared: Declaration) -> Plan | Refusal:
    encounter = encounter_of(game)
    try:
        return plan_check(encounter, rules_of(encounter.kind).phases.attempt_of(game, declared))
    except Refusal as refusal:
        return refusal.with_traceback(None)


def pending_for(game: Game, declared: Declaration, hidden: bool) -> Pending:
    encounter = encounter_of(game)
    card, plan = facts.declared_card(encounter, declared), try_plan(game, declared)
    move = move_for(encounter, card, plan, hidden)
    is_tactic, character = card.kind == "tactic", game.characters.get(declared.by)
    ruling = as_ruled(encounter, Declaration(declared.by, declared.action))
    pending = Pending(
        move.card,
        None if is_tactic else _command(declared, hidden),
        move.odds,
        move.barred,
        ruled_hard=ruling.hard and not hidden,
        ruled_modifier=ruling.modifier,
    )

    def varied(field: str, values: Iterable[Value]) -> dict[Value, Plan | Refusal]:
        return {value: try_plan(game, replace(declared, **{field: value})) for value in values}

    def choice(value: str, name: str, other: Plan | Refusal) -> Choice:
        if isinstance(other, Refusal):
            return Choice(value, name, other.message)
        return Choice(value, name, None, other.bonus, None if hidden else other.chance)

    def named(field: str, actors: Iterable[str]) -> tuple[Choice, ...]:
        return tuple(choice(a, game.name_of(a), other) for a, other in varied(field, actors).items())

    if character is None:
        crews = encounter.sides if declared.target in encounter.sides else ()
        return replace(pending, targets=named("target", crews))
    if declared.by not in encounter.roles:
        return pending

    def skill_choice(skill: str, other: Plan | Refusal) -> Choice:
        preferred = _as_known(encounter, card).check != "hard" and not legality.is_unpreferred(card, skill)
        bonus = other.bonus if isinstance(other, Plan) else character.skills.get(skill)
        return replace(choice(skill, label(skill), other), bonus=bonus, preferred=preferred)

    def rank(skill: str) -> tuple[bool, tuple[int, bool]]:
        if isinstance(other := skills[skill], Plan):
            return True, _merit(encounter, other)
        return False, (character.skills.get(skill, 0), not legality.is_unpreferred(card, skill))

    skills = varied("skill", legality.candidate_skills(encounter, character, card))
    has_luck = (character.luck or declared.luck) and ruleset(encounter.kind).luck
    lucky = varied("luck", range(character.luck + 1) if has_luck else ()).values()
    return replace(
        pending,
        skills=tuple(skill_choice(skill, skills[skill]) for skill in sorted(skills, key=rank, reverse=True)),
        targets=named("target", targets_for(encounter, card.target, declared.by) if card.target else ()),
        target_optional=card.target == "optional",
        allies=named("ally", (other for other in encounter.roles if card.ally and other != declared.by)),
        boosts=tuple(_boosts(game, declared.by)) if card.boost else (),
        luck=tuple(None if hidden else other.chance for other in lucky if isinstance(other, Plan)),
    )


def leads_on(pending: Pending) -> bool:
    """Whether it can be rolled, as it is or after one change. If not, the moves are offered in its place."""
    choices = (*pending.skills, *pending.targets, *pending.allies)
    return not pending.barred or bool(pending.luck) or any(not choice.barred for choice in choices)
