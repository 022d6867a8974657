"""A sheet's edits merge with each other and with undo, and its coming and going is told truly."""

import re

import pytest

from ionwake_events.sheets import Character
from ionwake_events.table_events import CharacterSaved
from ionwake_projections.journal.entries import recent_journal
from ionwake_rules.seats import GM
from tests.projections.views.test_recap import recap
from tests.rules.scenes import chase, combat, obstacle, race


def sheet(table, character="ana"):
    return table.state.game.characters[character]


def luck(table):
    return sheet(table).luck, sheet(table).max_luck


def save(table, **fields):
    old = sheet(table)
    whole = {name: getattr(old, name) for name in old.__struct_fields__}
    return table.do("save_character", character=whole | fields)


def edit(table, seat=GM, **fields):
    return table.do("edit_character", seat, character="ana", **fields)


@pytest.fixture
def spent():
    """Ana has just spent 1 of her 3 Luck."""
    table = obstacle(race({"ana": "technician", "bo": "driver"}))
    table.check("ana", "outspeed", "basic_tech", 6, luck=1)
    assert luck(table) == (2, 3)
    return table


def test_edits_to_different_fields_of_one_sheet_merge():
    table = chase(sheets={"ana": {"piloting": 5, "computers": 2, "bluff": 1}})
    sam = table.join("Sam")
    table.do("claim_character", sam, character="ana")
    edit(table, level=4, skills={"piloting": 9})
    edit(table, sam, name="Anka", skills={"computers": 3, "bluff": None})
    assert sheet(table) == Character("ana", "Anka", 4, {"piloting": 9, "computers": 3}, 3, 3, 3, 3)
    assert table.lines() == ("Sam updates the sheet of Ana: now called Anka and Computers +3.",)
    assert table.refusal("edit_character", sam, character="bo", level=2).code == "forbidden"


def test_a_whole_sheet_still_replaces_the_old_one_but_remembers_its_source():
    table = edit(chase(), source="s1").do("save_character", character={"id": "ana", "name": "A"})
    assert sheet(table) == Character("ana", "A", source="s1")


@pytest.mark.parametrize(
    ("change", "fields", "edited", "undone"),
    [
        (save, {"name": "Anka"}, (2, 3), (3, 3)),
        (edit, {"name": "Anka"}, (2, 3), (3, 3)),
        (save, {"max_luck": 5}, (2, 5), (3, 5)),
        (save, {"max_luck": 5, "luck": 4}, (4, 5), (5, 5)),
        (edit, {"max_luck": 5}, (4, 5), (5, 5)),
        (save, {"max_luck": 2}, (2, 2), (2, 2)),
        (edit, {"max_luck": 2}, (1, 2), (2, 2)),
        (edit, {"max_luck": 0}, (0, 0), (0, 0)),
        (save, {"luck": 0}, (0, 3), (0, 3)),
        (edit, {"luck": 3}, (3, 3), (3, 3)),
    ],
)
def test_undo_refunds_a_point_past_any_edit_but_a_typed_total(spent, change, fields, edited, undone):
    assert luck(change(spent, **fields)) == edited
    name = sheet(spent).name
    assert (luck(spent.do("undo")), sheet(spent).name) == (undone, name)
    assert luck(spent.do("redo")) == edited


def test_redo_spends_the_point_again_past_an_edit_made_while_it_was_undone(spent):
    assert luck(save(spent.do("undo"), level=2).do("redo")) == (2, 3)
    assert luck(edit(spent.do("undo"), max_luck=0).do("redo")) == (0, 0)


def test_undo_refunds_resolve_past_a_rename():
    table = combat().do("correct", owner="ana", counter="resolve", value=1)
    assert sheet(save(table, name="Anka").do("undo")).resolve == 3


def test_a_restore_outlasts_the_undo_of_what_had_filled_a_pool(spent):
    spent.do("edit_character", character="bo", luck=0).do("correct", owner="ana", counter="luck", value=3)
    assert spent.do("restore", pool="luck").lines() == ("Bo is back to 3 Luck.",)
    assert luck(spent.do("undo")) == (3, 3)


def test_a_whole_sheet_stored_by_an_earlier_release_is_applied_whole(spent):
    spent._append(GM, (CharacterSaved(Character("ana", "Anka", luck=2, max_luck=3)),))
    assert sheet(spent.do("undo")) == Character("ana", "Anka", luck=2, max_luck=3)


def test_an_edit_cannot_overfill_a_pool_or_the_skills_or_bring_a_character_back():
    table = chase()
    assert "above its maximum of 3" in table.refusal("edit_character", character="ana", resolve=4).message
    skills = {f"skill_{number}": 1 for number in range(100)}
    assert table.refusal("edit_character", character="ana", skills=skills).code == "limit"
    table.do("remove_character", character="ana")
    assert table.refusal("edit_character", character="ana", level=2).code == "invalid"


def test_a_latecomer_is_told_whether_he_is_in_the_scene():
    fay = {"id": "fay", "name": "Fay"}
    assert chase().do("save_character", character=fay).lines("player") == ("Fay joins the crew.",)
    table = chase(crew=["ana", "bo"]).do("save_character", character=fay)
    assert table.lines("player") == (
        "Fay is at the table, but not in this scene. The GM can bring them aboard.",
    )
    assert table.state.game.encounter.latecomers == ("fay",)
    assert table.do("remove_character", character="fay").state.game.encounter.latecomers == ()


@pytest.mark.parametrize("first", ["change_crew", "end_encounter", "lock_table"])
def test_a_removed_character_keeps_her_name_in_the_scene_that_she_played(spent, first):
    fields = {
        "change_crew": {"character": "ana", "aboard": False},
        "end_encounter": {"result": "success"},
        "lock_table": {"locked": True},
    }
    spent.do(first, **fields[first]).do("remove_character", character="ana")
    assert spent.scene.last_check.name == "Ana"
    assert sorted(spent.state.game.cast().values()) == ["Ana", "Bo"]


def test_the_recap_keeps_a_removed_character_who_never_rolled():
    table = chase().do("remove_character", character="eli")
    assert [each.name for each in recap(table).characters] == ["Ana", "Bo", "Cy", "Dee", "Eli"]


def test_a_removed_player_and_character_are_still_named_in_the_journal(spent):
    sam = spent.join("Sam")
    edit(spent.do("claim_character", sam, character="ana"), sam, level=2)
    spent.do("remove_character", character="ana").do("remove_player", player=sam.player).do("undo")
    told = " ".join(line for entry in recent_journal(spent.state, "player") for line in entry.lines)
    assert "Sam updates the sheet of Ana" in told
    assert "takes back: Ana" in told
    assert not re.search(rf"\b(ana|{sam.player})\b", told)
