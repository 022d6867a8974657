"""Roles, declarations and rolls: what every game shares."""

from contextlib import suppress

from msgspec.structs import replace

from ionwake_events.basics import VEHICLE
from ionwake_events.checks import Declaration
from ionwake_events.play_events import Declared, RoleTaken
from ionwake_projections.games import name_of_game
from ionwake_projections.state.model import Encounter, Game, Side
from ionwake_projections.wording.words import listed, plain
from ionwake_rules.checks.dice import Faces
from ionwake_rules.checks.plan import plan_check
from ionwake_rules.checks.roll import roll_check
from ionwake_rules.commands import TakeRole
from ionwake_rules.games import rules_of
from ionwake_rules.games.ruleset import Role
from ionwake_rules.lookups import character_of, encounter_of, require_aboard, require_phase, running
from ionwake_rules.refusal import Refusal, illegal, invalid
from ionwake_rules.seats import GM, Seat
from ionwake_rules.transaction import Transaction


def seat_holder(encounter: Encounter, role: Role, member: str) -> str | None:
    """Whoever else of their side sits in a single seat."""
    others = encounter.side_of(member).members if role.single else ()
    return next(
        (other for other in others if other != member and encounter.roles.get(other) == role.id), None
    )


def take_role(tx: Transaction, command: TakeRole) -> None:
    encounter, character = running(tx.game), character_of(tx.game, command.character)
    role = tx.ruleset.role(command.role)
    if not tx.ruleset.roles:
        raise invalid(f"A {name_of_game(encounter.kind)} has no roles.")
    if command.role and not role:
        known = listed((role.id for role in tx.ruleset.roles), "or")
        raise invalid(f"There is no role “{command.role}” in a {encounter.kind}. Choose {known}.")
    require_phase(encounter, "roles")
    require_aboard(encounter, character)
    holder = role and seat_holder(encounter, role, character.id)
    if role and holder and not command.swap and holder not in encounter.unable:
        raise illegal(f"{tx.game.name_of(holder)} is the {plain(role.id)}, and there is only one seat.")
    tx.emit(RoleTaken(character.id, command.role))
    if holder:
        tx.emit(RoleTaken(holder, encounter.roles.get(character.id) if command.swap else None))


def as_ruled(encounter: Encounter, declared: Declaration) -> Declaration:
    """With whatever the GM has ruled for this check, which only she can take away."""
    ruling = encounter.round.rulings.get((declared.by, declared.action))
    if ruling is None:
        return declared
    return replace(declared, hard=declared.hard or ruling.hard, modifier=declared.modifier or ruling.modifier)


def declare(tx: Transaction, declared: Declaration, seat: Seat = GM) -> None:
    encounter = running(tx.game)
    _check_actor(tx.game, encounter, declared.by)
    if declared.dc:
        raise invalid(f"A declaration in a {name_of_game(encounter.kind)} takes no DC. Improvise a card.")
    ruling = seat.audience == "gm"
    attempt = tx.rules.phases.attempt_of(tx.game, declared if ruling else as_ruled(encounter, declared))
    alone = tx.rules.phases.shares_declaration and not attempt.opposing
    tx.emit(Declared(attempt.declaration, alone, ruling))


def waiting_declaration(encounter: Encounter, by: str) -> Declaration | None:
    phases, declared = rules_of(encounter.kind).phases, encounter.round.declarations.get(by)
    if declared is None and by in encounter.opponents and not phases.opponents_declare:
        return phases.opponent_declaration(encounter, by)
    return declared


def rollable(game: Game, by: str) -> Declaration | None:
    """Their waiting declaration, unless it has become illegal."""
    encounter = encounter_of(game)
    if declared := encounter.round.declarations.get(by):
        with suppress(Refusal):
            rules_of(encounter.kind).phases.attempt_of(game, declared)
            return declared
    return None


def about_to_roll(game: Game, encounter: Encounter, side: Side) -> str | None:
    """Whoever has the side's one declaration, in a game where it has only one."""
    declared = encounter.round.declarations if rules_of(encounter.kind).phases.shares_declaration else ()
    return next((by for by in declared if by in side.members and rollable(game, by)), None)


def roll(tx: Transaction, by: str, typed: Faces | None) -> None:
    encounter = running(tx.game)
    if side := encounter.sides.get(by):
        tx.rules.counters.roll_damage(tx, side, typed)
        return
    _check_actor(tx.game, encounter, by)
    declared = waiting_declaration(encounter, by)
    if declared is None:
        raise illegal(f"{tx.game.name_of(by)} has no declared check to roll.")
    check(tx, declared, typed)


def roll_opponents(tx: Transaction) -> None:
    encounter = running(tx.game)
    phases, now = tx.rules.phases, (encounter.round.number, encounter.phase)
    if not tx.ruleset.phase(encounter.phase).opposing:
        raise illegal("No opponent has a check to roll now.")
    while (encounter.round.number, encounter.phase) == now:
        if waiting := phases.opponents_to_roll(encounter):
            by = waiting[0]
            check(tx, rollable(tx.game, by) or phases.opponent_declaration(encounter, by))
        else:
            # A stored table may stand at the turn of a rival that has no card left.
            phases.settle(tx)
        encounter = tx.encounter


def check(tx: Transaction, declared: Declaration, typed: Faces | None = None) -> None:
    phases = tx.rules.phases
    roll_check(tx, plan_check(tx.encounter, phases.attempt_of(tx.game, declared)), typed)
    phases.after_check(tx)


def _check_actor(game: Game, encounter: Encounter, by: str) -> None:
    if encounter.has_crews and (by == VEHICLE or by in encounter.sides):
        raise invalid("A check is by a character, and damage is by the id of the crew that takes it.")
    if by not in encounter.opponents:
        character_of(game, by)
