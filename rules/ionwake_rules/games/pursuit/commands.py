"""The turns of a second-edition chase, and what each goes by."""

from msgspec.structs import asdict

from ionwake_events import play_events as play
from ionwake_events.checks import Declaration
from ionwake_projections.games.pursuit.state import cleared_of, obstacle_of, progress_of, yet_to_act
from ionwake_projections.state.model import Encounter
from ionwake_projections.wording.words import few_names
from ionwake_rules import commands as c
from ionwake_rules.games.interface import CommandRule
from ionwake_rules.games.pursuit import checks, phases
from ionwake_rules.games.pursuit.numbers import NUMBERS
from ionwake_rules.games.pursuit.rerolls import reroll
from ionwake_rules.games.pursuit.setup import average_dc
from ionwake_rules.refusal import illegal, invalid
from ionwake_rules.scene.crews import change_crew
from ionwake_rules.scene.pitches import waiting_pitch
from ionwake_rules.table.staleness import Premises, crew_premises, this_round
from ionwake_rules.transaction import Transaction


def _declare(tx: Transaction, command: c.Declare) -> None:
    declared, ruling = Declaration(**asdict(command)), tx.seat.audience == "gm"
    declared = declared if ruling else checks.as_ruled(tx.encounter, declared)
    checks.require_allowed(tx.game, declared)
    tx.emit(play.Declared(declared, alone=False, ruling=ruling))


def _roll(tx: Transaction, command: c.Roll) -> None:
    checks.require_able(tx.game, command.by)
    declared = tx.encounter.round.declarations.get(command.by)
    if declared is None:
        raise illegal(f"{tx.game.name_of(command.by)} has no declared check to roll.")
    checks.roll_approach(tx, checks.approach_of(tx.game, declared), command.dice)


def spend_turn(tx: Transaction, by: str, points: int) -> None:
    checks.require_turn(tx.game, by)
    tx.emit(play.TurnSpent(by, points))
    phases.score(tx, points, "help" if points > 0 else "a pass")
    phases.settle(tx)


def _pass(tx: Transaction, command: c.Pass) -> None:
    if command.by is None or command.crew:
        raise invalid("In a 2e chase one character passes. Name them in “by”.")
    spend_turn(tx, command.by, NUMBERS.pass_points)


def _accept_pitch(tx: Transaction, command: c.AcceptPitch) -> None:
    """It is declared for them at the GM's DC, and counts as any other approach does."""
    pitch, obstacle = waiting_pitch(tx.game, command.character), obstacle_of(tx.encounter)
    if command.hard or command.success is not None or command.failure:
        raise invalid("A stunt in a 2e chase takes only a skill and a DC.")
    dc = command.dc or obstacle.checks.get(command.skill) or average_dc([obstacle])
    declared = Declaration(pitch.character, skill=command.skill, note=pitch.text, dc=dc)
    checks.require_allowed(tx.game, declared)
    tx.emit(play.PitchAccepted(pitch.character))
    tx.emit(play.Declared(declared, alone=False, ruling=True))


def _change_crew(tx: Transaction, command: c.ChangeCrew) -> None:
    change_crew(tx, command, tx.seat)
    phases.settle(tx)


def _end_round(tx: Transaction, _command: c.EndRound) -> None:
    """For when the last one yet to act has been removed from the table."""
    if waiting := yet_to_act(tx.encounter):
        names = few_names(map(tx.game.name_of, waiting))
        raise illegal(f"The round ends by itself, after a turn or a pass for {names}.")
    if not tx.encounter.crew:
        raise illegal("The crew is empty.")
    phases.end_round(tx)


def _same_obstacle(encounter: Encounter, _command: object = None) -> Premises:
    return {"the crew came to another obstacle": cleared_of(encounter)}


def _same_turn(encounter: Encounter, by: str | None) -> Premises:
    taken: Premises = {"that turn was taken": by in yet_to_act(encounter)}
    return taken | _same_obstacle(encounter) | this_round(encounter)


def _same_declaration(encounter: Encounter, command: c.Declare | c.Roll | c.Pass | c.Award) -> Premises:
    declared = encounter.round.declarations.get(command.by or "")
    return _same_turn(encounter, command.by) | {"the declaration changed": declared}


def _same_pitch(encounter: Encounter, command: c.AcceptPitch) -> Premises:
    return {"that pitch changed": encounter.pitches.get(command.character)} | _same_obstacle(encounter)


def _same_roll(encounter: Encounter, _command: c.Reroll) -> Premises:
    bookmark = progress_of(encounter).bookmark
    return {"play moved on": bookmark and bookmark.seq}


COMMANDS: dict[type, CommandRule] = {
    c.Declare: CommandRule(_declare, _same_declaration),
    c.Roll: CommandRule(_roll, _same_declaration),
    c.Pass: CommandRule(_pass, _same_declaration, lambda command: command.by),
    c.Award: CommandRule(lambda tx, award: spend_turn(tx, award.by, award.points), _same_declaration),
    c.ClearObstacle: CommandRule(lambda tx, _command: phases.clear_obstacle(tx), _same_obstacle),
    c.Reroll: CommandRule(reroll, _same_roll, lambda command: command.by, after_the_end=True),
    c.AcceptPitch: CommandRule(_accept_pitch, _same_pitch),
    c.ChangeCrew: CommandRule(_change_crew, lambda scene, change: crew_premises(scene, change.character)),
    c.EndRound: CommandRule(_end_round, lambda encounter, _command: this_round(encounter)),
}
