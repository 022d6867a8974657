"""What the library accepts can be played, and nothing in it is replaced unasked."""

import pytest

from ionwake_events.sheets import Ship
from ionwake_events.table_events import ContentSaved
from ionwake_rules.seats import GM
from tests.rules.scenes import BRIDGE, crewed

WREN = {"name": "Wren", "size": "small", "tier": 3, "hull_points": 55}
RAIDER = {"id": "raider", "name": "Raider", "tier": 3}
CHASE = {"type": "start_chase", "ship": WREN, "cr": 3}
RACE = {"type": "start_race", "vehicle": {"name": "Rattler", "sdp": 50}}
COMBAT = {"type": "start_combat", "ship": WREN, "enemies": [RAIDER]}
HIT = [{"do": "hit"}]


def card(game, kind, name="mine", **fields):
    return {"id": name, "name": name.title(), "game": game, "kind": kind, **fields}


def goad(tactic):
    forced = [{"do": "grant", "to": "target", "must": tactic, "lasts": "next_round"}]
    return card("combat", "action", "goad", target="required", success=forced)


@pytest.fixture
def table():
    return crewed("chase", BRIDGE)


def prepared(table):
    [scene] = table.view().library.scenes
    return scene.setup


def test_starting_a_scene_adds_a_new_ship_to_the_library_and_never_replaces_a_refit(table):
    table.send(CHASE).do("end_encounter", result="success")
    assert [ship.hull_points for ship in table.view().library.ships] == [55]
    table.do("save_content", ships=[WREN | {"hull_points": 90}]).send(CHASE)
    assert [ship.hull_points for ship in table.view().library.ships] == [90]


def test_a_prepared_scene_follows_a_refit_but_for_the_numbers_that_it_set_apart(table):
    table.do("save_content", ships=[WREN])
    table.do("prepare_scene", id="later", setup=COMBAT | {"ship": WREN | {"hp": 2}})
    table.do("save_content", ships=[WREN | {"tier": None, "hp": 8, "hull_points": 90}])
    ship = prepared(table).ship
    assert (ship.tier, ship.hp, ship.hull_points) == (3, 2, 90)
    assert table.send(prepared(table)).view().library.ships[0].hp == 8


def test_a_prepared_scene_loses_the_picture_that_its_ship_gives_up(table):
    pictured = WREN | {"picture": "a" * 32}
    table.do("save_content", ships=[pictured])
    table.do("prepare_scene", id="later", setup=COMBAT | {"ship": pictured})
    assert prepared(table.do("save_content", ships=[WREN])).ship.picture is None


@pytest.mark.parametrize("roles", [{"ana": "pilot", "bo": "pilot"}, {"ana": "driver"}])
def test_a_scene_that_could_not_start_is_not_saved_for_the_same_reason(table, roles):
    setup = CHASE | {"roles": roles}
    assert table.refusal("prepare_scene", id="later", setup=setup).message == table.refusal(**setup).message


@pytest.mark.parametrize(
    ("own", "setup"),
    [
        (card("chase", "obstacle", failure=HIT), CHASE | {"course": ["geyser", "mine"]}),
        (card("race", "effect"), RACE | {"effects": ["mine"]}),
        (card("combat", "upgrade"), COMBAT | {"ship": WREN | {"upgrades": ["mine"]}}),
    ],
    ids=["obstacle", "effect", "upgrade"],
)
def test_a_deleted_card_leaves_the_scenes_that_used_it(table, own, setup):
    table.do("save_content", cards=[own]).do("prepare_scene", id="later", setup=setup)
    table.do("remove_content", key=f"card:{own['game']}:{own['kind']}:mine")
    assert table.lines() == ("Removed from your library: Mine.",)
    assert table.send(prepared(table)).scene.phase == "roles"


def test_a_prepared_scene_outlasts_a_removed_character_and_a_new_one_with_an_enemys_id(table):
    setup = COMBAT | {"crew": ["ana", "bo"], "roles": {"ana": "pilot", "bo": "gunner"}}
    table.do("prepare_scene", id="later", setup=setup).do("remove_character", character="bo")
    table.do("save_character", seat=table.join("Sam"), character={"id": "raider", "name": "Sam's own"})
    scene = table.send(prepared(table)).scene
    assert (scene.roles, [enemy.name for enemy in scene.enemies.values()]) == ({"ana": "pilot"}, ["Raider"])


def test_deleting_a_rewording_leaves_the_built_in_card_on_the_course(table):
    table.do("save_content", cards=[card("chase", "obstacle", "geyser")])
    table.do("prepare_scene", id="later", setup=CHASE | {"course": ["geyser"]})
    assert prepared(table.do("remove_content", key="card:chase:obstacle:geyser")).course == ("geyser",)


def test_a_deleted_upgrade_leaves_the_ships_that_had_it(table):
    ship = WREN | {"upgrades": ["mine", "tractor_beam"]}
    table.do("save_content", cards=[card("combat", "upgrade")], ships=[ship])
    table.do("remove_content", key="card:combat:upgrade:mine")
    assert table.view().library.ships[0].upgrades == ("tractor_beam",)


def test_a_ship_stored_with_a_lost_upgrade_can_still_be_refitted(table):
    table._append(GM, (ContentSaved(ships=(Ship("Wren", upgrades=("lost",)),)),))
    table.do("save_content", ships=[WREN | {"upgrades": ["lost"]}])
    assert table.view().library.ships[0].hull_points == 55


def test_a_tactic_that_another_card_forces_cannot_be_deleted_before_it(table):
    table.do("save_content", cards=[goad("mine"), card("combat", "tactic", success=HIT)])
    assert "Goad" in table.refusal("remove_content", key="card:combat:tactic:mine").message
    table.do("remove_content", key="card:combat:action:goad").do(
        "remove_content", key="card:combat:tactic:mine"
    )
    assert table.view().library.cards == ()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            {"ships": [WREN | {"upgrades": ["tractor_bean"]}]},
            "Wren: there is no upgrade “tractor_bean”; the nearest is “tractor_beam”.",
        ),
        (
            {"cards": [goad("open_fier")]},
            "Goad: there is no enemy tactic “open_fier”; the nearest is “open_fire”.",
        ),
        (
            {"cards": [card("chase", "action", failure=[{"do": "regain"}])]},
            "Mine, the 1st failure effect: a chase has no such effect.",
        ),
    ],
)
def test_what_could_not_be_played_is_refused_in_plain_words(table, content, message):
    assert table.refusal("save_content", **content).message == message


def test_the_most_cards_that_a_library_takes_start_a_scene(table):
    essay = [{"do": "note", "text": "語" * 500}] * 8
    cards = [card("chase", "obstacle", f"c{n}", success=essay, failure=essay) for n in range(170)]
    table.do("save_content", cards=cards[:168])
    refusal = table.refusal("save_content", cards=cards[168:])
    assert (refusal.code, "4 MB of chase cards" in refusal.message) == ("limit", True)
    assert len(table.send(CHASE).log[-1]) < 30_000
