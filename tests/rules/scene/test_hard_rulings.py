"""The GM's ruling on a check outlives the player's changes, and stays secret where numbers are."""

import msgspec
import pytest

from ionwake_projections.journal.entries import recent_journal
from ionwake_rules.offers.build import OfferBuilder
from ionwake_rules.offers.memo import Memo
from tests.rules.scenes import chase, combat, obstacle, race, sum_of, tactics

COVER = {"by": "ana", "action": "environmental_cover", "skill": "piloting"}
FIRE = {"by": "bo", "action": "fire_at_will", "skill": "piloting", "target": "raider"}
SECRET = ["secret_numbers"]


def seated(table, character):
    player = table.join("Sam")
    table.do("claim_character", player, character=character)
    return table, player


def move(turn, card):
    return next(move for move in turn.moves if move.card.id == card)


def shown(table, player):
    return msgspec.json.encode(
        (table.view("player"), recent_journal(table.state, "player"), table.offers(player))
    )


def test_a_ruling_outlives_another_move_and_the_same_one_again():
    table, sam = seated(obstacle(chase()), "ana")
    table.do("declare", **COVER, hard=True, modifier=-2)
    table.do("declare", sam, **COVER | {"action": "outmaneuver"})
    turn = table.turn("ana", sam)
    assert (turn.pending.odds.dc, turn.pending.odds.bonus) == (14, 5)
    assert (move(turn, "environmental_cover").odds.dc, move(turn, "environmental_cover").odds.bonus) == (
        19,
        3,
    )
    table.do("declare", sam, **COVER)
    pending = table.turn("ana", sam).pending
    assert (pending.ruled_hard, pending.ruled_modifier) == (True, -2)
    check = table.do("roll", sam, by="ana", dice=[10]).scene.last_check
    assert (check.dc, sum_of(check)["Situation"]) == (19, -2)


def test_the_gms_own_one_tap_move_keeps_her_ruling_and_her_plain_declaration_lifts_it():
    table, sam = seated(obstacle(chase()), "ana")
    memo = Memo()
    OfferBuilder(table.state, memo).to(sam)
    table.do("declare", **COVER, hard=True, modifier=-2)
    again = move(table.turn("ana"), "environmental_cover").command
    assert (again.hard, again.modifier) == (True, -2)
    assert OfferBuilder(table.state, memo).to(sam) == table.offers(sam)
    table.do("declare", **COVER).do("declare", sam, **COVER)
    odds = table.turn("ana").pending.odds
    assert (odds.dc, odds.bonus) == (14, 5)


def test_a_player_may_take_back_what_he_set_himself():
    table, sam = seated(obstacle(chase()), "ana")
    table.do("declare", sam, **COVER, hard=True, modifier=3).do("declare", sam, **COVER)
    odds = table.turn("ana").pending.odds
    assert (odds.dc, odds.bonus) == (14, 5)


def test_a_ruling_ends_with_its_roll():
    table, sam = seated(tactics(combat()), "bo")
    table.do("declare", **FIRE, hard=True).do("roll", by="bo", dice=[1])
    table.check("dee", "give_orders", "bluff", 20, ally="bo")
    assert table.do("declare", sam, **FIRE).turn("bo").pending.odds.dc == 14


def test_a_secret_ruling_outlives_a_change_of_luck_or_skill():
    table, sam = seated(obstacle(race(options=SECRET)), "bo")
    table.do("declare", by="bo", action="covering_fire", skill="handgun", hard=True)
    for change in ({"luck": 2}, {"skill": "autofire"}):
        command = msgspec.to_builtins(table.turn("bo", sam).pending.command)
        assert not command["hard"]
        assert table.send(command | change, sam).turn("bo").pending.odds.dc == 12


STUNT = {"id": "stunt", "name": "Stunt", "kind": "action", "game": "combat", "preferred": ["bluff"]}
WALL = {"id": "wall", "name": "Wall", "kind": "obstacle", "game": "race", "preferred": ["handgun"]}


def declared_hard(table, hard):
    return table.do("declare", **FIRE, hard=hard)


def improvised_hard(table, hard):
    table.do("improvise", card=STUNT | ({"dc": 27} if hard else {}), hard=hard)
    return table.do("declare", by="bo", action="stunt", skill="bluff")


def presented_hard(table, hard):
    table.do("improvise", card=WALL, hard=hard)
    return table.do("declare", by="bo", skill="handgun")


@pytest.mark.parametrize("rule", [declared_hard, improvised_hard, presented_hard])
def test_nothing_that_a_player_gets_tells_whether_a_secret_check_is_hard(rule):
    """Once a check is Hard anyway, an unpreferred +6 would beat a preferred +5."""
    seen = []
    for hard in (False, True):
        table = race(options=SECRET) if rule is presented_hard else tactics(combat(options=SECRET))
        skills = table.view().characters["bo"].skills | {"stealth": 6, "autofire": 6, "ranged_attack": 0}
        table.do("save_character", character={"id": "bo", "name": "Bo", "skills": skills})
        table, sam = seated(table, "bo")
        first = shown(rule(table, hard), sam)
        table.send(msgspec.to_builtins(table.turn("bo", sam).pending.command), sam)
        assert ("Hard" in [part.source for part in table.turn("bo").pending.odds.dc_parts]) == hard
        seen.append((first, shown(table, sam)))
    assert seen[0] == seen[1]
