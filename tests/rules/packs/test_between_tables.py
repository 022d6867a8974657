"""An adventure gathered at one table, and fitted to another."""

from ionwake_rules.packs.gathering import gather
from ionwake_rules.packs.loading import has_own_crew, load_command
from ionwake_rules.packs.read import read_file
from ionwake_rules.packs.write import write_adventure
from tests.rules.serverless import Table

SHIP = {"name": "Wren", "size": "medium", "tier": 3}
CHASE = {"type": "start_chase", "ship": SHIP, "cr": 3}
COMBAT = {"type": "start_combat", "ship": SHIP, "enemies": [{"id": "eel", "name": "Eel", "tier": 1}]}


def card(id, name, game="chase", kind="obstacle", **fields):
    return {"id": id, "name": name, "game": game, "kind": kind, **fields}


def author():
    """A table in mid-campaign, with two linked scenes and a third that is not shared."""
    table = Table()
    sam = table.join("Samantha")
    table.do(
        "save_character", sam, character={"id": "kit", "name": "Kitsune", "resolve": 1, "max_resolve": 5}
    )
    table.do("save_character", character={"id": "vex", "name": "Vexillum", "source": "sheet_1"})
    cards = [card("squall", "Squall"), card("reef", "Unused Reef"), card("geyser", "Salt Spout")]
    table.do("save_content", cards=[*cards, card("keel", "Keel", "combat", "upgrade")])
    endings = [{"when": "failure", "next": "private"}, {"when": "success", "by": "squall", "next": "two"}]
    first = CHASE | {
        "title": "One",
        "ship": SHIP | {"upgrades": ["keel"], "source": "sheet_2"},
        "crew": ["kit", "vex"],
        "roles": {"kit": "pilot", "vex": "gunner"},
        "library": ["squall", "geyser"],
        "course": ["squall", None, "geyser"],
        "story": {"next": "two", "endings": endings},
    }
    for id, setup in {"one": first, "two": COMBAT | {"title": "Two"}, "private": CHASE}.items():
        table.do("prepare_scene", id=id, setup=setup)
    return table


def file_of(table, *characters, title="Ice", scenes=("one", "two")):
    return write_adventure(gather(table.state.game, title, scenes, characters), {})


def load(table, file, with_characters=True):
    table.send(load_command(table.state.game, read_file(file).adventure, with_characters=with_characters))
    return {scene.id: scene for scene in table.view().library.scenes}


def test_the_file_has_the_chosen_scenes_and_their_cards_and_nothing_of_the_group():
    file = file_of(author())
    for kept in ("Squall", "Salt Spout", "Keel"):
        assert kept in file
    for left_out in ("Samantha", "kit", "Kitsune", "vex", "sheet_", "Unused Reef", "private"):
        assert left_out not in file


def test_a_reworded_built_in_card_stays_within_its_scene():
    table = Table()
    first = load(table, file_of(author()))["one"].setup
    assert [own.name for own in first.cards] == ["Salt Spout"]
    assert [shelved.card.name for shelved in table.view().library.cards] == ["Squall", "Keel"]


def test_a_ready_made_character_comes_rested_free_and_in_its_role():
    table = Table()
    first = load(table, file_of(author(), "kit"))["one"].setup
    [kit] = table.view().characters.values()
    assert (kit.name, kit.resolve, kit.player) == ("Kitsune", 5, None)
    assert (first.crew, first.roles) == (None, {"kit": "pilot"})


def test_another_crew_starts_each_scene_without_the_tables_own_cards():
    table = Table().do("save_content", cards=[card("comet", "Comet")])
    for id in ("kit", "eel"):
        table.do("save_character", character={"id": id, "name": f"Other {id}"})
    for scene in load(table, file_of(author(), "kit"), with_characters=False).values():
        table.send(scene.setup)
        assert [member.id for member in table.scene.crew] == ["kit", "eel"]
        assert table.scene.roles == {"kit": None, "eel": None}
        assert "comet" not in table.state.game.encounter.deck.get("obstacle", {})
        table.do("end_encounter", result="success")


def test_loading_overwrites_nothing_unrelated_and_a_second_load_doubles_nothing():
    table, file = Table(), file_of(author(), "kit")
    table.do("save_character", character={"id": "kit", "name": "Kitchener"})
    table.do(
        "save_content", cards=[card("squall", "Her Squall"), card("keel", "Her Keel", "combat", "upgrade")]
    )
    table.do("prepare_scene", id="two", setup=CHASE | {"title": "Hers", "course": ["squall"]})
    before = table.view()
    scenes, after = load(table, file), table.view()

    hers, first, second = scenes.values()
    *her_cards, squall, keel = (shelved.card for shelved in after.library.cards)
    assert (hers, her_cards) == (before.library.scenes[0], [each.card for each in before.library.cards])
    assert first.setup.story.next == first.setup.story.endings[1].next == second.id != "two"
    assert first.setup.course[0] == first.setup.library[0] == first.setup.story.endings[1].by == squall.id
    assert first.setup.ship.upgrades == (keel.id,)
    kitchener, kitsune = after.characters.values()
    assert (kitchener.name, first.setup.crew) == ("Kitchener", (kitsune.id,))

    table.do("edit_character", character=kitsune.id, name="Renamed", level=9)
    table.do("remove_content", key="scene:two")
    assert list(load(table, file).values()) == [first, second]
    assert table.view().library.cards == after.library.cards
    assert [(each.name, each.level) for each in table.view().characters.values()][1:] == [("Renamed", 9)]


def test_two_adventures_with_the_same_ids_both_stay():
    table = Table()
    load(table, file_of(author()))
    scenes = load(table, file_of(author(), title="Fire"))
    assert [scene.adventure for scene in scenes.values()] == ["Ice", "Ice", "Fire", "Fire"]
    assert file_of(table, title="Fire", scenes=list(scenes)[2:]) == file_of(author(), title="Fire")


def test_a_file_that_is_edited_and_loaded_at_its_own_table_updates_its_scenes():
    table = author()
    scenes = load(table, file_of(table, "kit", "vex").replace("cr = 3", "cr = 7"))
    assert (list(scenes), scenes["one"].setup.cr) == (["one", "two", "private"], 7)
    assert (list(table.view().characters), table.view().characters["kit"].resolve) == (["kit", "vex"], 1)


def test_a_scene_whose_ready_made_crew_is_deleted_is_for_everyone():
    table = Table().do("save_character", character={"id": "ana", "name": "Ana"})
    assert load(table, file_of(author(), "kit"))["one"].setup.crew == ("kit",)
    table.do("remove_character", character="kit").send(table.view().library.scenes[0].setup)
    assert [member.id for member in table.scene.crew] == ["ana"]


def test_a_second_adventures_characters_stay_out_of_the_first():
    table = Table()
    load(table, file_of(author(), "kit"))
    scenes = load(table, file_of(author(), "vex", title="Fire"))
    assert [scene.setup.crew for scene in scenes.values()] == [("kit",), ("kit",), ("vex",), ("vex",)]


def test_a_crew_of_another_game_is_not_taken_for_the_adventures():
    adventure = read_file(file_of(author(), "kit")).adventure
    table = Table().do("save_character", character={"id": "moth", "name": "Moth", "skills": {"handgun": 9}})
    assert not has_own_crew(table.state.game, adventure)
    table.do("save_character", character={"id": "ana", "name": "Ana", "skills": {"piloting": 9}})
    assert has_own_crew(table.state.game, adventure)
