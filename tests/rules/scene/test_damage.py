"""The damage that a craft keeps, carries into a scene, and has repaired."""

import msgspec
import pytest

from ionwake_events.setups import Setup
from ionwake_rules.scene.preview import appraise
from tests.rules.scenes import BRIDGE, CAR, chase, obstacle, race, sum_of, tactics

SHIP = {"name": "Kestrel", "size": "medium", "tier": 3, "hull_points": 60, "hp": 5}
CHASE = {"type": "start_chase", "ship": SHIP, "cr": 3, "roles": BRIDGE, "carry": True}
FOE = {"id": "foe", "name": "Foe", "tier": 3}
COMBAT = {"type": "start_combat", "ship": SHIP, "enemies": [FOE], "roles": BRIDGE, "carry": True}
RACE = {"type": "start_race", "vehicle": {"name": "Rattler", "sdp": 50, "sp": 7}, "roles": CAR, "carry": True}


def damaged(lost, *wrecked):
    table = chase(ship=SHIP).do("end_encounter", result="success")
    return table.do("edit_outcome", hull_points_lost=lost, wrecked=wrecked)


def kept(table):
    condition = table.view("player").conditions.get("Kestrel")
    return condition and (condition.hull_points_lost, *condition.wrecked)


def end(table, result="success"):
    return table.do("end_encounter", result=result)


def at(table, counter, value):
    return table.do("correct", owner="vehicle", counter=counter, value=value)


@pytest.mark.parametrize(("lost", "hits", "hp"), [(9, 0, 5), (10, 1, 5), (12, 1, 4), (59, 5, 1), (60, 5, 1)])
def test_a_ship_begins_with_its_share_of_the_damage_but_never_wrecked(lost, hits, hp):
    assert damaged(lost).send(CHASE).scene.hits == hits
    scene = damaged(lost).send(COMBAT).scene
    assert (scene.hp, scene.max_hp) == (hp, 5)


@pytest.mark.parametrize(("lost", "hits"), [(10, 3), (40, 4), (60, 5)])
def test_the_larger_of_carried_damage_and_a_post_combat_chase_counts(lost, hits):
    assert damaged(lost).send(CHASE | {"effects": ["post_combat_chase"]}).scene.hits == hits


@pytest.mark.parametrize(("hp", "lost"), [(5, 30), (3, 30), (2, 42), (0, 60)])
def test_a_combat_adds_only_the_hp_lost_in_it(hp, lost):
    table = at(damaged(30).send(COMBAT), "hp", hp)
    assert kept(end(table) if hp else table) == (lost,)


def test_a_ship_with_no_hull_points_keeps_no_damage_from_a_combat():
    table = damaged(0).send(COMBAT | {"ship": {"name": "Kestrel", "tier": 3}})
    assert kept(at(table, "hp", 0)) is None


def test_a_combat_that_leaves_out_the_hull_points_does_not_mend_them():
    table = damaged(30).send(COMBAT | {"ship": {"name": "Kestrel", "tier": 3}})
    assert kept(at(table, "hp", 0)) == (30,)
    assert table.send(CHASE).scene.hits == 3


def test_the_chase_after_a_fleeing_enemy_adds_to_the_damage_of_the_fight():
    table = at(damaged(0, "engines").send(COMBAT), "hp", 4).do("remove_enemy", enemy="foe", status="fled")
    assert table.send(table.offers().gm.pursuit).scene.hits == 3
    assert kept(end(table)) == (12, "engines")


def test_a_scene_without_carry_begins_as_new_and_replaces_the_condition_when_it_ends():
    table = damaged(30, "engines").send(COMBAT | {"carry": False})
    assert (table.scene.hp, table.scene.effects, kept(table)) == (5, (), (30, "engines"))
    assert kept(end(at(table, "hp", 4))) == (12,)
    assert kept(table.do("undo")) == (30, "engines")


@pytest.mark.parametrize(
    ("system", "member"),
    [
        ("life_support", "dee"),
        ("sensors", "eli"),
        ("weapons_array", "bo"),
        ("engines", "ana"),
        ("power_core", "cy"),
    ],
)
def test_a_wrecked_system_costs_one_role_two(system, member):
    table = tactics(damaged(0, system).send(COMBAT))
    for other in BRIDGE:
        odds = next(move.odds for move in table.turn(other).moves if move.odds)
        assert [part.amount for part in odds.parts if "Wrecked" in part.source] == [-2] * (other == member)


def test_a_wrecked_system_lasts_for_the_whole_chase():
    table = obstacle(obstacle(damaged(0, "engines").send(CHASE)).do("pass"))
    assert sum_of(table.check("ana", "outmaneuver", "piloting", 5)) == {"Piloting": 5, "Wrecked engines": -2}


def test_an_edit_changes_only_this_scenes_part_of_the_condition():
    table = end(damaged(40, "engines").send(CHASE)).do(
        "edit_outcome", hull_points_lost=50, wrecked=["sensors"]
    )
    assert kept(table) == (60, "engines", "sensors")
    assert (
        table.lines()[-1]
        == "Kestrel is left with 0 of 60 Hull Points and 2 wrecked systems (engines, sensors)."
    )
    assert kept(table.do("edit_outcome", hull_points_lost=5, wrecked=[])) == (45, "engines")


def test_a_repair_stands_through_an_edit_and_an_undo():
    table = damaged(30, "engines", "sensors").do(
        "repair", craft="Kestrel", hull_points=10, systems=["engines"]
    )
    assert kept(table) == (20, "sensors")
    assert kept(table.do("edit_outcome", note="Ouch")) == (20, "sensors")
    assert kept(table.do("edit_outcome", hull_points_lost=35)) == (25, "sensors")
    assert kept(table.do("repair", craft="Kestrel")) is None
    assert table.lines("spectator") == ("Kestrel is as good as new.",)
    assert kept(table.do("undo")) is None


def test_a_repair_names_a_craft_and_something_to_mend():
    table = damaged(30)
    assert table.refusal("repair", craft="Falcon").code == "invalid"
    assert table.refusal("repair", craft="Kestrel", hull_points=0).code == "invalid"
    assert table.refusal("repair", table.join("Pat"), craft="Kestrel").code == "forbidden"


def test_a_vehicle_begins_as_it_ended_and_its_losses_are_shares_of_a_new_one():
    table = end(at(at(race(), "sdp", 40), "sp", 6)).send(RACE)
    assert (table.scene.sdp, table.scene.max_sdp, table.scene.sp, table.scene.max_sp) == (40, 50, 6, 7)
    assert end(table, "failure").scene.outcome.sdp_lost == 25
    assert table.do("edit_outcome", sdp_lost=30).send(RACE).scene.sdp == 10
    assert at(table, "sdp", 0).send(RACE).scene.sdp == 1


def test_the_setup_says_what_carrying_would_cost_whether_or_not_it_is_ticked():
    def costs(table, carry):
        return appraise(table.state.game, msgspec.convert(COMBAT | {"carry": carry}, Setup)).carry_costs

    table = damaged(30, "engines")
    assert costs(table, True) == costs(table, False)
    assert costs(table, True) == (
        "HP at the start: 3, not 5.",
        "Wrecked engines: The crew gets −2 on every check by a pilot.",
    )
    assert costs(damaged(0), True) == ()
