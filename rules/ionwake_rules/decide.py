"""The rules' whole interface: a state, a seat, a command and dice give events or a refusal."""

from collections.abc import Iterable, Mapping

from msgspec.structs import asdict

from ionwake_events import table_events as table
from ionwake_events.checks import Declaration
from ionwake_events.entry import Event
from ionwake_events.setups import BaseSetup
from ionwake_projections.fold import TableState
from ionwake_projections.games import name_of_game
from ionwake_rules import commands as c
from ionwake_rules.cards import tracks
from ionwake_rules.games import game_commands, own_rule, rules_of
from ionwake_rules.lookups import character_of, encounter_of, running
from ionwake_rules.refusal import forbidden, illegal
from ionwake_rules.scene import crews, outcome, pitches, rulings, series, turns
from ionwake_rules.scene.samples import start_sample
from ionwake_rules.scene.start import start
from ionwake_rules.seats import Seat
from ionwake_rules.table import adventures, broadcast, library, repairs, roster, undo
from ionwake_rules.table.permissions import authorise
from ionwake_rules.transaction import MAX_EFFECTS, Roller, Transaction


def create_table(name: str) -> tuple[Event, ...]:
    return (table.TableNamed(name),)


def join(state: TableState, name: str, keyless: Iterable[str] = ()) -> tuple[str, tuple[Event, ...]]:
    """Gives the new player's id too. `keyless` players, as after an import, leave their characters."""
    if state.game.locked:
        raise forbidden("The table is locked. Ask the GM to unlock it.")
    player = f"p{state.seq + 1}"
    gone = (table.PlayerRemoved(other) for other in keyless if other in state.game.players)
    return player, (*gone, table.PlayerNamed(player, name))


def decide(
    state: TableState,
    seat: Seat,
    command: c.Command,
    dice: Roller,
    votes: Mapping[str, int] | None = None,
    most_effects: int = MAX_EFFECTS,
) -> tuple[Event, ...]:
    """Raises Refusal. `votes` are the audience's in the open poll, by obstacle."""
    authorise(state.game, seat, command)
    if isinstance(command, c.Undo):
        return (undo.undo(state),)
    if isinstance(command, c.Redo):
        return (undo.redo(state),)
    tx = Transaction(state.game, state.seq + 1, dice, votes)
    tx.most_effects = most_effects
    carry_out(tx, seat, command)
    return tuple(tx.events)


def carry_out(play: Transaction, seat: Seat, command: c.Command) -> None:
    """Emits a command's events on `play`. A simulation can call it without keeping a log."""
    play.seat = seat
    if rule := own_rule(play.game, command):
        if not rule.after_the_end:
            running(play.game)
        rule.carry_out(play, command)
    else:
        _apply(play, seat, command)
    tracks.conclude(play)


def _apply(play: Transaction, seat: Seat, command: c.Command) -> None:
    match command:
        case c.Declare():
            turns.declare(play, Declaration(**asdict(command)), seat)
        case c.Roll(by, dice):
            turns.roll(play, by, dice)
        case c.TakeRole():
            turns.take_role(play, command)
        case c.RollOpponents():
            turns.roll_opponents(play)
        case BaseSetup():
            start(play, command)
            library.remember_craft(play, command)
        case c.StartSample(game, several):
            start_sample(play, game, several)
        case c.EndEncounter(result):
            rules_of(running(play.game).kind).phases.finish(play, result)
        case c.Correct():
            rulings.correct(play, command)
        case c.ClearStatus():
            rulings.clear_status(play, command)
        case c.MarkUnable():
            rulings.mark_unable(play, command)
        case c.ChangeCrew():
            crews.change_crew(play, command, seat)
        case c.Improvise():
            rulings.improvise(play, command)
        case c.EditOutcome():
            outcome.edit_outcome(play, command)
        case c.CountInSeries(name):
            series.count_in(play, name)
        case c.EditNotes(notes):
            encounter_of(play.game)
            play.emit(table.NotesEdited(notes))
        case c.PitchStunt():
            pitches.pitch(play, command)
        case c.DropPitch():
            pitches.drop(play, command, seat)
        case c.AcceptPitch():
            pitches.accept(play, command)
        case _ if type(command) in game_commands():
            raise illegal(f"That is not part of a {name_of_game(running(play.game).kind)}.")
        case _:
            _at_table(play, seat, command)


def _at_table(tx: Transaction, seat: Seat, command: c.Command) -> None:
    match command:
        case c.SaveCharacter(sheet):
            roster.save_character(tx, sheet, seat)
        case c.EditCharacter():
            roster.edit_character(tx, command)
        case c.RemoveCharacter(character):
            tx.emit(table.CharacterRemoved(character_of(tx.game, character).id))
            library.repair(tx)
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
        case c.LoadAdventure():
            adventures.load_adventure(tx, command)
        case c.Repair():
            repairs.repair_craft(tx, command)
        case c.Show():
            broadcast.show(tx, command)
        case c.PutAway():
            broadcast.put_away(tx)
        case c.ShowMeter(shown):
            broadcast.show_meter(tx, shown)
        case c.AllowReactions(allowed):
            tx.emit(table.ReactionsAllowed(allowed))
        case c.RevealSecrets(scene):
            broadcast.reveal_secrets(tx, scene)
        case c.CuePlayback():
            broadcast.cue_playback(tx, command)
        case _:
            raise TypeError(f"No rule for {type(command).__name__}")
