"""Ship upgrades that the crew chooses to use. The others are statuses from the start."""

from msgspec.structs import replace

from ionwake_events.cards import Card
from ionwake_events.checks import Check, Declaration, Part
from ionwake_events.play_events import UpgradeUsed
from ionwake_events.sheets import Ship
from ionwake_projections.games.combat import ships
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.wording.words import any_of
from ionwake_rules.cards.causes import Cause
from ionwake_rules.cards.effects import apply_effects
from ionwake_rules.checks.legality import Attempt, ally_barred, member_barred, needs_unmet
from ionwake_rules.checks.plan import Plan, matching, plan_check
from ionwake_rules.checks.roll import roll_check
from ionwake_rules.checks.targets import target_barred
from ionwake_rules.commands import UseUpgrade
from ionwake_rules.games.combat.phases import rolls_to_come, settle
from ionwake_rules.lookups import card_of, character_of, encounter_of
from ionwake_rules.refusal import illegal, invalid
from ionwake_rules.starfinder import effective
from ionwake_rules.transaction import Transaction


def upgrade_barred(game: Game, card: Card, member: str) -> str | None:
    encounter = encounter_of(game)
    if card.use is None:
        return f"{card.name} works by itself."
    if ships.is_spent(encounter, card.id):
        return f"{card.name} has been used this {card.use.once_a}."
    if reason := member_barred(game, member) or needs_unmet(encounter, card):
        return reason
    if card.roles and encounter.roles[member] not in card.roles:
        return f"{card.name} needs {any_of(card.roles)}."
    match card.use.when:
        case "before_enemies" if encounter.phase == "crew" and not encounter.has("attacks_last"):
            return f"The enemies have rolled. Use {card.name} before they do next round."
        case "crew_phase" | "with_action" | "after_failure" if encounter.phase != "crew":
            return f"{card.name} is used while the crew acts."
        case "with_action" | "after_failure":
            check = facts.latest_check(encounter, member)
            target = check and check.declaration.target
            if not check or not target or (check.success and card.use.when == "after_failure"):
                after = "an action" if card.use.when == "with_action" else "a failed check"
                return f"{card.name} follows {after} against an enemy."
            return target_barred(game, "required", target)
    return None


def comes_too_late(encounter: Encounter, card: Card) -> bool:
    """It is for the enemies' rolls, and this round has none left. The rules allow it; no offer does."""
    return _precedes_rolls(card) and encounter.phase != "roles" and not rolls_to_come(encounter)


def too_early_warning(encounter: Encounter, card: Card) -> str | None:
    if _precedes_rolls(card) and encounter.phase == "roles":
        return "The enemies have yet to choose their tactics, and may not roll at all this round."
    return None


def _precedes_rolls(card: Card) -> bool:
    return card.use is not None and card.use.when == "before_enemies"


def use_upgrade(tx: Transaction, command: UseUpgrade) -> None:
    game, encounter = tx.game, tx.encounter
    card = card_of(encounter.deck["upgrade"], command.upgrade, "upgrade")
    side = encounter.side_of(character_of(game, command.by).id)
    if reason := upgrade_barred(game, card, command.by):
        raise illegal(reason)
    if bool(card.ally) != bool(command.ally):
        raise invalid(f"{card.name} {'needs its ally named' if card.ally else 'takes no ally'}.")
    if card.ally and command.ally:
        character_of(game, command.ally)
        if reason := ally_barred(game, card.ally, side.id, command.ally):
            raise illegal(reason)
    plan = upgrade_check(encounter, card, command.by, command.ally)
    if command.dice is not None and plan is None:
        raise invalid(f"{card.name} takes no dice.")

    tx.emit(UpgradeUsed(card.id))
    if plan:
        roll_check(tx, plan, command.dice, spends="nothing")
    else:
        check = facts.latest_check(encounter, command.by)
        picks = Declaration(command.by, target=check.declaration.target if check else None, ally=command.ally)
        apply_effects(tx, card.effects, Cause(card, picks, side.id))
    settle(tx)


def upgrade_check(encounter: Encounter, card: Card, member: str, ally: str | None) -> Plan | None:
    """The check that using it brings: a reroll, its own, or none."""
    failed, side = facts.latest_check(encounter, member), encounter.side_of(member)
    if card.use and card.use.when == "after_failure" and failed:
        return _reroll(encounter, failed)
    if card.tier_bonus is None or not isinstance(side.craft, Ship):
        return None
    own = Part(card.name, int(effective(side.craft.tier)) + card.tier_bonus)
    return plan_check(encounter, Attempt(Declaration(side.id, ally=ally), card, (own,), side.id))


def _reroll(encounter: Encounter, failed: Check) -> Plan:
    """The same sum and DC with new dice. Doublings wait for a success, so they still apply."""
    declared = failed.declaration
    card, side = encounter.cards("action")[failed.card], encounter.side_of(declared.by)
    attempt = Attempt(declared, card, (), side.id, encounter.roles.get(declared.by))
    return replace(
        plan_check(encounter, attempt),
        statuses=tuple(status for status in matching(encounter, attempt) if status.rule.doubles),
        parts=failed.parts,
        bonus=failed.total - failed.rolled,
        dc_parts=failed.dc_parts,
        dc=failed.dc,
        hard=failed.hard,
        keep=failed.keep,
        least_total=failed.total - failed.margin,
    )
