"""The routes that give what a large table's offers leave out."""

import pytest

from tests.rules.offers.large import card, opening, to_the_actions
from tests.support.client import join
from tests.support.pictures import fetched, upload


@pytest.fixture
def sam(table, gm):
    """The key of the player of c1, in a large chase."""
    player = join(table, "Sam")
    *preparing, start = opening("chase", crew=14, cards=60)
    for command in preparing:
        gm.do(**command)
    gm.do("save_content", cards=[card("chase", "action", 58) | {"picture": upload(table, "teal")}])
    gm.do("assign_character", character="c1", player=player["player"])
    gm.do(**start)
    gm.do(**to_the_actions("chase"))
    return player["token"]


def test_a_player_finds_a_move_and_a_plan_and_is_served_their_picture(table, sam):
    (move,) = table.get("turns/c1/moves", sam, find="own 58").json()["moves"]
    (plan,) = table.get("turns/c1/plans", sam, find="own 58", performer="c5").json()["plans"]
    assert fetched(table, move["card"]["picture"], sam)
    assert table.get(f"pictures/{move['card']['picture']}", table.watch_key).status_code == 404
    with table.connect(sam) as phone:
        assert "action58" not in str(phone.offers)
        phone.do(**plan["command"])
        phone.do(**move["command"])
        assert table.get("turns/c1", sam).json() == phone.offers["turns"][0]


def test_the_gm_opens_a_turn_and_a_pitch(table, gm, sam):
    assert gm.offers["turns"][1]["brief"]
    assert len(table.get("turns/c1").json()["moves"]) == 16
    gm.do("pitch_stunt", character="c1", text="Wing it")
    assert table.get("pitches/c1").json() == gm.offers["gm"]["pitches"][0]


def test_other_keys_and_bad_requests_are_refused(table, gm, sam):
    def code(route, key=None, **params):
        return table.get(route, key, **params).json()["code"]

    for route in ("turns/c2", "turns/c2/moves", "turns/c2/plans", "turns/nobody", "pitches/c1"):
        assert code(route, sam) == code(route, table.watch_key) == "forbidden"
    assert code("turns/nobody") == code("pitches/nobody") == "invalid"
    assert code("turns/c1/moves", page=0) == code("turns/c1/moves", find="x" * 121) == "invalid"
    assert code("pitches/c1") == "illegal"
    gm.do("end_encounter", result="failure")
    assert code("turns/c1/moves", sam) == code("pitches/c1") == "illegal"
