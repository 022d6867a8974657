"""Which cards a scene is played with, and the numbers that a card can set for itself."""

import msgspec
import pytest

from ionwake_events.setups import Setup
from ionwake_rules.scene.preview import appraise
from tests.rules.scenes import BRIDGE, chase, combat, crewed, moves, obstacle, own_card, race, tactics

SHIP = {"name": "Kestrel", "size": "small", "tier": 3}
CHASE = {"type": "start_chase", "ship": SHIP, "cr": 3, "roles": BRIDGE}
COMBAT = {"type": "start_combat", "ship": SHIP, "enemies": [{"id": "foe", "name": "Foe", "tier": 3}]}
DCS = [{"skill": "computers", "dc": 10}, {"skill": "mysticism", "dc": 25}]


def shelved(*cards):
    return crewed("chase", BRIDGE).do("save_content", cards=cards)


def deck(table, kind):
    return table.state.game.encounter.deck[kind]


@pytest.mark.parametrize(("library", "joined"), [(None, {"dive", "roll"}), ([], set()), (["dive"], {"dive"})])
def test_the_setup_chooses_which_library_cards_join(library, joined):
    table = shelved(own_card("chase", "dive"), own_card("chase", "roll")).send(CHASE | {"library": library})
    assert {"dive", "roll"} & set(deck(table, "action")) == joined


def test_a_library_card_that_is_left_out_does_not_replace_the_built_in_one():
    table = shelved(own_card("chase", "stall", kind="obstacle", dc=30))
    assert deck(table.send(CHASE | {"library": [], "course": ["stall"]}), "obstacle")["stall"].dc is None


def test_a_card_that_the_scene_cannot_do_without_joins_unasked():
    lure = own_card("combat", "lure", success=[{"do": "grant", "to": "opponents", "must": "roar"}])
    table = shelved(own_card("combat", "roar", kind="tactic"), own_card("combat", "flag", kind="upgrade"))
    setup = COMBAT | {"ship": SHIP | {"upgrades": ["flag"]}, "library": [], "cards": [lure]}
    table.do("prepare_scene", id="one", setup=setup).send(setup)
    assert "roar" in deck(table, "tactic")
    assert list(deck(table, "upgrade")) == ["flag"]
    assert "Lure" in table.refusal("remove_content", key="card:combat:tactic:roar").message


def test_a_prepared_scene_keeps_its_own_cards_when_a_library_card_goes():
    reef = own_card("chase", "reef", kind="obstacle")
    setup = CHASE | {"library": ["dive"], "cards": [reef], "course": ["reef"]}
    table = shelved(own_card("chase", "dive")).do("prepare_scene", id="one", setup=setup)
    kept = table.do("remove_content", key="card:chase:action:dive").view().library.scenes[0].setup
    assert (kept.library, kept.course) == ((), ("reef",))


def test_a_library_card_says_nothing_of_a_track_that_the_scene_lacks():
    scan = own_card("chase", "scan", success=[{"do": "score"}, moves("data", 1)])
    table = shelved(scan, own_card("chase", "jump", needs={"track": "data", "at_least": 0}))
    assert len(appraise(table.state.game, msgspec.convert(CHASE, Setup)).warnings) == 2
    offered = {move.card.id: move.card for move in obstacle(table.send(CHASE)).turn("ana").moves}
    assert "jump" not in offered
    assert offered["scan"].consequences[0].what == "1 success"
    assert table.check("ana", "scan", "piloting", 20).success


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ({"library": ["dove"]}, "there is no card “dove”; the nearest is “dive”"),
        ({"cards": [own_card("race", "skid")]}, "a card for a race"),
        ({"cards": [own_card("chase", "skid")] * 2}, "Two of this scene's cards"),
        ({"cards": [own_card("chase", "skid", failure=[{"do": "hit", "dice": 2}])]}, "rolls no dice"),
        ({"cards": [own_card("chase", "skid", skill_dcs=DCS * 2)]}, "listed twice"),
        ({"cards": [own_card("chase", "skid", skill_dcs=DCS, skills=["computers"])]}, "not among"),
    ],
)
def test_a_deck_that_makes_no_sense_is_refused(setup, words):
    assert words in shelved(own_card("chase", "dive")).refusal(**CHASE | setup).message


def test_each_skill_can_have_its_own_dc_and_hard_goes_on_top():
    table = tactics(combat(cards=[own_card("combat", "scan", dc=18, skill_dcs=DCS)]))
    move = next(move for move in table.turn("ana").moves if move.card.id == "scan")
    assert move.card.difficulty == "DC 10 with Computers, DC 25 with Mysticism, or else DC 18"
    assert (move.command.skill, move.odds.dc) == ("computers", 10)
    assert table.check("ana", "scan", "mysticism", 1).dc == 25
    assert table.check("bo", "scan", "athletics", 1).dc == 18
    assert table.check("cy", "scan", "computers", 1, hard=True).dc == 15


def test_the_order_of_the_skills_does_not_give_away_a_secret_dc():
    def offered(dcs):
        card = own_card("chase", "scan", skills=["mysticism", "computers"], skill_dcs=dcs)
        table = obstacle(chase(cards=[card], options=["secret_numbers"]))
        seat = table.join("Pat")
        table.do("claim_character", seat, character="ana")
        before = table.offers(seat)
        return before, table.do("declare", seat, by="ana", action="scan", skill="mysticism").offers(seat)

    assert offered(DCS) == offered([])


def test_a_hit_in_a_race_can_roll_its_own_dice():
    wall = own_card("race", "wall", kind="obstacle", failure=[{"do": "hit", "dice": 2}, {"do": "hit"}])
    table = obstacle(race(cards=[wall]), "wall")
    assert table.scene.obstacle.card.consequences[1].what == "1 hit of 2d6; 1 hit"
    assert table.do("pass").offers().damage.dice.count == 2
    assert table.do("roll", by="vehicle", dice=[6, 6]).scene.sdp == 45
    assert table.offers().damage.dice.count == 5
