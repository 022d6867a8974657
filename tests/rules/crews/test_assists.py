"""Assists, and crews of one."""

import pytest

from ionwake_rules.odds.essentials import essentials
from tests.rules.crews.field import DRIVE, seated
from tests.rules.crews.field import race as crew_race
from tests.rules.odds.reckoning import simulated
from tests.rules.scenes import chase, obstacle, own_card, race, sum_of
from tests.rules.table.test_staleness import Offline


def at_the_geyser(**setup):
    table = obstacle(chase(**{"options": ["assists"]} | setup), "geyser")
    return table.do("declare", by="ana", skill="piloting")


def helped(table, by="cy", skill="engineering", die=9):
    return table.do("assist", by=by, skill=skill, dice=[die])


def rolled(table, by="ana", die=10):
    return sum_of(table.do("roll", by=by, dice=[die]).scene.last_check)


@pytest.mark.parametrize(("die", "parts"), [(9, {"Piloting": 5, "Assist": 2}), (8, {"Piloting": 5})])
def test_an_assist_that_meets_the_average_dc_gives_2_in_a_chase(die, parts):
    table = helped(at_the_geyser(), die=die)
    check = table.scene.last_check
    assert (check.by, check.assist, check.total, check.dc) == ("cy", True, die + 5, 14)
    assert (table.scene.phase, table.scene.laps[-1].cleared) == ("obstacle", None)
    assert table.turn("ana").pending.odds.bonus == sum(parts.values())
    assert rolled(table) == parts


@pytest.mark.parametrize(("die", "bonus"), [(6, 1), (5, 0)])
def test_an_assist_that_beats_the_dv_gives_1_in_a_race_whose_check_is_hard(die, bonus):
    table = obstacle(race(options=["assists"]), "hairpin", hard=True).do("declare", by="ana", skill=DRIVE)
    assert helped(table, "bo", "handgun", die).scene.last_check.dc == 10
    assert rolled(table, die=9).get("Assist", 0) == bonus


def test_an_assist_stays_with_the_check_when_its_declaration_is_replaced():
    table = helped(at_the_geyser()).do("declare", by="eli", skill="computers")
    assert rolled(table, "eli")["Assist"] == 2
    assert "Assist" not in sum_of(table.check("ana", "outmaneuver", "piloting", 10))


def test_an_assist_lapses_on_a_pass():
    table = helped(at_the_geyser()).do("pass")
    assert table.scene.assist is None
    assert "Assist" not in sum_of(table.check("ana", "outmaneuver", "piloting", 10))


def test_a_check_gets_one_assist_even_if_that_fails_and_the_action_can_get_another():
    table = helped(at_the_geyser(), die=1)
    assert "one assist" in table.refusal("assist", by="dee", skill="bluff").message
    rolled(table)
    table.do("declare", by="bo", action="covering_fire", skill="piloting")
    assert rolled(helped(table, "dee", "bluff"), "bo")["Assist"] == 2


def test_who_has_rolled_cannot_assist_and_who_has_assisted_takes_neither_obstacle_nor_action():
    table = helped(at_the_geyser(), "eli", "computers")
    assert table.refusal("declare", by="eli", skill="computers").message == "Eli assisted this round."
    rolled(table)
    assert (
        "assisted" in table.refusal("declare", by="eli", action="create_obstacle", skill="computers").message
    )
    table.do("declare", by="bo", action="covering_fire", skill="piloting")
    for by, skill in ("ana", "piloting"), ("eli", "computers"):
        assert table.refusal("assist", by=by, skill=skill).message.endswith("has rolled in this round.")
    assert [turn.by for turn in table.offers().turns if turn.assist] == ["cy", "dee"]


def test_penalties_and_setups_neither_apply_to_an_assist_nor_are_used_up_by_it():
    table = obstacle(chase(options=["assists"]))
    table.check("dee", "evaluate_weakness", "bluff", 20)
    obstacle(table, "hangers_on").do("pass").do(
        "declare", by="ana", action="environmental_cover", skill="piloting"
    )
    assert sum_of(helped(table, "bo", "piloting").scene.last_check) == {"Piloting": 5}
    assert rolled(table) == {"Piloting": 5, "Evaluate Weakness": 2, "Hangers On": -2, "Assist": 2}
    assert table.scene.successes == 2


@pytest.mark.parametrize(
    ("setup", "by", "skill", "reason"),
    [
        ({"options": []}, "cy", "engineering", "This scene is played without assists."),
        ({}, "ana", "piloting", "No crewmate of Ana has a check waiting."),
        ({}, "cy", "piloting", "The engineer uses Engineering."),
        ({"sheets": {"cy": {}}}, "cy", "engineering", "Cy is not trained in Engineering."),
    ],
)
def test_an_assist_is_refused(setup, by, skill, reason):
    table = at_the_geyser(**setup)
    assert table.refusal("assist", by=by, skill=skill).message == reason


def test_only_an_idle_crewmate_is_offered_the_assist_and_nobody_waits_for_it():
    table = obstacle(crew_race(options=["assists"]), "hairpin")
    bo, dee = seated(table, "bo"), seated(table, "dee")
    assert table.turn("bo", bo).assist is None
    turn = table.do("declare", by="ana", skill=DRIVE).turn("bo", bo)
    assert (turn.active, turn.assist.name, turn.assist.bonus, turn.assist.odds.chance) == (
        False,
        "Ana",
        1,
        0.5,
    )
    assert table.turn("dee", dee).assist is None
    assert table.refusal("assist", dee, by="dee", skill="handgun").code == "illegal"
    assert table.refusal("assist", dee, by="bo", skill="handgun").code == "forbidden"
    assert table.do("roll", by="ana", dice=[9]).turn("bo", bo).assist is None


def test_a_roll_that_crosses_an_assist_counts_and_an_assist_that_comes_after_the_roll_does_not():
    table = at_the_geyser()
    phone = Offline(table)
    assert helped(table) and phone.told("roll", by="ana") is None
    table.do("undo")
    phone = Offline(table)
    rolled(table)
    table.do("declare", by="bo", action="covering_fire", skill="piloting")
    assert "Your roll of 17 did not count" in phone.told("assist", by="cy", skill="engineering", dice=[17])


def test_undo_takes_an_assist_back_and_frees_the_helper():
    table = helped(at_the_geyser()).do("undo")
    assert table.turn("cy").assist
    assert rolled(table) == {"Piloting": 5}


@pytest.mark.parametrize(("card", "dv"), [("hairpin", 10), ("detour", 12)])
def test_a_crew_of_one_takes_any_obstacle_and_the_action_too(card, dv):
    table = obstacle(race({"ana": "driver"}, options=["short_handed"]), card)
    assert (
        table.refusal("declare", by="ana", skill="tactics").message == "The driver uses Drive Land Vehicle."
    )
    assert table.check("ana", None, DRIVE, 9).dc == dv
    assert table.check("ana", "outmaneuver", DRIVE, 9).dc == 10


def test_a_crew_of_one_meets_an_obstacle_for_other_skills_with_its_own():
    lock = own_card("race", "lock", "obstacle", roles=["technician"], skills=["basic_tech"])
    table = obstacle(race({"ana": "driver"}, options=["short_handed"], cards=[lock]), "lock")
    [move] = table.turn("ana").moves
    assert (move.command.skill, move.odds.dc) == (DRIVE, 12)


@pytest.mark.parametrize(
    ("roles", "options"), [({"ana": "driver"}, []), ({"ana": "driver", "bo": None}, ["short_handed"])]
)
def test_nobody_else_is_short_handed(roles, options):
    table = obstacle(race(roles, options=options), "detour")
    assert table.refusal("declare", by="ana", skill=DRIVE).message == "Detour needs a navigator."


@pytest.mark.parametrize("helper", [("eli", "computers"), ("cy", "engineering")])
def test_a_forecast_plays_on_from_an_assist_that_waits_for_its_check(helper):
    table = helped(at_the_geyser(sheets={"eli": {"computers": 19}}), *helper)
    assert simulated(essentials(table.state.game), 5).games == 5
    rolled(table)
    table.do("declare", by="bo", action="covering_fire", skill="piloting")
    assert simulated(essentials(helped(table, "dee", "bluff").state.game), 5).games == 5
