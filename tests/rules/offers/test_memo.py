"""Offers that are carried from state to state are those that would be worked out afresh."""

from contextlib import suppress
from random import Random

import pytest

from ionwake_rules.offers.build import OfferBuilder
from ionwake_rules.offers.memo import Memo
from ionwake_rules.refusal import Refusal
from ionwake_rules.seats import GM
from tests.rules.random_play import GAMES, interruptions, opening_commands, pick_command
from tests.rules.serverless import Table


def assert_same(table, memo, seats):
    carried = OfferBuilder(table.state, memo)
    for seat in seats:
        assert carried.to(seat) == table.offers(seat)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", GAMES)
def test_carried_offers_equal_fresh_ones(game, seed):
    random, table, memo = Random(seed), Table(seed), Memo()
    player = table.join("Sam")
    for scene in range(2):
        for command in opening_commands(game, random):
            table.send(command)
        if not scene:
            table.do("claim_character", player, character="c0")
        for _ in range(100):
            if (command := pick_command(table.offers(), random)) is None:
                break
            with suppress(Refusal):
                table.send(random.choice(interruptions(table, random)) if random.random() < 0.3 else command)
            # A process that catches up shows only the last of several states.
            if random.random() < 0.8:
                assert_same(table, memo, (GM, player))
        with suppress(Refusal):
            table.do("end_encounter", result="failure")


def started(game):
    table, memo = Table().do("start_sample", game=game), Memo()
    assert_same(table, memo, [GM])
    return table, memo


def test_an_obstacle_presented_again_as_hard_has_new_odds():
    table, memo = started("chase")
    table.do("pass").do("pass")
    for hard in (False, True):
        table.do("present_obstacle", obstacle="stall", hard=hard)
        assert_same(table, memo, [GM])
        table.do("undo")


def test_an_enemy_added_again_at_another_tier_has_new_odds():
    table, memo = started("combat")
    table.do("roll_opponents")
    for tier in (1, 9):
        table.do("add_enemy", enemy={"id": "late", "name": "Late", "tier": tier})
        table.do("remove_enemy", enemy="rustfang_raider").do("remove_enemy", enemy="scrap_skiff")
        assert_same(table, memo, [GM])
        table.do("undo").do("undo").do("undo")
