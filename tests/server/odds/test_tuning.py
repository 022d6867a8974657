import pytest

from tests.server.odds.test_odds import SOLO, at, drafts, table_after
from tests.server.tables import character
from tests.support.client import request

FIGHT = {
    "type": "start_combat",
    "ship": {"name": "Skiff", "tier": 3, "hp": 2},
    "enemies": [{"id": "foe", "name": "Foe", "tier": 0.5, "hp": 1, "threshold": 1}],
    "roles": {"wren": "gunner"},
}


def ask(table, setup, tension, key=None):
    body = {"setup": setup, "tension": tension, "draws": False}
    return request("POST", f"{table.url}/api/tables/{table.table}/tuning", key or table.token, json=body)


@pytest.mark.parametrize(
    ("tension", "cr", "miss"), [("easy", 6, 0.45), ("tense", 10, 0.75), ("desperate", 12, 0.9)]
)
def test_a_tension_gives_the_cr_whose_chance_is_nearest_its_middle(server, tension, cr, miss):
    found = ask(table_after(server), SOLO | {"cr": 1}, tension).json()
    assert (found["setting"], found["edits"], found["reached"]) == (f"CR {cr}", {"cr": cr}, True)
    assert found["forecast"]["exact"] and found["forecast"]["chance"] == pytest.approx(1 - miss**3)


def test_a_tension_that_no_difficulty_gives_says_so_and_names_the_nearest(server):
    found = ask(table_after(server, character("wren", skills={"piloting": 30})), SOLO, "tense").json()
    assert (found["reached"], found["setting"]) == (False, "CR 20")
    assert found["forecast"]["chance"] == pytest.approx(1 - 0.45**3)


@pytest.mark.parametrize(("tension", "reached"), [("easy", True), ("tense", False)])
def test_a_difficulty_that_changes_nothing_is_left_alone(server, tension, reached):
    found = ask(table_after(server, character("wren", skills={"piloting": 60})), SOLO, tension).json()
    assert (found["reached"], found["setting"], found["edits"]) == (reached, "CR 6", {})


def test_only_the_gm_tunes_a_scene_and_only_one_that_could_start(server):
    table = table_after(server)
    assert ask(table, SOLO, "tense", table.watch_key).status_code == 403
    assert ask(table, SOLO, "brutal").json()["code"] == "invalid"
    refused = ask(table, SOLO | {"course": ["kraken"]}, "easy").json()
    assert refused["message"] == "There is no obstacle “kraken” for a chase."


@pytest.mark.slow
def test_a_tuned_combat_has_the_chance_that_its_own_chart_gives(server):
    table = table_after(server)
    found = ask(table, FIGHT, "desperate").json()
    [enemy] = found["edits"]["enemies"]
    charted = at(drafts(table, FIGHT | found["edits"])[-1], enemy["tier"])
    assert found["reached"] and 0.2 < charted["chance"] < 0.5
    assert found["forecast"]["low"] < charted["chance"] < found["forecast"]["high"]


@pytest.mark.slow
def test_a_combat_whose_tiers_are_too_far_apart_gets_tougher_enemies(server):
    table = table_after(server, {"type": "start_sample", "game": "combat"})
    enemies = [
        {"id": "a", "name": "A", "tier": 3, "hp": 4, "threshold": 2},
        {"id": "b", "name": "B", "tier": 1, "hp": 2, "threshold": 2},
    ]
    setup = table.get("view").json()["view"]["backstage"]["setup"] | {"enemies": enemies}
    found = ask(table, setup, "desperate").json()
    assert (found["reached"], found["setting"]) == (True, "Tier 7 to 9 with 2 more HP")
    assert [(enemy["tier"], enemy["hp"]) for enemy in found["edits"]["enemies"]] == [(9, 5), (7, 3)]
