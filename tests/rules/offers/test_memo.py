"""Offers that are carried from state to state are those that would be worked out afresh."""

import pytest
from msgspec import to_builtins
from msgspec.structs import asdict

from ionwake_rules.offers.build import OfferBuilder
from ionwake_rules.offers.memo import Memo
from ionwake_rules.seats import GM
from tests.rules.chosen_play import for_any_game, replay
from tests.rules.random_play import interruptions
from tests.rules.scenes import chase, combat, obstacle, tactics
from tests.rules.serverless import Table


def assert_same(table, memo, seats):
    carried = OfferBuilder(table.state, memo)
    for seat in seats:
        assert carried.to(seat) == table.offers(seat)


def upsets(table, random):
    """Besides the usual: rulings on a waiting check, and votes."""
    encounter = table.state.game.encounter
    waiting = [asdict(declared) for declared in encounter.round.declarations.values()]
    ruling = {"type": "declare", "hard": random.random() < 0.5, "modifier": random.randint(0, 2)}
    votes = [plan.command for turn in table.offers(table.player).turns for plan in turn.plans]
    backing = [to_builtins(random.choice(votes))] * 2 if votes else []
    return [*interruptions(table, random), *(declared | ruling for declared in waiting * 3), *backing]


@for_any_game(6, upsets=upsets, scenes=2)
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


@pytest.mark.parametrize("member", ["counters", "names", "upgrades", "foreseen", "views"])
def test_a_character_may_have_any_id(member):
    roles = {member: "pilot"}
    for table in (obstacle(chase(roles)), tactics(combat(roles, upgrades=["tracking_weapons"]))):
        assert table.turn(member).active
        assert table.offers().gm.counters[0].owner == "vehicle"


def test_what_a_command_leaves_alone_is_the_same_object_for_every_seat():
    table, memo = tactics(combat()), Memo()
    sam = table.join("Sam")
    table.do("claim_character", sam, character="bo")
    before = OfferBuilder(table.state, memo).to(GM).turns[1]
    table.send(table.turn("ana").moves[0].command)
    assert OfferBuilder(table.state, memo).to(sam).turns[0] is before
    table.do("roll", by="ana", dice=[7])
    assert OfferBuilder(table.state, memo).to(sam).turns[0].moves[0] is before.moves[0]
