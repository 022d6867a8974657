"""Roles, declarations and rolls: what all three games share."""

from contextlib import suppress
from typing import Protocol

from msgspec.structs import replace

from ionwake_events.basics import VEHICLE, Phase, Result
from ionwake_events.checks import Declaration
from ionwake_events.play_events import Declared, RoleTaken
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.wording.words import listed, plain
from ionwake_rules.checks.dice import Faces
from ionwake_rules.checks.legality import Attempt
from ionwake_rules.checks.plan import plan_check
from ionwake_rules.checks.roll import roll_check
from ionwake_rules.commands import TakeRole
from ionwake_rules.games.combat import phases as combat
from ionwake_rules.games.ruleset import Role
from ionwake_rules.games.track import phases as chase
from ionwake_rules.refusal import Refusal, illegal, invalid
from ionwake_rules.seats import GM, Seat
from ionwake_rules.transaction import Transaction, character_of, encounter_of, require_phase, running

OPPOSING_PHASES: tuple[Phase, ...] = ("rivals", "tactics", "attacks")


class Procedure(Protocol):
    """A module that owns a game's phases."""

    def attempt_of(self, game: Game, declared: Declaration) -> Attempt: ...
    def after_check(self, tx: Transaction) -> None: ...
    def settle(self, tx: Transaction) -> None: ...
    def finish(self, tx: Transaction, ruled: Result) -> None: ...
    def opponents_to_roll(self, encounter: Encounter) -> list[str]: ...
    def opponent_declaration(self, encounter: Encounter, opponent: str, /) -> Declaration: ...


def procedure_of(encounter: Encounter) -> Procedure:
    if encounter.kind == "combat":
        return combat
    return chase


def seat_holder(encounter: Encounter, role: Role, member: str) -> str | None:
    """Whoever else sits in a single seat."""
    holders = (other for other, held in encounter.roles.items() if held == role.id and other != member)
    return next(holders, None) if role.single else None


def take_role(tx: Transaction, command: TakeRole) -> None:
    encounter, character = running(tx.game), character_of(tx.game, command.character)
    role = tx.rules.role(command.role)
    if command.role and not role:
        known = listed((role.id for role in tx.rules.roles), "or")
        raise invalid(f"There is no role “{command.role}” in a {encounter.kind}. Choose {known}.")
    require_phase(encounter, "roles")
    if character.id not in encounter.crew:
        raise illegal(f"{character.name} is not in this scene's crew.")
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
    ruling = seat.audience == "gm"
    attempt = procedure_of(encounter).attempt_of(
        tx.game, declared if ruling else as_ruled(encounter, declared)
    )
    alone = encounter.kind != "combat" and not attempt.opposing
    tx.emit(Declared(attempt.declaration, alone, ruling))


def rollable(game: Game, by: str) -> Declaration | None:
    """Their waiting declaration, unless it has become illegal."""
    encounter = encounter_of(game)
    if declared := encounter.round.declarations.get(by):
        with suppress(Refusal):
            procedure_of(encounter).attempt_of(game, declared)
            return declared
    return None


def roll(tx: Transaction, by: str, typed: Faces | None) -> None:
    encounter = running(tx.game)
    if by == VEHICLE:
        chase.roll_damage(tx, typed)
        return
    _check_actor(tx.game, encounter, by)
    declared = encounter.round.declarations.get(by)
    if declared is None and encounter.kind == "combat" and by in encounter.opponents:
        declared = Declaration(by)
    if declared is None:
        raise illegal(f"{tx.game.name_of(by)} has no declared check to roll.")
    check(tx, declared, typed)


def roll_opponents(tx: Transaction) -> None:
    encounter = running(tx.game)
    procedure, now = procedure_of(encounter), (encounter.round.number, encounter.phase)
    if encounter.phase not in OPPOSING_PHASES:
        raise illegal("No opponent has a check to roll now.")
    while (encounter.round.number, encounter.phase) == now:
        if waiting := procedure.opponents_to_roll(encounter):
            by = waiting[0]
            check(tx, rollable(tx.game, by) or procedure.opponent_declaration(encounter, by))
        else:
            # A stored table may stand at the turn of a rival that has no card left.
            procedure.settle(tx)
        encounter = tx.encounter


def check(tx: Transaction, declared: Declaration, typed: Faces | None = None) -> None:
    procedure = procedure_of(tx.encounter)
    roll_check(tx, plan_check(tx.encounter, procedure.attempt_of(tx.game, declared)), typed)
    procedure.after_check(tx)


def _check_actor(game: Game, encounter: Encounter, by: str) -> None:
    if by not in encounter.opponents:
        character_of(game, by)
