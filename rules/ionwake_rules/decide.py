"""The rules' whole interface: a state, a seat, a command and dice give events or a refusal."""

from collections.abc import Iterable

from msgspec.structs import asdict

from ionwake_events import table_events as table
from ionwake_events.checks import Declaration
from ionwake_events.entry import Event
from ionwake_events.setups import StartChase, StartCombat, StartRace
from ionwake_projections.fold import TableState
from ionwake_rules import commands as c
from ionwake_rules.games.combat import phases as combat
from ionwake_rules.games.combat import tactics
from ionwake_rules.games.combat.resolve import spend_resolve
from ionwake_rules.games.combat.upgrades import use_upgrade
from ionwake_rules.games.track import phases as chase
from ionwake_rules.games.track.votes import back_plan
from ionwake_rules.refusal import forbidden
from ionwake_rules.scene import rulings, turns
from ionwake_rules.scene.samples import start_sample
from ionwake_rules.scene.start import start
from ionwake_rules.seats import Seat
from ionwake_rules.table import broadcast, library, roster, undo
from ionwake_rules.table.permissions import authorise
from ionwake_rules.transaction import Roller, Transaction, character_of, running


def create_table(name: str) -> tuple[Event, ...]:
    return (table.TableNamed(name),)


def join(state: TableState, name: str, keyless: Iterable[str] = ()) -> tuple[str, tuple[Event, ...]]:
    """Gives the new player's id too. `keyless` players, as after an import, leave their characters."""
    if state.game.locked:
        raise forbidden("The table is locked. Ask the GM to unlock it.")
    player = f"p{state.seq + 1}"
    gone = (table.PlayerRemoved(other) for other in keyless if other in state.game.players)
    return player, (*gone, table.PlayerNamed(player, name))


def decide(state: TableState, seat: Seat, command: c.Command, dice: Roller) -> tuple[Event, ...]:
    """Raises Refusal."""
    authorise(state.game, seat, command)
    if isinstance(command, c.Undo):
        return (undo.undo(state),)
    if isinstance(command, c.Redo):
        return (undo.redo(state),)
    tx = Transaction(state.game, state.seq + 1, dice)
    carry_out(tx, seat, command)
    return tuple(tx.events)


def carry_out(play: Transaction, seat: Seat, command: c.Command) -> None:
    """Emits a command's events on `play`. A simulation can call it without keeping a log."""
    match command:
        case c.Declare():
            turns.declare(play, Declaration(**asdict(command)), seat)
        case c.Roll(by, dice):
            turns.roll(play, by, dice)
        case c.TakeRole():
            turns.take_role(play, command)
        case c.RollOpponents():
            turns.roll_opponents(play)
        case c.PresentObstacle() | c.DrawObstacle() | c.Pass() | c.BackPlan():
            running(play.game, "chase", "race")
            _in_chase(play, command)
        case c.ChooseTactics() | c.Foretell() | c.SpendResolve() | c.UseUpgrade() | c.EndRound():
            running(play.game, "combat")
            _in_combat(play, command)
        case StartChase() | StartRace() | StartCombat():
            start(play, command)
            library.remember_craft(play, command)
        case c.StartSample(game):
            start_sample(play, game)
        case c.EndEncounter(result):
            turns.procedure_of(running(play.game)).finish(play, result)
        case c.Correct():
            rulings.correct(play, command)
        case c.ClearStatus():
            rulings.clear_status(play, command)
        case c.MarkUnable():
            rulings.mark_unable(play, command)
        case c.ChangeCrew():
            rulings.change_crew(play, command)
        case c.Improvise():
            rulings.improvise(play, command)
        case c.AddEnemy():
            rulings.add_enemy(play, command)
        case c.RemoveEnemy():
            rulings.remove_enemy(play, command)
        case c.EditOutcome():
            rulings.edit_outcome(play, command)
        case _:
            _at_table(play, seat, command)


def _in_chase(tx: Transaction, command: c.Command) -> None:
    match command:
        case c.PresentObstacle(obstacle, hard):
            chase.present_obstacle(tx, obstacle, hard)
        case c.DrawObstacle(hard):
            chase.draw_obstacle(tx, hard)
        case c.Pass():
            chase.skip(tx)
        case c.BackPlan():
            back_plan(tx, command)


def _in_combat(tx: Transaction, command: c.Command) -> None:
    match command:
        case c.ChooseTactics(choices):
            tactics.choose_tactics(tx, choices)
        case c.Foretell():
            tactics.foretell(tx, command)
        case c.EndRound():
            combat.end_round(tx)
        case c.SpendResolve():
            spend_resolve(tx, command)
            combat.settle(tx)
        case c.UseUpgrade():
            use_upgrade(tx, command)
            combat.settle(tx)


def _at_table(tx: Transaction, seat: Seat, command: c.Command) -> None:
    match command:
        case c.SaveCharacter(sheet):
            roster.save_character(tx, sheet, seat)
        case c.EditCharacter():
            roster.edit_character(tx, command)
        case c.RemoveCharacter(character):
            tx.emit(table.CharacterRemoved(character_of(tx.game, character).id))
            library.mend(tx)
        case c.ClaimCharacter(character):
            roster.claim_character(tx, character, seat)
        case c.AssignCharacter():
            roster.assign_character(tx, command)
        case c.Restore():
            roster.restore(tx, command)
        case c.RenamePlayer(player, name):
            tx.emit(table.PlayerNamed(roster.player_of(tx.game, player), name))
        case c.RemovePlayer(player):
            tx.emit(table.PlayerRemoved(roster.player_of(tx.game, player)))
        case c.RenameTable(name):
            tx.emit(table.TableNamed(name))
        case c.LockTable(locked):
            tx.emit(table.TableLocked(locked))
        case c.SaveContent():
            library.save_content(tx, command)
        case c.PrepareScene():
            library.prepare_scene(tx, command)
        case c.RemoveContent(key):
            library.remove_content(tx, key)
        case c.ShowMeter(shown):
            broadcast.show_meter(tx, shown)
        case c.RevealSecrets(scene):
            broadcast.reveal_secrets(tx, scene)
        case c.CuePlayback():
            broadcast.cue_playback(tx, command)
        case _:
            raise TypeError(f"No rule for {type(command).__name__}")
