"""One member's help for the check that a crewmate has declared."""

from msgspec.structs import replace

from ionwake_events.basics import Phase
from ionwake_events.cards import Card
from ionwake_events.checks import Declaration
from ionwake_events.play_events import Assisted
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game
from ionwake_rules.checks import legality
from ionwake_rules.checks.plan import Plan, plan_check
from ionwake_rules.checks.roll import roll_check
from ionwake_rules.commands import Assist
from ionwake_rules.lookups import character_of, encounter_of
from ionwake_rules.refusal import Refusal, illegal, invalid
from ionwake_rules.scene.turns import about_to_roll
from ionwake_rules.transaction import Transaction


def assist(tx: Transaction, command: Assist) -> None:
    encounter, helper = tx.encounter, character_of(tx.game, command.by)
    if not tx.ruleset.knows(command.skill):
        raise invalid(f"“{command.skill}” is not a skill in a {encounter.kind}.")
    if reason := assist_barred(tx.game, helper.id):
        raise illegal(reason)
    side = encounter.side_of(helper.id)
    check = roll_check(tx, _plan(tx.game, helper.id, command.skill), command.dice)
    phase: Phase = "obstacle" if encounter.phase_of(side) == "obstacle" else "action"
    tx.emit(Assisted(side.id, phase, helper.id, tx.ruleset.assist_bonus * check.success))


def assist_barred(game: Game, member: str) -> str | None:
    encounter, name = encounter_of(game), game.name_of(member)
    side = encounter.side_of(member)
    if not encounter.has("assists"):
        return "This scene is played without assists."
    if reason := legality.member_barred(game, member):
        return reason
    if facts.has_acted(encounter, member):
        return f"{name} has rolled in this round."
    if earlier := encounter.assist_of(side):
        return f"{game.name_of(earlier.by)} has assisted, and a check gets one assist."
    if about_to_roll(game, encounter, side) in (None, member):
        return f"No crewmate of {name} has a check waiting."
    return None


def best_assist(game: Game, member: str) -> Plan | None:
    """With their best skill, whether or not there is a check to help. None if they are not trained."""
    plans = []
    for skill in legality.role_of(encounter_of(game), member).skills:
        try:
            plans.append(_plan(game, member, skill))
        except Refusal:
            continue
    return max(plans, key=lambda plan: plan.bonus, default=None)


def _plan(game: Game, member: str, skill: str) -> Plan:
    encounter, character = encounter_of(game), game.characters[member]
    card = Card(id="assist", name="Assist", game=encounter.kind, kind="action")
    if reason := legality.skill_barred(encounter, character, card, skill):
        raise illegal(reason)
    bare = _without_statuses(encounter)
    attempt = legality.allowed_attempt(bare, character, card, Declaration(member, skill=skill))
    return plan_check(bare, replace(attempt, assists=True))


def _without_statuses(encounter: Encounter) -> Encounter:
    """Nothing applies to an assist, and so it uses nothing up."""
    return replace(encounter, statuses=(), round=replace(encounter.round, assists={}))
