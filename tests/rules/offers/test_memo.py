"""Offers that are carried from state to state are those that would be worked out afresh."""

from ionwake_rules.offers.build import OfferBuilder
from ionwake_rules.offers.memo import Memo
from ionwake_rules.seats import GM
from tests.rules.chosen_play import for_any_game, replay
from tests.rules.random_play import interruptions
from tests.rules.serverless import Table


def assert_same(table, memo, seats):
    carried = OfferBuilder(table.state, memo)
    for seat in seats:
        assert carried.to(seat) == table.offers(seat)


@for_any_game(5, upsets=interruptions, scenes=2)
def test_carried_offers_equal_fresh_ones(steps):
    memo = Memo()
    for table in replay(steps):
        # A process that catches up shows only the last of several states.
        if table.state.seq % 5:
            assert_same(table, memo, (GM, table.player))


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
