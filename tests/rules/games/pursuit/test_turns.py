import pytest
from msgspec.structs import asdict, astuple

from ionwake_rules.games.pursuit.numbers import chances, degree_of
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
from tests.rules.scenes import chase, moves, obstacle
from tests.rules.table.test_staleness import Offline


@pytest.mark.parametrize(
    ("face", "edge", "degree"),
    [
        (15, -5, "critical_success"),
        (14, -5, "success"),
        (5, -5, "success"),
        (4, -5, "failure"),
        (6, -15, "failure"),
        (5, -15, "critical_failure"),
        (20, -20, "critical_success"),
        (20, -21, "success"),
        (20, -30, "failure"),
        (20, 0, "critical_success"),
        (1, 9, "success"),
        (1, 8, "failure"),
        (1, -2, "critical_failure"),
        (1, -20, "critical_failure"),
    ],
)
def test_a_total_gives_a_degree_that_a_natural_20_or_1_moves(face, edge, degree):
    assert degree_of(face, edge) == degree


def test_each_approach_is_offered_with_the_chance_of_each_degree_best_first():
    moves = pursuit(sheets={"ana": {"skills": {"athletics": 5, "stealth": 15}}}).turn("ana").moves
    assert [(move.card.name, move.odds.bonus, move.odds.dc) for move in moves] == [
        ("Stealth", 15, 18),
        ("Athletics", 5, 15),
    ]
    assert astuple(moves[0].odds.degrees) == (0.4, 0.5, 0.05, 0.05)
    assert asdict(moves[1].odds.degrees) == chances(-10)
    assert moves[1].odds.chance == 0.55


def test_points_follow_the_degree_and_never_fall_below_0():
    table = pursuit(points=9, members=("ana",))
    seen = [rolls(table, "ana", face).scene.points for face in (BOTCH, CRITICAL, SUCCESS, FAILURE, BOTCH)]
    assert seen == [0, 2, 3, 3, 2]


def test_a_cleared_obstacle_loses_the_extra_and_drops_waiting_declarations():
    table = rolls(pursuit(), "ana", SUCCESS).do("declare", by="cy", skill="athletics")
    assert rolls(table, "bo", CRITICAL).lines() == (
        "Bo rolls for Leg 0: 20 (real d20) + 5 Athletics = 25 against DC 15. "
        "Critical success, with a natural 20.",
        "The crew gains 2 Chase Points: 2 of 2, with one to spare.",
        "The crew is past Leg 0.",
        "Obstacle 2 of 6: Leg 1, for 2 Chase Points.",
    )
    assert standing(table) == (1, 1, 0, None)
    assert table.refusal("roll", by="cy").message == "Cy has no declared check to roll."
    assert table.refusal("declare", by="ana", skill="athletics").message == "Ana has had a turn this round."


def test_a_skill_that_is_not_on_the_sheet_counts_as_0():
    assert rolls(pursuit(), "ana", 18, "stealth").scene.last_check.total == 18


def test_a_pass_costs_a_point_an_award_gives_some_and_each_is_a_turn():
    table = pursuit(points=5).do("award", by="ana", points=2).do("pass", by="bo")
    assert table.lines() == ("Bo passes.", "The crew loses 1 Chase Point: 1 of 5.")
    assert [(turn.kind, turn.points) for turn in table.scene.turns] == [("award", 2), ("pass", -1)]
    assert [member.acted for member in table.scene.crew] == [True, True, False]
    assert standing(table.do("pass", by="cy")) == (2, 0, 0, None)


def test_a_player_passes_only_their_own_turn_and_rules_on_nothing():
    table = pursuit()
    sam = seated(table, "ana")
    for command, fields in [
        ("pass", {"by": "bo"}),
        ("pass", {}),
        ("award", {"by": "ana", "points": 1}),
        ("clear_obstacle", {}),
        ("declare", {"by": "ana", "skill": "athletics", "dc": 5}),
        ("end_round", {}),
    ]:
        assert table.refusal(command, sam, **fields).code == "forbidden"
    assert table.do("pass", sam, by="ana").scene.crew[0].acted


def test_only_a_listed_approach_is_allowed_until_the_gm_sets_a_dc():
    table = pursuit()
    assert table.refusal("declare", by="ana", skill="arcana").message == (
        "Leg 0 takes Athletics or Stealth. The GM can set a DC for another skill."
    )
    assert rolls(table, "ana", 12, "lore_sailing", dc=12).scene.last_check.degree == "success"
    assert rolls(table, "bo", 10, dc=16).scene.last_check.degree == "failure"


def test_the_gms_dc_and_modifier_outlast_a_players_change_of_mind():
    table = pursuit()
    sam = seated(table, "ana")
    table.do("declare", by="ana", skill="arcana", dc=11, modifier=2).do(
        "declare", sam, by="ana", skill="stealth"
    )
    assert (table.turn("ana", sam).pending.odds.bonus, table.turn("ana", sam).pending.odds.dc) == (2, 18)
    table.do("declare", sam, by="ana", skill="arcana")
    assert (table.turn("ana", sam).pending.odds.dc, table.turn("ana", sam).pending.command.dc) == (11, None)
    assert table.turn("ana").pending.command.dc == 11
    rolls(table, "bo", CRITICAL)
    assert table.refusal("declare", sam, by="ana", skill="arcana").code == "illegal"


@pytest.mark.parametrize("field", [{"hard": True}, {"luck": 1}, {"action": "ram"}, {"target": "bo"}])
def test_a_check_has_none_of_the_other_games_picks(field):
    assert pursuit().refusal("declare", by="ana", skill="athletics", **field).code == "invalid"


def test_the_games_refuse_each_others_commands():
    old = obstacle(chase())
    for command, fields in [("award", {"points": 1}), ("reroll", {}), ("pass", {})]:
        assert old.refusal(command, by="ana", **fields)
    assert old.refusal("declare", by="ana", action="outmaneuver", skill="piloting", dc=3).code == "invalid"
    assert pursuit().refusal("draw_obstacle").message == "That is not part of a 2e chase."
    assert pursuit().refusal("take_role", character="ana", role="pilot").code == "invalid"


def test_the_gm_passes_for_someone_who_is_unable_to_act():
    table = round_of(pursuit().do("mark_unable", character="cy", unable=True), FAILURE, FAILURE)
    assert table.refusal("declare", by="cy", skill="athletics").code == "illegal"
    assert table.offers().gm.prompt == "Pass for Cy, who is unable to act."
    assert table.do("pass", by="cy").scene.round == 2


def test_the_round_does_not_wait_for_someone_who_has_gone():
    assert (
        round_of(pursuit(), FAILURE, FAILURE).do("change_crew", character="cy", aboard=False).scene.round == 2
    )
    table = round_of(pursuit(), FAILURE, FAILURE)
    assert table.refusal("end_round").code == "illegal"
    assert table.do("remove_character", character="cy").offers().gm.end_round
    assert table.do("end_round").scene.round == 2


def test_clearing_is_suggested_after_three_rounds_at_one_obstacle_and_spends_no_turn():
    table = pursuit(members=("ana",))
    advice = [rolls(table, "ana", face).offers().gm.clearing for face in (CRITICAL, *[FAILURE] * 3)]
    assert advice == ["allowed", "allowed", "allowed", "suggested"]
    assert table.do("clear_obstacle").lines()[0] == "The GM lets the crew past Leg 1."
    assert (standing(table), table.offers().gm.clearing) == ((5, 2, 0, None), "allowed")


def test_the_best_placed_is_whoever_has_the_best_edge_of_those_yet_to_act():
    table = pursuit(sheets={"bo": {"skills": {"stealth": 9}}, "cy": {"skills": {"athletics": 7}}})
    assert (table.offers().best_placed.name, table.offers().best_placed.skill) == ("Cy", "Athletics")
    assert rolls(table, "cy", FAILURE).offers().best_placed.name == "Bo"


def test_an_accepted_stunt_is_declared_at_the_gms_dc():
    table = pursuit()
    sam = seated(table, "ana")
    table.do("pitch_stunt", sam, character="ana", text="Ride the awning", skill="acrobatics")
    rulings = table.offers().gm.pitches[0].skills[0].rulings
    assert [(each.name, each.dc) for each in rulings][1:] == [("Easy", 15), ("Standard", 17), ("Hard", 19)]
    table.do("accept_pitch", character="ana", skill="acrobatics", dc=12).do("roll", sam, by="ana", dice=[12])
    assert (table.scene.last_check.note, table.scene.points, table.scene.pitches) == (
        "Ride the awning",
        1,
        (),
    )


def test_corrections_clear_an_obstacle_move_the_crew_and_end_the_chase():
    table = pursuit("chase_down", lead=2)

    def correct(counter, value):
        return standing(table.do("correct", owner="vehicle", counter=counter, value=value))

    assert correct("points", 2) == (1, 1, 0, 3)
    assert (correct("points", 1), correct("cleared", 0)) == ((1, 1, 1, 3), (1, 0, 0, 3))
    assert table.scene.obstacle.name == "Leg 0"
    assert correct("foe", 0) == "success"


def test_an_obstacle_moves_tracks_by_degree():
    noisy = leg(0, 9, failure=[moves("alarm", 1)], critical_failure=[moves("alarm", 3)])
    alarm = {"id": "alarm", "name": "Alarm", "goal": 6, "ends": "failure", "per_round": 1}
    table = round_of(pursuit(obstacles=[noisy], rounds=9, tracks=[alarm]), SUCCESS, FAILURE, BOTCH)
    assert table.scene.tracks["alarm"].value == 5
    assert [row.when for row in table.scene.obstacle.consequences] == ["Failure", "Critical failure"]
    assert (standing(rolls(table, "ana", FAILURE)), table.scene.ended_by) == ("failure", "Alarm")


def test_a_late_tap_counts_unless_its_obstacle_its_round_or_its_turn_has_gone():
    table = pursuit().do("declare", by="cy", skill="athletics")
    phone = Offline(table)
    rolls(table, "ana", SUCCESS)
    assert phone.told("roll", by="cy") is None
    assert phone.told("pass", by="ana")
    rolls(table, "bo", SUCCESS)
    for command, fields in ("declare", {"by": "cy", "skill": "stealth"}), ("clear_obstacle", {}):
        assert "another obstacle" in phone.told(command, **fields)
