"""Who may send what."""

import pytest

from ionwake_rules.refusal import Refusal
from ionwake_rules.seats import SPECTATOR
from tests.rules.scenes import chase, obstacle
from tests.rules.serverless import Table


@pytest.fixture
def table():
    table = chase()
    table.sam, table.kit = table.join("Sam"), table.join("Kit")
    return table.do("claim_character", table.sam, character="ana")


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("take_role", {"character": "ana", "role": None}),
        ("declare", {"by": "ana", "skill": "piloting"}),
        ("roll", {"by": "ana"}),
        ("spend_resolve", {"by": "ana"}),
        ("save_character", {"character": {"id": "ana", "name": "Mine now"}}),
        ("save_character", {"character": {"id": "bo", "name": "Unclaimed"}}),
        ("assign_character", {"character": "ana", "player": None}),
        ("back_plan", {"character": "ana"}),
        ("present_obstacle", {"obstacle": None}),
        ("undo", {}),
        ("pass", {}),
    ],
)
def test_a_player_acts_only_for_their_own_character_and_a_spectator_never(table, command, fields):
    assert table.refusal(command, table.kit, **fields).code == "forbidden"
    assert table.refusal(command, SPECTATOR, **fields).code == "forbidden"


def test_a_claimed_character_is_free_again_when_its_player_is_removed(table):
    assert table.refusal("claim_character", table.kit, character="ana").code == "illegal"
    table.do("remove_player", player=table.sam.player).do("claim_character", table.kit, character="ana")
    assert table.refusal("claim_character", table.sam, character="bo").code == "forbidden"


def test_a_players_new_character_is_theirs_and_only_their_turns_are_offered(table):
    obstacle(table.do("save_character", table.kit, character={"id": "fay", "name": "Fay"}))
    assert [turn.by for turn in table.offers(table.kit).turns] == ["fay"]
    assert table.offers(table.kit).gm is None


def test_a_sheet_edited_in_mid_scene_is_told_to_everyone(table):
    sheet = {"id": "ana", "name": "Ana", "skills": {"piloting": 30}, "resolve": 3, "luck": 3}
    assert table.do("save_character", table.sam, character=sheet).lines("spectator") == (
        "Sam updates the sheet of Ana: Piloting +30.",
    )


def test_a_locked_table_takes_no_new_player(table):
    with pytest.raises(Refusal, match="locked"):
        table.do("lock_table", locked=True).join("Late")


@pytest.mark.parametrize(
    ("given", "pool"),
    [
        ({}, (0, 0)),
        ({"resolve": 4}, (4, 4)),
        ({"max_resolve": 4}, (4, 4)),
        ({"resolve": 0, "max_resolve": 4}, (0, 4)),
    ],
)
def test_a_pool_or_its_maximum_is_enough(given, pool):
    sheet = Table().do("save_character", character={"id": "a", "name": "A"} | given).view().characters["a"]
    assert (sheet.resolve, sheet.max_resolve) == pool


def test_the_id_vehicle_is_reserved():
    assert Table().refusal("save_character", character={"id": "vehicle", "name": "V"}).code == "invalid"
