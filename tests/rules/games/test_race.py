import pytest

from tests.rules.scenes import obstacle, race, sum_of

DRIVE = "drive_land_vehicle"


@pytest.mark.parametrize(
    ("dice", "total", "success"),
    [([5], 10, False), ([6], 11, True), ([10, 10], 25, True), ([1, 9], -3, False)],
)
def test_a_d10_explodes_once_and_a_tie_fails(dice, total, success):
    check = obstacle(race()).check("cy", "outspeed", "basic_tech", *dice)
    assert (check.total, check.success) == (total, success)


@pytest.mark.parametrize("dice", [[10], [1], [7, 3], [11], [10, 11], [10, 10, 10], []])
def test_typed_dice_must_explode_exactly_when_they_should(dice):
    table = obstacle(race()).do("declare", by="cy", action="outspeed", skill="basic_tech")
    assert table.refusal("roll", by="cy", dice=dice).code == "invalid"


def test_the_chance_counts_both_explosions():
    table = obstacle(race(dv=21)).do("declare", by="cy", action="outspeed", skill="basic_tech")
    assert table.turn("cy").pending.luck == (0.04, 0.05, 0.06, 0.07)


def test_luck_is_spent_at_the_roll_and_can_be_restored():
    table = obstacle(race()).do("declare", by="cy", action="outspeed", skill="basic_tech", luck=2)
    assert table.view().characters["cy"].luck == 3
    table.do("roll", by="cy", dice=[4])
    assert (table.scene.last_check.total, table.view().characters["cy"].luck) == (11, 1)
    assert obstacle(table).refusal("declare", by="cy", action="evaluate_weakness", skill="basic_tech", luck=2)
    assert table.do("restore", pool="luck").view().characters["cy"].luck == 3


@pytest.mark.parametrize(("dice", "sdp", "sp"), [([1, 1, 1, 2, 2], 50, 7), ([1, 1, 2, 2, 2], 49, 6)])
def test_armour_wears_only_when_damage_gets_through(dice, sdp, sp):
    table = obstacle(race(), "hairpin").do("pass")
    assert table.scene.phase == "damage"
    scene = table.do("roll", table.join("Anyone"), by="vehicle", dice=dice).scene
    assert (scene.sdp, scene.sp, scene.phase) == (sdp, sp, "action")


def test_a_wreck_fails_at_once_and_comes_last():
    table = race(rivals=["viper", "mule"], vehicle={"name": "Bike", "sdp": 10})
    outcome = obstacle(table, "hairpin").do("pass").do("roll", by="vehicle", dice=[2] * 5).scene.outcome
    assert (outcome.result, outcome.place) == ("failure", 3)


def test_a_successful_crew_keeps_one_point_of_structure():
    table = race(rounds=3).do("correct", owner="vehicle", counter="successes", value=1)
    table.do("correct", owner="vehicle", counter="sdp", value=3)
    for _ in range(3):
        obstacle(table).do("pass")
    assert (table.scene.outcome.result, table.scene.outcome.sdp_lost, table.scene.sdp) == ("success", 2, 1)


def test_rivals_covering_fire_stacks_to_minus_four_for_one_round():
    rivals = ["viper", "mule", "ghost"]
    table = obstacle(race(rivals=rivals)).do("pass")
    for rival in rivals:
        table.check(rival, "covering_fire", None, 6)
    assert sum_of(obstacle(table).check("ana", "outmaneuver", DRIVE, 10, 1))["Covering Fire"] == -4
    assert table.refusal("declare", by="mule", action="covering_fire").code == "illegal"
    table.do("roll_opponents")
    assert "Covering Fire" not in sum_of(obstacle(table).check("ana", "environmental_cover", DRIVE, 9))


def test_one_command_runs_every_rival_and_one_undo_takes_them_all_back():
    table = obstacle(race(rivals=["viper", "mule"])).do("pass")
    table.loaded_dice = [6, 5]
    scene = table.do("roll_opponents").scene
    assert [(rival.successes, rival.place) for rival in scene.rivals.values()] == [(1, 1), (0, 2)]
    assert scene.round == 2
    assert [rival.acted for rival in table.do("undo").scene.rivals.values()] == [False, False]
