import json

import psutil
import pytest

from ionwake_rules.games.ruleset import ruleset
from tests.rules.scenes import moves, own_card
from tests.server.tables import END, SKIFF, UNDO, character, check, next_of, obstacle, role
from tests.support.client import create_table, request
from tests.support.processes import WINDOWS, alive
from tests.support.waiting import wait_for

SOLO = {"type": "start_chase", "ship": SKIFF, "cr": 6, "rounds": 3, "roles": {"wren": "gunner"}}
"""DC 19 against +9: each of three actions succeeds 55% of the time, and one success wins."""
SHOW = {"type": "show_meter", "shown": True}
SHOT = own_card("chase", "shot", success=[{"do": "score"}])
REEF = own_card("chase", "reef", "obstacle", failure=[{"do": "hit", "amount": 9}])


def table_after(server, *commands):
    table = create_table(server.url)
    with table.connect() as gm:
        for command in (character("wren"), *commands):
            gm.do(**command)
    return table


def shot(face, action="covering_fire"):
    return [obstacle(None), *check("wren", [face], action=action, skill="piloting")]


def drafts(table, setup, **more):
    answer = request(
        "POST", f"{table.url}/api/tables/{table.table}/chart", table.token, json={"setup": setup, **more}
    )
    return [json.loads(event.removeprefix("data: ")) for event in answer.text.split("\n\n") if event]


def at(chart, level):
    return next(point["forecast"] for point in chart["points"] if point["level"] == level)


def history(table, key=None):
    return table.get("scenes/3/meter", key).json()


def test_the_forecast_of_a_chase_is_exact_and_only_for_the_gm(server):
    table = table_after(server, SOLO)
    forecast = table.get("forecast").json()
    assert (forecast["exact"], forecast["chance"]) == (True, pytest.approx(1 - 0.45**3))
    assert table.get("forecast", table.watch_key).status_code == 403


@pytest.mark.parametrize("commands", [[], [SOLO, END]])
def test_there_is_no_forecast_without_a_running_scene(server, commands):
    assert table_after(server, *commands).get("forecast").json()["code"] == "illegal"


@pytest.mark.parametrize("game", ["race", "combat"])
@pytest.mark.slow
def test_a_simulated_forecast_says_so_and_is_the_same_at_another_table(server, game):
    first, second = (table_after(server, {"type": "start_sample", "game": game}) for _ in range(2))
    with second.connect() as gm:
        gm.do(**character("wren", level=2))
    forecast = first.get("forecast").json()
    assert not forecast["exact"] and forecast["games"] > 100
    assert 0.5 < forecast["low"] < forecast["chance"] <= forecast["high"]
    assert second.get("forecast").json() == forecast


@pytest.mark.parametrize("game", ["chase", "race", "combat", "pursuit"])
@pytest.mark.slow
def test_each_sample_is_tense(server, game):
    forecast = table_after(server, {"type": "start_sample", "game": game}).get("forecast").json()
    assert 0.5 < forecast["low"] <= forecast["high"] < 0.8


@pytest.mark.slow
def test_a_chase_too_large_to_solve_is_simulated(server):
    course = [card.id for card in ruleset("chase").cards if card.kind == "obstacle"]
    crew = {role.id: role.id for role in ruleset("chase").roles}
    sheets = (character(member, skills=dict.fromkeys(ruleset("chase").skills, 9)) for member in crew)
    setup = SOLO | {"rounds": 20, "course": course, "roles": crew}
    forecast = table_after(server, *sheets, setup).get("forecast").json()
    assert not forecast["exact"]
    assert sum(row["chance"] for row in forecast["rows"]) == pytest.approx(1)


def test_a_chart_starts_at_the_chosen_cr_and_fills_in_all_twenty(server):
    first, *_, last = drafts(table_after(server), SOLO, draws=False)
    assert [point["level"] for point in first["points"] if point["forecast"]] == [6]
    assert (last["axis"], last["progress"], last["roles"]) == ("CR", 1, {"wren": "gunner"})
    assert [at(last, cr)["chance"] for cr in (1, 6, 12, 20)] == pytest.approx(
        [1 - 0.05**3, 1 - 0.45**3, 1 - 0.9**3, 0]
    )


def test_a_chart_with_rounds_left_to_chance_draws_their_obstacles(server):
    chart = drafts(table_after(server), SOLO)
    progress = [draft["progress"] for draft in chart]
    assert progress == sorted(progress) and progress[-1] == 1
    assert (at(chart[-1], 6)["exact"], at(chart[-1], 6)["games"], at(chart[-1], 20)["games"]) == (
        False,
        1000,
        40,
    )


def test_a_chart_of_a_setup_that_cannot_start_says_why(server):
    [problem] = drafts(table_after(server), SOLO | {"course": ["kraken"]})
    assert problem == {"code": "invalid", "message": "There is no obstacle “kraken” for a chase."}


def test_the_meter_follows_play_only_while_the_gm_shows_it(server):
    table = table_after(server, SOLO)
    with table.connect() as gm, table.connect(table.watch_key) as watcher:
        for command in shot(2):
            gm.do(**command)
        gm.do(**SHOW)
        assert next_of(watcher, "meter")["chance"] == pytest.approx(1 - 0.45**2)
        for command in shot(20, "negotiate_obstruction"):
            gm.do(**command)
        while next_of(watcher, "meter")["chance"] != pytest.approx(1):
            pass
    with table.connect(table.watch_key) as latecomer:
        assert next_of(latecomer, "meter")["chance"] == pytest.approx(1)


def test_the_odds_over_time_skip_what_was_undone_and_name_the_turning_point(server):
    played = [*shot(20), UNDO, *shot(2)[2:], *shot(9, "negotiate_obstruction"), *shot(10)]
    table = table_after(server, SOLO, *played)
    told = history(table, table.watch_key)
    chances = [point["chance"] for point in told["points"]]
    assert chances == pytest.approx([1 - 0.45**3, 1 - 0.45**2, 1 - 0.45**2, 0.55, 0.55, 1])
    turn = next(point for point in told["points"] if point["seq"] == told["turning_point"])
    assert (turn["round"], turn["cause"]) == (3, "Wren makes Covering Fire")
    assert told == history(table)


def test_spectators_get_no_odds_of_a_running_chase_unless_shown_nor_of_a_secret_one_until_revealed(server):
    table = table_after(server, SOLO, *shot(2))
    assert history(table)["points"] and not history(table, table.watch_key)["points"]
    secret = table_after(server, SOLO | {"options": ["secret_numbers"]}, *shot(2), END)
    assert not history(secret, secret.watch_key)["points"]
    with secret.connect() as gm:
        gm.do("reveal_secrets", scene=3)
    assert history(secret, secret.watch_key)["points"]


def test_hiding_the_meter_takes_the_odds_over_time_from_spectators_at_once(server):
    table = table_after(server, SOLO, SHOW, *shot(2))
    assert history(table, table.watch_key)["points"]
    with table.connect() as gm:
        gm.do("show_meter", shown=False)
    assert not history(table, table.watch_key)["points"]


def test_a_meter_left_on_stays_dark_in_a_secret_chase(server):
    table = table_after(server, SHOW, SOLO | {"options": ["secret_numbers"]})
    with table.connect() as gm, table.connect(table.watch_key) as watcher:
        table.get("forecast")
        gm.do(**END)
        gm.do(**SOLO)
        assert next_of(watcher, "meter")["scene"] == gm.seq


def test_the_odds_over_time_hint_at_no_obstacle_that_was_never_shown(server):
    tables = [
        table_after(server, SOLO | {"course": [None, None, last]}, *shot(2), END)
        for last in (None, "misdirection")
    ]
    assert history(tables[0]) != history(tables[1])
    assert history(tables[0], tables[0].watch_key) == history(tables[1], tables[1].watch_key)


def with_a_fuse(start=0, **track):
    """A failed shot moves the fuse, which holds back a way out and the way past the last obstacle."""
    lit = {"track": "fuse", "at_least": 2}
    return {
        "tracks": [{"id": "fuse", "name": "Fuse", "secret": True, "start": start, **track}],
        "cards": [
            SHOT | {"failure": [moves("fuse", 1)]},
            own_card(
                "chase", "bolt", needs=lit | {"at_least": 9}, success=[{"do": "end", "result": "success"}]
            ),
            REEF | {"needs": lit},
        ],
        "story": {"endings": [{"when": "failure", "by": "fuse", "percent": 5}]},
    }


@pytest.mark.slow
def test_a_secret_track_moves_the_gms_odds_and_leaves_no_trace_in_anyone_elses(server):
    secrets = [
        {"cards": [SHOT, REEF]},
        with_a_fuse(goal=3, per_round=1, ends="failure"),
        with_a_fuse(),
    ]
    tables = [table_after(server, SOLO | {"course": [None, None, "reef"]} | each, SHOW) for each in secrets]

    def seen(table):
        with table.connect(table.watch_key) as watcher:
            return next_of(watcher, "meter")

    assert [table.get("forecast").json()["chance"] > 0 for table in tables] == [True, True, False]
    assert seen(tables[0]) == seen(tables[1]) == seen(tables[2])
    for table, secret in zip(tables, secrets, strict=True):
        with table.connect() as gm:
            for command in shot(2, "shot"):
                gm.do(**command)
            if "tracks" in secret:
                gm.do("correct", owner="fuse", counter="points", value=1)
    assert seen(tables[0]) == seen(tables[1]) == seen(tables[2])
    first, *others = (history(table, table.watch_key) for table in tables)
    assert len(first["points"]) == 2 and others == [first, first]

    with tables[1].connect() as gm:
        gm.do(**END)
        assert history(tables[1], tables[1].watch_key)["points"][:2] == first["points"]
        gm.do("reveal_secrets", scene=3)
    assert history(tables[1], tables[1].watch_key) == history(tables[1])


def test_a_chart_counts_carried_damage_and_only_the_chosen_cards_of_the_library(server):
    sure = SHOT | {"dc": 1, "success": [{"do": "score", "amount": 3}]}
    wrecked = {"type": "edit_outcome", "wrecked": ["weapons_array"]}
    table = table_after(server, {"type": "save_content", "cards": [sure]}, SOLO, END, wrecked)
    chances = [
        at(drafts(table, SOLO | more, draws=False)[0], 6)["chance"]
        for more in ({}, {"library": []}, {"library": [], "carry": True})
    ]
    assert chances == pytest.approx([1, 1 - 0.45**3, 1 - 0.55**3])


@pytest.mark.slow
def test_a_crew_plays_for_whichever_of_its_two_ways_to_win_is_better(server):
    def chance(enemy, goal):
        scan = own_card("combat", "scan", any_round=True, success=[moves("data", 1)])
        setup = {
            "type": "start_combat",
            "ship": {"name": "Skiff", "tier": 1},
            "enemies": [{"id": "foe", "name": "Foe", "tier": 1} | enemy],
            "roles": {"wren": "gunner"},
            "options": ["repeat_skills"],
            "cards": [scan],
            "tracks": [{"id": "data", "name": "Data", "goal": goal, "ends": "success"}],
        }
        return table_after(server, setup).get("forecast").json()["chance"]

    assert chance({"hp": 99}, goal=3) > 0.95
    assert chance({"hp": 1}, goal=99) > 0.95
    assert chance({"hp": 99}, goal=99) == 0


def test_a_worker_yields_to_play_is_replaced_if_it_dies_and_does_not_outlive_a_killed_server(start_server):
    server = start_server()
    table = table_after(server, SOLO)

    def worker():
        assert table.get("forecast").json()["exact"]
        children = reversed(server.children())  # On Windows, each may have a launcher before it.
        return next(child for child in children if alive(child) and "anyio.to_process" in child.cmdline())

    first = worker()
    assert first.nice() == (psutil.BELOW_NORMAL_PRIORITY_CLASS if WINDOWS else 19)
    first.kill()
    wait_for(lambda: not psutil.pid_exists(first.pid), "the first worker to go")
    with table.connect() as gm:
        gm.do(**role("wren", "pilot"))
    second = worker()
    server.process.kill()
    wait_for(lambda: not alive(second), "the second worker to go")
