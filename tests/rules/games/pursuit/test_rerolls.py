import pytest

from tests.rules.games.pursuit.courses import (
    BOTCH,
    CRITICAL,
    FAILURE,
    SUCCESS,
    leg,
    pursuit,
    rolls,
    round_of,
    seated,
    standing,
)
from tests.rules.scenes import moves
from tests.rules.table.test_staleness import Offline


def again(table, by, face):
    return table.do("reroll", by=by, dice=[face])


def waiting(table):
    return {each.by: each.skill for each in table.scene.declarations}


def test_the_new_roll_stands_even_if_it_is_worse_and_both_are_told():
    table = again(rolls(pursuit(), "ana", CRITICAL), "ana", FAILURE)
    assert table.lines() == (
        "Ana spends a Hero Point, and has 0 left.",
        "The first roll is taken back, with all that came of it.",
        "Ana rerolls for Leg 0: 9 (real d20) + 5 Athletics = 14 against DC 15. Failure.",
    )
    assert (standing(table), table.scene.obstacle.name) == ((1, 0, 0, None), "Leg 0")
    assert [turn.degree for turn in table.scene.turns] == ["failure"]


def test_a_check_is_rerolled_once_by_its_roller_for_a_point_that_they_have():
    table = rolls(pursuit(sheets={"ana": {"hero_points": 3}, "bo": {"hero_points": 0}}), "ana", BOTCH)
    assert table.refusal("reroll", by="cy").code == "illegal"
    assert table.refusal("reroll", seated(table, "cy"), by="ana").code == "forbidden"
    assert "only once" in again(table, "ana", BOTCH).refusal("reroll", by="ana").message
    assert rolls(table, "bo", BOTCH).offers().reroll is None
    assert table.refusal("reroll", by="bo").message == "Bo has no Hero Point left."


def test_it_is_offered_to_the_gm_and_the_roller_alone():
    table = rolls(pursuit(), "ana", BOTCH)
    seats = seated(table, "ana"), seated(table, "bo")
    assert [bool(table.offers(seat).reroll) for seat in seats] == [True, False]
    assert table.offers().reroll.odds.chance == 0.55


def test_a_mistyped_die_costs_no_point():
    table = rolls(pursuit(), "ana", BOTCH)
    assert table.refusal("reroll", by="ana", dice=[21]).code == "invalid"
    assert table.view().characters["ana"].hero_points == 1


def test_it_reopens_a_chase_that_the_roll_had_lost():
    table = round_of(pursuit("run_away"), SUCCESS, FAILURE, FAILURE)
    assert standing(table) == "failure"
    assert standing(again(table, "cy", SUCCESS)) == (2, 1, 0, 0)
    assert (standing(table.do("undo")), table.view().characters["cy"].hero_points) == ("failure", 1)
    assert standing(again(table, "cy", FAILURE)) == "failure"


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("pass", {"by": "bo"}),
        ("award", {"by": "bo", "points": 1}),
        ("clear_obstacle", {}),
        ("correct", {"owner": "vehicle", "counter": "points", "value": 1}),
        ("end_encounter", {"result": "failure"}),
    ],
)
def test_play_that_goes_on_closes_the_offer_and_undo_opens_it_again(command, fields):
    table = rolls(pursuit(), "ana", FAILURE)
    phone = Offline(table)
    assert table.do(command, **fields).refusal("reroll", by="ana").code == "illegal"
    assert phone.told("reroll", by="ana")
    assert table.do("undo").offers().reroll


def test_revealing_the_numbers_closes_it():
    table = rolls(pursuit(length=1, members=("ana",), options=["secret_numbers"]), "ana", FAILURE)
    assert table.offers().reroll
    assert table.do("reveal_secrets", scene=table.scene.scene).offers().reroll is None


def test_the_gm_can_hand_out_the_point_that_pays_for_it():
    table = rolls(pursuit(sheets={"ana": {"hero_points": 0}}), "ana", FAILURE)
    table.do("correct", owner="ana", counter="hero_points", value=1)
    assert again(table, "ana", SUCCESS).scene.points == 1


@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [
        (FAILURE, SUCCESS, {"bo": "stealth", "cy": "stealth"}),
        (FAILURE, CRITICAL, {}),
        (CRITICAL, CRITICAL, {"cy": "stealth"}),
        (CRITICAL, FAILURE, {"bo": "stealth", "cy": "athletics"}),
    ],
)
def test_declarations_outlast_it_if_their_obstacle_does(first, second, kept):
    table = pursuit().do("declare", by="bo", skill="stealth").do("declare", by="cy", skill="athletics")
    rolls(table, "ana", first).do("declare", by="cy", skill="stealth")
    assert waiting(again(table, "ana", second)) == kept


def test_a_declaration_for_the_next_round_outlasts_it_with_the_gms_dc():
    table = round_of(pursuit(), FAILURE, FAILURE, FAILURE).do("declare", by="ana", skill="arcana", dc=9)
    assert standing(again(table, "cy", SUCCESS)) == (2, 0, 1, None)
    assert table.do("roll", by="ana", dice=[9]).scene.cleared == 1


def test_it_takes_back_what_the_roll_did_to_a_track_but_not_the_gms_correction():
    noisy = leg(0, failure=[moves("alarm", 2)])
    table = rolls(pursuit(obstacles=[noisy], tracks=[{"id": "alarm", "name": "Alarm"}]), "ana", FAILURE)
    table.do("correct", owner="alarm", counter="points", value=5)
    assert again(table, "ana", SUCCESS).scene.tracks["alarm"].value == 3


def test_someone_who_left_meanwhile_stays_out():
    table = rolls(pursuit().do("declare", by="bo", skill="stealth"), "ana", CRITICAL)
    again(table.do("remove_character", character="bo"), "ana", FAILURE)
    assert ([member.id for member in table.scene.crew], waiting(table)) == (["ana", "cy"], {})


@pytest.mark.parametrize(("face", "after"), [(FAILURE, (1, 0, 0, None)), (SUCCESS, "failure")])
def test_a_corrected_track_ends_the_chase_only_if_the_new_roll_leaves_it_at_its_goal(face, after):
    alarm = {"id": "alarm", "name": "Alarm", "start": 2, "goal": 4, "ends": "failure"}
    table = rolls(pursuit(obstacles=[leg(0, failure=[moves("alarm", -2)])], tracks=[alarm]), "ana", FAILURE)
    table.do("correct", owner="alarm", counter="points", value=2)
    assert standing(again(table, "ana", face)) == after


def test_a_stunt_that_was_accepted_for_an_obstacle_no_longer_reached_is_not_said_to_wait():
    table = rolls(pursuit().do("pitch_stunt", character="bo", text="Leap"), "ana", CRITICAL)
    again(table.do("accept_pitch", character="bo", skill="acrobatics"), "ana", FAILURE)
    assert (waiting(table), table.scene.crew[1].stunt) == ({}, None)
