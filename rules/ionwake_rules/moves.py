"""The cards that a character could declare, and the other choices for a waiting declaration."""

from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec.structs import astuple, replace

from ionwake_events.cards import Card
from ionwake_events.checks import Declaration
from ionwake_projections import facts
from ionwake_projections.card_wording import card_view
from ionwake_projections.state import Game
from ionwake_projections.words import any_of, label
from ionwake_rules import attempts
from ionwake_rules.commands import Declare
from ionwake_rules.dice import dice_count
from ionwake_rules.offers import Choice, Dice, Move, Odds, Pending
from ionwake_rules.planning import Plan, plan_check
from ionwake_rules.play import encounter_of
from ionwake_rules.refusal import Refusal, illegal
from ionwake_rules.rulesets import ruleset
from ionwake_rules.traits import is_scoring, restores_resolve
from ionwake_rules.turns import procedure_of


def plan_with_best_skill(game: Game, card: Card, declared: Declaration) -> Plan:
    """For a card and picks known to be legal. The choice depends on no base DC, which may be secret."""
    encounter, character = encounter_of(game), game.characters[declared.by]
    listed = list(attempts.candidate_skills(encounter, character, card))
    if len(listed) > 4:
        # A combat allows some twenty skills, so only the likeliest four are planned in full.
        listed.sort(
            key=lambda skill: 5 * attempts.is_unpreferred(card, skill) - character.skills.get(skill, 0)
        )
    legal = (skill for skill in listed if not attempts.skill_barred(encounter, character, card, skill))
    plans = [
        plan_check(
            encounter, attempts.allowed_attempt(encounter, character, card, replace(declared, skill=skill))
        )
        for skill in islice(legal, 4)
    ]
    if not plans:
        raise illegal(attempts.skill_barred(encounter, character, card, listed[0]) or "")
    return max(plans, key=lambda plan: plan.bonus - plan.dc)


def first_picks(game: Game, member: str, card: Card, wanted: Iterable[str | None] = ()) -> Declaration:
    """The first legal ones, whatever the enemies' secret counters. Any `wanted` targets go first."""
    encounter = encounter_of(game)
    target = ally = boost = None
    if card.target:
        # The crew's latest target comes first, since successes only count when they pile up.
        recent = (
            check.declaration.target for check in reversed(encounter.previous_checks + encounter.round.checks)
        )
        targets = (*filter(None, wanted or recent), *encounter.opponents)
        target = next((t for t in targets if not attempts.target_barred(game, card.target, t)), None)
        if target is None and card.target != "optional":
            raise illegal(
                "No enemy is in cover." if card.target == "in_cover" else "Every enemy is in cover."
            )
    if pick := card.ally:
        allies = allies_by_need(game, card)
        ally = next((a for a in allies if not attempts.ally_barred(game, pick, member, a)), None)
        if ally is None:
            state = {"any": "", "fresh": " who has yet to act", "acted": " who has acted"}[pick.state]
            raise illegal(f"{card.name} needs {any_of(pick.roles) if pick.roles else 'an ally'}{state}.")
    if card.boost:
        boost = next((choice.id for choice in _boosts(game, member)), None)
    return Declaration(
        member, card.id if card.kind == "action" else None, target=target, ally=ally, boost=boost
    )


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
        if is_scoring(card)
    ]
    return sorted(choices, key=lambda choice: not choice.preferred)


def move_for(card: Card, plan: Plan | Refusal, hidden: bool) -> Move:
    if isinstance(plan, Refusal):
        return Move(card_view(card), None, None, plan.message)
    return Move(card_view(card), Declare(*astuple(plan.attempt.declaration)), odds_of(plan, hidden), None)


def dice_of(plan: Plan) -> Dice:
    return Dice(dice_count(plan.keep), plan.sides, plan.keep)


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
        return plan_check(encounter, procedure_of(encounter).attempt_of(game, declared))
    except Refusal as refusal:
        return refusal.with_traceback(None)


def pending_for(game: Game, declared: Declaration, hidden: bool) -> Pending:
    encounter = encounter_of(game)
    card, plan = facts.declared_card(encounter, declared), try_plan(game, declared)
    move = move_for(card, plan, hidden)
    is_tactic, character = card.kind == "tactic", game.characters.get(declared.by)
    pending = Pending(move.card, None if is_tactic else Declare(*astuple(declared)), move.odds, move.barred)
    if character is None or declared.by not in encounter.roles:
        return pending

    def choices(field: str, names: dict[str, str]) -> Iterator[Choice]:
        for value, name in names.items():
            other = try_plan(game, replace(declared, **{field: value}))
            preferred = field == "skill" and card.check != "hard" and not attempts.is_unpreferred(card, value)
            if isinstance(other, Refusal):
                total = character.skills.get(value) if field == "skill" else None
                yield Choice(value, name, other.message, total, None, preferred)
            else:
                yield Choice(value, name, None, other.bonus, None if hidden else other.chance, preferred)

    skills = choices("skill", {s: label(s) for s in attempts.candidate_skills(encounter, character, card)})
    targets = {enemy.id: enemy.name for enemy in facts.still_in(encounter)} if card.target else {}
    allies = (
        {other: game.name_of(other) for other in encounter.roles if other != declared.by} if card.ally else {}
    )
    spendable = range(character.luck + 1) if character.luck and ruleset(encounter.kind).luck else ()
    lucky = (try_plan(game, replace(declared, luck=luck)) for luck in spendable)
    return replace(
        pending,
        skills=tuple(
            sorted(
                skills, key=lambda skill: (bool(skill.barred), 5 * (not skill.preferred) - (skill.bonus or 0))
            )
        ),
        targets=tuple(choices("target", targets)),
        target_optional=card.target == "optional",
        allies=tuple(choices("ally", allies)),
        boosts=tuple(_boosts(game, declared.by)) if card.boost else (),
        luck=tuple(None if hidden or isinstance(other, Refusal) else other.chance for other in lucky),
    )
