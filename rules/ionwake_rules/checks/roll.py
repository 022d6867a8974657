"""Rolls a planned check, uses up its statuses, and applies what the card says."""

from typing import Literal

from ionwake_events.basics import VEHICLE
from ionwake_events.cards import Card, Degree
from ionwake_events.checks import Check
from ionwake_events.effects import Effects, Status
from ionwake_events.play_events import CheckRolled, CounterChanged, DieRolled, ResolveOffered
from ionwake_rules.cards.causes import Cause, card_behind
from ionwake_rules.cards.effects import apply_effects
from ionwake_rules.cards.statuses import use_up
from ionwake_rules.checks.dice import Faces, check_faces
from ionwake_rules.checks.plan import Plan, value_of
from ionwake_rules.transaction import Transaction

Spends = Literal["action", "free", "nothing"]


def roll_check(tx: Transaction, plan: Plan, typed: Faces | None, spends: Spends = "action") -> Check:
    tx.spend(10, searches=8)
    attempt, declared = plan.attempt, plan.attempt.declaration
    if attempt.permit and attempt.permit.rule.action == "free":
        spends = "free"
    faces = check_faces(plan.sides, plan.keep, typed, tx.roll_die)
    check = _check(plan, faces, typed is not None, spends, foiled_by=_foil(tx, plan))
    tx.emit(CheckRolled(check))
    if declared.luck:
        left = tx.game.characters[declared.by].luck - declared.luck
        tx.emit(CounterChanged(declared.by, "luck", -declared.luck, left, attempt.card.name))

    rerolls = [status for status in plan.statuses if status.rule.reroll_hit][:1]
    if check.success and rerolls:
        use_up(tx, rerolls)
        faces = check_faces(plan.sides, plan.keep, None, tx.roll_die)
        check = _check(
            plan,
            faces,
            typed=False,
            spends="nothing",
            foiled_by=None,
            label=f", rerolled by {rerolls[0].source}",
        )
        tx.emit(CheckRolled(check))

    use_up(tx, [status for status in plan.statuses if _is_used(status, check)])
    _apply_result(tx, plan, check)
    return check


def result_effects(card: Card, success: bool, margin: int, hard: bool) -> Effects:
    def reached(degree: Degree, by: int) -> bool:
        return by >= degree.by and (hard or not degree.hard)

    if success:
        return card.great.effects if card.great and reached(card.great, margin) else card.success
    return card.botch.effects if card.botch and reached(card.botch, -margin) else card.failure


def _foil(tx: Transaction, plan: Plan) -> str | None:
    cloak = max(plan.statuses, key=lambda status: status.rule.miss_chance, default=None)
    if cloak is None or not cloak.rule.miss_chance:
        return None
    face = tx.roll_die(100)
    missed = face <= cloak.rule.miss_chance
    tx.emit(DieRolled(cloak.source, 100, face, "so the tactic fails" if missed else "which does not help"))
    return cloak.source if missed else None


def _check(
    plan: Plan, faces: Faces, typed: bool, spends: Spends, foiled_by: str | None, label: str = ""
) -> Check:
    attempt, rolled = plan.attempt, value_of(faces, plan.keep)
    margin = rolled + plan.bonus - plan.least_total
    return Check(
        declaration=attempt.declaration,
        side="opponents" if attempt.opposing else "crew",
        card=attempt.card.id,
        kind="assist" if attempt.assists else attempt.card.kind,
        card_name=attempt.card.name + label,
        sides=plan.sides,
        keep=plan.keep,
        dice=faces,
        typed=typed,
        rolled=rolled,
        parts=plan.parts,
        total=rolled + plan.bonus,
        dc_parts=plan.dc_parts,
        dc=plan.dc,
        hard=plan.hard,
        chance=plan.chance,
        success=margin >= 0 and not foiled_by,
        margin=margin,
        spends=spends,
        foiled_by=foiled_by,
        crew=None if attempt.opposing or attempt.side == VEHICLE else attempt.side,
    )


def _is_used(status: Status, check: Check) -> bool:
    return not status.rule.reroll_hit and (check.success or not status.rule.doubles)


def _apply_result(tx: Transaction, plan: Plan, check: Check) -> None:
    card, declared, side = plan.attempt.card, check.declaration, plan.attempt.side
    granted_before = tx.encounter.statuses_granted
    effects = result_effects(card, check.success, check.margin, check.hard) + card.effects
    apply_effects(tx, effects, Cause(card, declared, side, plan.statuses))
    if check.success and card.resolve and check.spends != "free":
        granted = range(granted_before + 1, tx.encounter.statuses_granted + 1)
        tx.emit(ResolveOffered(declared.by, tuple(granted)))
    # Several crews' statuses on a rival must not fire in the order in which those crews happened to play.
    shared = plan.attempt.opposing and tx.encounter.has_crews
    for status in sorted(plan.statuses, key=lambda each: each.card) if shared else plan.statuses:
        trigger = status.rule.trigger
        if trigger and trigger.on in ("any", "success" if check.success else "failure"):
            apply_effects(tx, trigger.effects, Cause(card_behind(status, card.game), declared, side))
