"""A campaign's worth of prepared scenes, each with its own cards and story."""

from tests.rules.scenes import crewed, own_card

SHIP = {"name": "Gull", "size": "small"}
STORY = {"rounds": [{"round": number, "text": "x" * 5000} for number in range(1, 21)]}
"""100 kB."""
SETUP = {
    "type": "start_chase",
    "ship": SHIP,
    "cr": 1,
    "roles": {"ana": "pilot", "bo": "gunner"},
    "cards": [own_card("chase", "hail")],
    "story": STORY,
}


def full_table():
    table = crewed("chase", SETUP["roles"]).do("save_content", ships=[SHIP])
    for number in range(20):
        table.do("prepare_scene", id=f"s{number}", setup=SETUP)
    return table


def test_what_changes_every_scene_does_not_store_their_writing_again():
    table = full_table()
    before = table.view().library.scenes[0].setup
    table.do("remove_character", character="bo").do("save_content", ships=[SHIP | {"hull_points": 70}])
    assert max(map(len, table.log[-2:])) < 20_000
    assert table.lines() == ("Saved to your library: 21 items.",)
    for scene in table.view().library.scenes:
        assert (scene.setup.roles, scene.setup.ship.hull_points) == ({"ana": "pilot"}, 70)
        assert (scene.setup.cards, scene.setup.story) == (before.cards, before.story)


def test_a_scene_can_give_up_its_writing():
    table = full_table().do("prepare_scene", id="s0", setup=SETUP | {"cards": [], "story": None})
    setup = table.view().library.scenes[0].setup
    assert (setup.cards, setup.story) == ((), None)


def test_a_table_holds_only_so_much_writing():
    table, more = full_table(), {"id": "more", "setup": SETUP}
    refusal = table.refusal("prepare_scene", **more)
    assert refusal.code == "limit"
    assert "2 MB of cards and texts" in refusal.message
    assert table.refusal("load_adventure", scenes=[more]).message == refusal.message
    table.do("remove_content", key="scene:s0").do("load_adventure", scenes=[more])
    assert table.view().library.scenes[-1].id == "more"
