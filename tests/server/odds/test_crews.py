"""The odds of several crews, of a podium and of assists."""

import pytest

from tests.rules.scenes import own_card
from tests.server.odds.test_odds import SHOW, SOLO, at, drafts, table_after
from tests.server.tables import SKIFF, character

pytestmark = pytest.mark.slow

GUNNERS = {"wren": "gunner", "oslo": "gunner"}
DUEL = {
    "type": "start_chase",
    "cr": 6,
    "rounds": 3,
    "podium": 1,
    "roles": GUNNERS,
    "crews": [{"id": f"{id}s", "ship": SKIFF | {"name": id}, "members": [id]} for id in GUNNERS],
}


def three_tries(chance):
    """The chance of 0 to 3 successes."""
    return [ways * chance**won * (1 - chance) ** (3 - won) for won, ways in enumerate((1, 3, 3, 1))]


def first_place(own, other):
    return sum(
        share * sum(three_tries(other)[: won + 1]) for won, share in enumerate(three_tries(own)) if won
    )


def test_a_setup_gives_each_crew_its_chance_at_the_chosen_level(server):
    chart = drafts(table_after(server, character("oslo", skills={"piloting": 4})), DUEL, draws=False)[-1]
    forecast = at(chart, 6)
    assert (len(chart["points"]), forecast["exact"], forecast["games"]) == (1, False, 1000)
    expected = {"wrens": first_place(0.55, 0.3), "oslos": first_place(0.3, 0.55)}
    assert forecast["crews"] == pytest.approx(expected, abs=0.04)


def test_several_crews_have_a_forecast_and_no_win_meter(server):
    wreck = {"type": "correct", "owner": "oslos", "counter": "hits", "value": 5}
    table = table_after(server, character("oslo"), DUEL, SHOW, wreck)
    crews = table.get("forecast").json()["crews"]
    assert crews == pytest.approx({"wrens": 1 - 0.45**3, "oslos": 0}, abs=0.04)
    scene = table.get("view", table.watch_key).json()["view"]["encounter"]
    assert not scene["meter_shown"]
    assert table.get(f"scenes/{scene['scene']}/meter").json()["points"] == []


def test_a_chase_with_assists_is_simulated_with_them(server):
    """Wren needs a 17 alone, and a 15 with help. Oslo can do nothing else, and cannot fail at that."""
    blocked = own_card(
        "chase", "no", "effect", effects=[{"do": "grant", "ban": True, "on": {"roles": ["captain"]}}]
    )
    setup = SOLO | {"cr": 11, "roles": {"wren": "gunner", "oslo": "captain"}, "options": ["assists"]}
    setup |= {"cards": [blocked], "effects": ["no"]}
    forecast = table_after(server, character("oslo", skills={"bluff": 30}), setup).get("forecast").json()
    assert not forecast["exact"]
    assert forecast["low"] < 1 - 0.7**3 < forecast["high"]
    assert forecast["low"] > 1 - 0.8**3


def test_a_race_is_won_less_often_with_a_podium_and_a_strong_rival(server):
    race = {"type": "start_race", "vehicle": {"name": "Van", "sdp": 999}, "dv": 1, "rounds": 3}
    race |= {"roles": {"wren": "driver"}, "rivals": [{"id": "ace", "name": "Ace", "base": 40}]}
    weak = character("wren", skills={"drive_land_vehicle": -3})
    by_score, by_place = (
        table_after(server, weak, race | {"podium": podium}).get("forecast").json() for podium in (None, 1)
    )
    assert by_place["high"] < by_score["low"]
    won = sum(row["chance"] for row in by_place["rows"] if row["result"] == "success")
    assert won == pytest.approx(by_place["chance"])
