"""What crews and rivals do to each other."""

import pytest

from tests.rules.crews.field import DRIVE, FIELD, of_crews, race, rest_pass, scored, wrecked
from tests.rules.scenes import obstacle, own_card, sum_of
from tests.rules.scenes import race as lone_race


def fire(table, by, target):
    return table.check(by, "covering_fire", "handgun", 9, target=target)


def swipe(table, by, target, die=9):
    return table.check(by, "sideswipe", DRIVE, die, target=target)


@pytest.mark.parametrize(
    ("crews", "rivals", "penalty"),
    [
        (["bo"], [], -2),
        (["bo", "fay"], [], -4),
        (["bo"], ["viper"], -4),
        (["bo", "fay"], ["viper", "wasp"], -4),
    ],
)
def test_fire_on_a_crew_stacks_to_minus_4_on_every_drive_check_of_the_next_round(crews, rivals, penalty):
    table = obstacle(race(rivals=rivals))
    for operator in crews:
        fire(table, operator, "blue")
    assert "Covering Fire" not in sum_of(table.check("cy", "outmaneuver", DRIVE, 9))
    rest_pass(table)
    for rival in rivals:
        table.check(rival, "covering_fire", None, 9, target="blue")
    obstacle(table, "hairpin")
    assert "Covering Fire" not in sum_of(table.check("ana", None, DRIVE, 9))
    assert table.check("cy", None, DRIVE, 10, 9).total == 19 + 5 + penalty
    assert "Covering Fire" not in sum_of(table.check("dee", "create_obstacle", "handgun", 9))


def test_three_crews_fire_on_a_rival_stacks_to_minus_4():
    table = obstacle(race(rivals=["viper"]))
    for operator in ("bo", "dee", "fay"):
        fire(table, operator, "viper")
    assert sum_of(table.check("viper", "drive", None, 9)) == {"Base": 5}
    rest_pass(obstacle(table))
    assert sum_of(table.check("viper", "drive", None, 9)) == {"Base": 5, "Covering Fire": -4}


@pytest.mark.parametrize(
    ("scores", "out", "target"),
    [
        ({"gold": 2, "blue": 1}, None, "gold"),
        ({"gold": 2, "blue": 2}, None, "blue"),
        ({"red": 3}, "red", "blue"),
    ],
)
def test_a_rival_left_to_itself_names_the_first_listed_of_the_leaders_that_are_not_out(scores, out, target):
    table = scored(race(rivals=["viper"]), **scores)
    rest_pass(obstacle(wrecked(table, out) if out else table))
    assert table.check("viper", "covering_fire", None, 9).target == target
    assert {s.holder for s in table.scene.statuses if s.text.startswith("−2")} == {target}


def test_running_the_rivals_has_one_that_is_behind_fire_at_the_leader():
    table = rest_pass(obstacle(scored(race(rivals=["viper"]), blue=2, gold=2))).do("roll_opponents")
    assert (table.scene.last_check.card, table.scene.last_check.target) == ("Covering Fire", "blue")


def test_a_rival_names_no_crew_that_is_out_and_none_to_drive():
    table = rest_pass(obstacle(wrecked(race(rivals=["viper"]), "gold")))
    assert (
        table.refusal("declare", by="viper", action="covering_fire", target="gold").message == "Gold is out."
    )
    assert table.refusal("declare", by="viper", action="drive", target="red").code == "invalid"
    targets = table.do("declare", by="viper", action="covering_fire").turn("viper").pending.targets
    assert [(each.id, each.barred) for each in targets] == [
        ("red", None),
        ("blue", None),
        ("gold", "Gold is out."),
    ]


def test_a_rivals_hit_is_rolled_by_its_crew_before_the_next_rival_goes():
    ram = own_card("race", "ram", "rival", success=[{"do": "hit"}])
    table = rest_pass(obstacle(race(rivals=["viper", "wasp"], cards=[ram])))
    table.check("viper", "ram", None, 9, target="gold")
    assert of_crews(table, "phase") == {"red": "done", "blue": "done", "gold": "damage"}
    scene = table.do("roll", by="gold", dice=[1] * 5).scene
    assert (scene.round, scene.phase, scene.crews["gold"].sdp) == (1, "rivals", 45)


def test_a_sideswipe_reaches_a_crew_that_was_close_as_the_round_began():
    table = obstacle(scored(race(rivals=["viper"]), blue=1, gold=2))
    table.check("cy", "outmaneuver", DRIVE, 9)
    reasons = [
        table.refusal("declare", by="ana", action="sideswipe", skill=DRIVE, target=target).message
        for target in ("gold", "red", "viper")
    ]
    assert reasons == [
        "Gold began the round 2 successes ahead.",
        "A crew cannot aim at itself.",
        "Viper is not a crew.",
    ]
    assert swipe(table, "ana", "blue").dc == 12
    assert of_crews(table, "phase")["blue"] == "damage"


def test_a_crew_takes_one_sideswipe_a_round_after_its_own_action_and_each_still_scores():
    table = obstacle(race())
    swipe(table, "ana", "blue")
    assert table.lines()[-1] == "Blue will take the hit after its own action."
    swipe(table, "eli", "blue")
    assert of_crews(table, "phase") == {"red": "done", "blue": "action", "gold": "done"}
    table.check("cy", "outmaneuver", DRIVE, 2)
    scene = table.do("roll", by="blue", dice=[1] * 5).do("roll", by="blue", dice=[2] * 5).scene
    assert (scene.round, scene.crews["blue"].sdp) == (2, 35)
    assert of_crews(table, "successes") == {"red": 1, "blue": 0, "gold": 1}


def test_the_hit_on_a_crew_that_has_gone_out_is_dropped():
    table = obstacle(race(craft={"sdp": 5}))
    swipe(table, "ana", "blue")
    table.check("cy", "outmaneuver", DRIVE, 2)
    table.do("roll", by="blue", dice=[1] * 5)
    assert of_crews(table, "phase") == {"red": "done", "blue": "out", "gold": "action"}
    assert swipe(table, "eli", "blue").success
    assert table.scene.round == 2


def test_there_is_no_sideswipe_for_one_crew():
    table = obstacle(lone_race(rivals=["viper"]))
    assert "sideswipe" not in [move.card.id for move in table.turn("ana").moves]
    assert (
        table.refusal("declare", by="ana", action="sideswipe", skill=DRIVE, target="viper").code == "invalid"
    )


def test_a_card_of_her_own_deals_another_crew_one_usual_hit_at_most():
    ram = own_card("race", "ram", target="crew", success=[{"do": "hit", "to": "target", "amount": 2}])
    assert "one usual hit" in race().refusal("save_content", cards=[ram]).message


def test_the_table_is_told_of_overtakes_sideswipes_fire_and_wrecks_until_the_next_obstacle():
    table = obstacle(scored(race(FIELD, craft={"sdp": 5}), blue=1, red=1))
    swipe(table, "ana", "blue")
    assert "Red scores 1 success (Sideswipe), making 2, and overtakes Blue." in table.lines()
    fire(table, "fay", "red")
    table.do("pass", crew="blue").do("roll", by="blue", dice=[1] * 5)
    assert [(each.kind, each.by, each.on) for each in table.scene.incidents] == [
        ("sideswipe", "red", ("blue",)),
        ("overtake", "red", ("blue",)),
        ("fire", "gold", ("red",)),
        ("wreck", "blue", ()),
    ]
    assert [(each.id, each.place) for each in table.scene.field] == [("red", 1), ("gold", 2), ("blue", 3)]
    assert obstacle(table).scene.incidents == ()


def test_a_dropped_hit_stays_dropped_when_the_gm_mends_the_wreck():
    table = obstacle(race())
    swipe(table, "ana", "blue")
    wrecked(table, "blue").do("correct", owner="blue", counter="sdp", value=9)
    assert of_crews(table, "phase")["blue"] == "done"
