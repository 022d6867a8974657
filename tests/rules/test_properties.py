"""What holds for any play of any game."""

from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ionwake_events.entry import Entry, decode_entry
from ionwake_projections.fold import EMPTY, fold
from ionwake_projections.journal.entries import recent_journal
from ionwake_projections.state.evolve import evolve
from ionwake_projections.state.model import Game
from ionwake_rules.commands import Command
from ionwake_rules.decide import decide
from ionwake_rules.seats import GM
from tests.rules.random_play import GAMES, offered_commands, opening_commands, pick_command
from tests.rules.serverless import Table

seeds = given(seed=st.integers(0, 2**32))
quickly = settings(max_examples=6, deadline=None, derandomize=True, database=None)
every_game = pytest.mark.parametrize("game", GAMES)


def random_play(game, seed, steps=120):
    """Yields the table before each command, with that command."""
    random, table = Random(seed), Table(seed)
    for command in opening_commands(game, random):
        table.send(command)
    table.player = table.join("Sam")
    table.do("claim_character", table.player, character="c0")
    for _ in range(steps):
        command = pick_command(table.offers(), random)
        if command is None:
            return
        if random.random() < 0.05:
            command = {"type": "save_character", "character": {"id": "c1", "name": "Edited", "resolve": 2}}
        yield table, command
        table.send(command)


@every_game
@quickly
@seeds
def test_every_offered_command_is_accepted(game, seed):
    for table, _ in random_play(game, seed):
        for seat in (GM, table.player):
            for _, command in offered_commands(table.offers(seat)):
                assert decide(table.state, seat, msgspec.convert(command, Command), lambda sides: 1)


@every_game
@quickly
@seeds
def test_the_state_is_the_fold_of_the_entries_that_stand(game, seed):
    *_, (table, _) = random_play(game, seed)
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


@every_game
@quickly
@seeds
def test_undo_gives_back_the_game_before_and_redo_the_one_after(game, seed):
    def after(state, command):
        events = decide(state, GM, msgspec.convert(command, Command), lambda sides: sides)
        return fold(state, Entry(seq=state.seq + 1, at=0, actor="gm", command_id=None, events=events))

    for table, command in random_play(game, seed):
        if command["type"] not in ("undo", "redo", "save_character"):
            played = after(table.state, command)
            undone = after(played, {"type": "undo"})
            assert undone.game == table.state.game
            assert after(undone, {"type": "redo"}).game == played.game


@every_game
@quickly
@seeds
def test_a_roll_has_the_sum_and_the_odds_that_were_shown(game, seed):
    for table, command in random_play(game, seed):
        if command["type"] == "roll" and command["by"] != "vehicle":
            shown = table.turn(command["by"]).pending.odds
            events = decide(table.state, GM, msgspec.convert(command, Command), lambda sides: sides // 2)
            check = next(event.check for event in events if hasattr(event, "check"))
            assert (check.parts, check.dc, check.chance) == (shown.parts, shown.dc, shown.chance)
            assert check.total == check.rolled + sum(part.amount for part in check.parts)
            assert check.dc == sum(part.amount for part in check.dc_parts)
