"""What holds for any play of any game."""

import msgspec

from ionwake_events.entry import Entry, decode_entry
from ionwake_projections.fold import EMPTY, fold
from ionwake_projections.journal.entries import recent_journal
from ionwake_projections.state.evolve import evolve
from ionwake_projections.state.model import Game
from ionwake_rules.commands import Command
from ionwake_rules.decide import decide
from ionwake_rules.odds.essentials import essentials
from ionwake_rules.seats import GM
from tests.rules.chosen_play import PlayedTable, for_any_game, replay
from tests.rules.odds.reckoning import simulated
from tests.rules.random_play import interruptions, offered_commands


def sheet_edits(table, random):
    return [{"type": "save_character", "character": {"id": "c1", "name": "Edited", "resolve": 2}}]


def before_each(steps):
    """Yields the table before each command of a scene, with that command."""
    table = PlayedTable()
    for command, faces in steps:
        if table.state.game.encounter:
            yield table, command
        table.play(command, faces)


@for_any_game(8, upsets=sheet_edits)
def test_every_offered_command_is_accepted(steps):
    for table in replay(steps):
        for seat in (GM, table.player):
            for _, command in offered_commands(table.offers(seat)):
                assert decide(table.state, seat, msgspec.convert(command, Command), lambda sides: 1)


@for_any_game(12, upsets=sheet_edits)
def test_the_state_is_the_fold_of_the_entries_that_stand(steps):
    *_, table = replay(steps)
    entries = [decode_entry(stored) for stored in table.log]
    undone = set()
    for entry in entries:
        if entry.kind in ("undo", "redo"):
            undone ^= {entry.events[0].seq}
    standing = Game()
    for entry in entries:
        if entry.kind in ("play", "table") and entry.seq not in undone:
            for event in entry.events:
                standing = evolve(standing, event, entry.seq, entry.at)
    assert standing == table.state.game

    refolded = EMPTY
    for entry in entries:
        refolded = fold(refolded, entry)
    assert refolded.game == table.state.game
    assert recent_journal(refolded, "gm") == recent_journal(table.state, "gm")


@for_any_game(12, upsets=sheet_edits)
def test_undo_gives_back_the_game_before_and_redo_the_one_after(steps):
    def after(state, command):
        events = decide(state, GM, msgspec.convert(command, Command), lambda sides: sides)
        return fold(state, Entry(seq=state.seq + 1, at=0, actor="gm", command_id=None, events=events))

    for table, command in before_each(steps):
        if command["type"] not in ("undo", "redo", "save_character", "claim_character"):
            played = after(table.state, command)
            undone = after(played, {"type": "undo"})
            assert undone.game == table.state.game
            assert after(undone, {"type": "redo"}).game == played.game


@for_any_game(12)
def test_a_roll_has_the_sum_and_the_odds_that_were_shown(steps):
    for table, command in before_each(steps):
        if command["type"] == "roll" and command["by"] not in table.state.game.encounter.sides:
            shown = table.turn(command["by"]).pending.odds
            events = decide(table.state, GM, msgspec.convert(command, Command), lambda sides: sides // 2)
            check = next(event.check for event in events if hasattr(event, "check"))
            assert (check.parts, check.dc, check.chance) == (shown.parts, shown.dc, shown.chance)
            assert check.total == check.rolled + sum(part.amount for part in check.parts)
            assert check.dc == sum(part.amount for part in check.dc_parts)


@for_any_game(3, upsets=interruptions)
def test_a_forecast_can_play_on_from_any_moment(steps):
    for table in replay(steps):
        scene = table.state.game.encounter
        if table.state.seq % 4 == 0 and not scene.outcome and scene.crew:
            assert simulated(essentials(table.state.game), 1, draws=True).games == 1
