import pytest

from tests.rules.scenes import combat
from tests.rules.serverless import Table


def add(table, id, name):
    return table.do("save_character", character={"id": id, "name": name})


def labels(table, audience="gm"):
    return [character.label for character in table.view(audience).characters.values()]


@pytest.mark.parametrize("second", ["Sam", "sam", "Sam ", "Ｓａｍ", "Sa\u200dm"])
def test_a_second_player_who_reads_as_the_first_gets_a_number(second):
    table = Table()
    table.join("Sam"), table.join(second)
    assert list(table.view().players.values()) == ["Sam", f"{second} (2)"]
    assert f"{second} (2)" in table.lines()[0]


@pytest.mark.parametrize("audience", ["gm", "player", "spectator"])
def test_namesake_characters_keep_their_names_as_typed_and_are_labelled_apart(audience):
    table = add(add(add(Table(), "a", "Kit"), "b", "Kit"), "c", "Kit")
    assert [character.name for character in table.view(audience).characters.values()] == ["Kit"] * 3
    assert labels(table, audience) == ["Kit", "Kit (2)", "Kit (3)"]


def test_a_number_stays_through_edits_and_removals_until_its_holder_is_renamed():
    table = add(add(Table(), "a", "Kit"), "b", "Kit").do("remove_character", character="a")
    table.do("save_character", character={"id": "b", "name": "Kit", "level": 2})
    assert labels(table) == ["Kit (2)"]
    assert labels(table.do("edit_character", character="b", name="Kat")) == ["Kat"]


def test_offers_and_the_journal_tell_namesakes_apart():
    table = combat(enemies=("one", "two"), enemy={"name": "Raider"})
    assert "faces Raider and Raider (2)" in table.lines()[0]
    table.do("edit_character", character="bo", name="Ana")
    assert [turn.name for turn in table.offers().turns][:2] == ["Ana", "Ana (2)"]
    assert [enemy.name for enemy in table.offers().gm.tactics.enemies] == ["Raider", "Raider (2)"]
