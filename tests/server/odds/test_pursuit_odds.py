"""The second-edition chase's builder, chart, meter and recap, through a running server."""

import pytest

from tests.rules.games.pursuit.courses import course, leg
from tests.server.odds.test_odds import SHOW, at, drafts, history, table_after
from tests.server.tables import call, character, check, next_of

GAP = leg(0, 1, checks={"piloting": 19})
DASH = {"type": "start_pursuit", **course(obstacles=[GAP], rounds=2)}
"""DC 19 against +9: each of two rolls succeeds 55% of the time, and one success wins."""


def test_the_builder_drafts_a_course_that_starts(server):
    table = table_after(server)
    built = call(table, "POST", "builder/pursuit", json={"terrain": "space", "length": 8}).json()
    with table.connect() as gm:
        gm.do("start_pursuit", mode="run_away", obstacles=built["obstacles"])
        assert gm.view["encounter"]["length"] == 8


@pytest.mark.parametrize(
    ("game", "asked", "status"),
    [
        ("race", {}, 404),
        ("bowls", {}, 404),
        ("pursuit", {"length": 21}, 400),
        ("pursuit", {"crew": ["x"]}, 400),
    ],
)
def test_the_builder_refuses_what_it_cannot_draft(server, game, asked, status):
    assert call(table_after(server), "POST", f"builder/{game}", json=asked).status_code == status


def test_the_chart_is_exact_at_each_average_dc(server):
    chart = drafts(table_after(server), DASH)[-1]
    assert (chart["axis"], at(chart, 19)["exact"]) == ("Average DC", True)
    assert [at(chart, dc)["chance"] for dc in (14, 19, 24)] == pytest.approx(
        [1 - 0.2**2, 1 - 0.45**2, 1 - 0.7**2]
    )


def test_a_course_whose_dcs_cannot_move_is_tuned_to_itself(server):
    setup = DASH | {"obstacles": [leg(0, checks={"will": 1, "stealth": 99})]}
    assert (
        call(table_after(server), "POST", "tuning", json={"setup": setup, "tension": "tense"}).json()["edits"]
        == {}
    )


def test_the_meter_follows_each_turn(server):
    table = table_after(server, DASH, SHOW)
    with table.connect() as gm, table.connect(table.watch_key) as watcher:
        assert next_of(watcher, "meter")["chance"] == pytest.approx(1 - 0.45**2)
        gm.do("pass", by="wren")
        assert next_of(watcher, "meter")["chance"] == pytest.approx(0.55)


def test_a_reroll_that_reopens_the_chase_is_in_its_history_and_its_recap(server):
    misses = check("wren", [2], skill="piloting")
    hero = {"type": "edit_character", "character": "wren", "hero_points": 1}
    table = table_after(server, DASH, hero, *misses, *misses, {"type": "reroll", "by": "wren", "dice": [15]})
    points = history(table, table.watch_key)["points"]
    assert [point["chance"] for point in points] == pytest.approx([1 - 0.45**2, 0.55, 0, 1])
    assert points[-1]["cause"] == "Wren rerolls a success at Leg 0"
    recap = table.get("scenes/3/recap", table.watch_key).json()
    assert recap["encounter"]["outcome"]["result"] == "success"
    assert [each["reroll"] for each in recap["characters"][0]["tally"]["checks"]] == [False, False, True]


def test_an_obstacle_that_the_gm_clears_is_her_ruling_in_the_history(server):
    table = table_after(server, DASH | {"obstacles": [leg(1), GAP]}, {"type": "clear_obstacle"})
    assert [point["cause"] for point in history(table)["points"]] == [
        "Leg 1 appears",
        "The GM makes a ruling",
    ]


@pytest.mark.slow
def test_a_crew_too_large_to_solve_is_simulated_and_says_so(server):
    crew = [character(f"c{number}") for number in range(15)]
    forecast = table_after(server, *crew, DASH | {"obstacles": [GAP | {"points": 20}]}).get("forecast").json()
    assert not forecast["exact"] and forecast["games"] > 0
