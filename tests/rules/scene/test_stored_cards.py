"""A scene's first entry names the cards that the log already holds."""

import json

import msgspec
import pytest

from ionwake_events.entry import decode_entry
from ionwake_events.setups import Setup
from ionwake_projections.fold import EMPTY, fold
from ionwake_rules.scene.deck import cards_for
from tests.rules.heavy import TICK, library, saves
from tests.rules.scenes import BRIDGE, crewed, obstacle, own_card

CHASE = {"type": "start_chase", "ship": {"name": "Kestrel", "size": "small"}, "cr": 3, "roles": BRIDGE}
CLOCK = {"tracks": [{"id": "clock", "name": "Clock"}]}
HIT = {"do": "hit"}


def shelved(cards):
    table = crewed("chase", BRIDGE)
    for save in saves(cards):
        table.send(save)
    return table


def start(table, **setup):
    """The event as it is stored. The scene must have the cards that the rules chose, in their order."""
    if table.state.game.encounter:
        table.do("end_encounter", result="success")
    asked = msgspec.convert(CHASE | setup, Setup)
    chosen = cards_for(table.state.game, asked)
    opened = table.send(CHASE | setup).state.game.encounter.start
    assert (opened.cards, opened.setup) == (chosen, asked)
    return json.loads(table.log[-1])["events"][0]


def ids(stored):
    return [card["id"] for card in stored["cards"]]


def test_a_full_library_is_not_copied_and_the_built_in_cards_only_once():
    table = shelved(library(300))
    first = start(table)
    assert "stall" in ids(first)
    assert "c0" not in ids(first)
    assert ids(start(table)) == []
    assert len(table.log[-1]) < 8000
    assert len(obstacle(table, "c299").state.game.encounter.cards("obstacle")["c299"].failure) == 8


def test_cards_that_lose_a_track_are_not_copied_either():
    table = shelved(library(300, TICK, HIT))
    for setup, effects in (({}, 1), (CLOCK, 2), ({}, 1)):
        assert "c0" not in ids(start(table, **setup))
        assert len(table.state.game.encounter.deck["obstacle"]["c0"].failure) == effects


def test_a_scene_of_another_game_between_two_costs_nothing():
    table = shelved([])
    start(table)
    table.do("end_encounter", result="success").do("start_sample", game="race")
    assert ids(start(table)) == []


def test_a_scenes_own_cards_are_stored_once():
    table, own = shelved([]), library(3)
    table.do("prepare_scene", id="heist", setup=CHASE | {"cards": own[:2]})
    stored = [start(table, cards=cards) for cards in (own[:2], own, own)]
    assert [len(each["setup"]["cards"]) for each in stored] == [0, 3, 0]
    assert not any("c0" in ids(each) for each in stored)


def test_a_card_that_is_edited_or_deleted_changes_only_later_scenes():
    mine, reworded = own_card("chase", "fog", "effect"), own_card("chase", "stall", "obstacle")
    table = shelved([mine, reworded, *library(2)])
    start(table, effects=["fog"])
    assert "In effect: Fog." in table.lines("spectator")[0]
    began, opened = table.state.seq, table.state.game.encounter.start
    obstacle(table, "c0").do("save_content", cards=library(1, HIT))
    for key in ("obstacle:c1", "obstacle:stall", "effect:fog"):
        table.do("remove_content", key=f"card:chase:{key}")
    assert table.do("undo").do("redo").state.game.encounter.start == opened

    assert ids(start(table)) == ["stall"]
    deck = table.state.game.encounter.deck["obstacle"]
    assert (len(deck["c0"].failure), "c1" in deck) == (1, False)
    replayed = EMPTY
    for stored in table.log[:began]:
        replayed = fold(replayed, decode_entry(stored))
    assert replayed.game.encounter.start == opened


@pytest.mark.parametrize("wrong", [b'"obstacle:c9"', b'"obstacle:c1"'], ids=["unknown", "twice"])
def test_a_start_that_names_a_card_wrongly_cannot_be_folded(wrong):
    table = shelved(library(2))
    before = table.state
    start(table)
    with pytest.raises(LookupError):
        fold(before, decode_entry(table.log[-1].replace(b'"obstacle:c0"', wrong)))
