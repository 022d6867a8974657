"""Places, podiums, each craft's losses, and the standings of a series."""

import pytest

from tests.rules.crews.field import DRIVE, of_crews, played_out, race, rest_pass, scored, wrecked
from tests.rules.scenes import chase, crews, moves, obstacle, own_card
from tests.rules.scenes import race as lone_race


def finished(successes, rival, **setup):
    """One crew, against one rival."""
    table = scored(lone_race(rivals=["viper"], **setup), vehicle=successes, viper=rival)
    while not table.scene.outcome:
        obstacle(table).do("pass").check("viper", "drive", None, 2)
    return table


@pytest.mark.parametrize(
    ("successes", "rival", "podium", "result", "sdp_lost"),
    [
        (5, 6, None, "success", 0),
        (5, 6, 1, "failure", 0),
        (5, 6, 2, "success", 0),
        (1, 1, 1, "success", 25),
        (0, 0, 1, "failure", 50),
    ],
)
def test_with_a_podium_the_place_gives_one_crews_result_and_its_row_the_losses(
    successes, rival, podium, result, sdp_lost
):
    outcome = finished(successes, rival, podium=podium).scene.outcome
    assert (outcome.result, outcome.sdp_lost) == (result, sdp_lost)


def test_a_crew_that_loses_by_place_is_read_the_ending_of_a_failure():
    endings = [{"when": "success", "title": "Won", "xp": 9}, {"when": "failure", "title": "Lost", "xp": 1}]
    table = finished(5, 6, podium=1, story={"endings": endings})
    assert (table.scene.story.ending.title, table.scene.outcome.xp) == ("Lost", 1)
    assert table.lines()[-1].startswith("The race ends in a loss. Lost. The crew comes 2nd.")


def test_a_lone_wreck_is_out_and_last():
    table = wrecked(scored(lone_race(rivals=["viper"], podium=2), vehicle=3), "vehicle")
    assert [(each.id, each.place, each.out) for each in table.scene.field] == [
        ("viper", 1, False),
        ("vehicle", 2, True),
    ]
    assert table.scene.outcome.result == "failure"


@pytest.mark.parametrize(
    ("podium", "ruled", "results"),
    [
        (None, "success", ["success", "success", "failure"]),
        (None, "failure", ["failure", "failure", "failure"]),
        (1, "failure", ["failure", "success", "failure"]),
    ],
)
def test_when_the_gm_ends_it_her_result_goes_to_those_not_out_unless_there_is_a_podium(
    podium, ruled, results
):
    table = wrecked(scored(race(podium=podium), red=1, blue=2, gold=3), "gold").do(
        "end_encounter", result=ruled
    )
    assert [*of_crews(table, "result").values()] == results
    assert of_crews(table, "place") == {"red": 2, "blue": 1, "gold": 3}
    assert table.scene.outcome.result == ("success" if "success" in results else "failure")


def test_the_scene_ends_when_every_crew_is_out_and_a_correction_brings_one_back():
    table = wrecked(wrecked(obstacle(race()), "red"), "blue")
    table.do("correct", owner="red", counter="sdp", value=9)
    assert (of_crews(table, "phase")["red"], table.lines()[-1]) == ("done", "Red is back in.")
    assert of_crews(wrecked(wrecked(table, "red"), "gold"), "place") == {"red": 3, "blue": 3, "gold": 3}
    assert table.scene.outcome.result == "failure"


ALARM = {"id": "alarm", "name": "Alarm", "goal": 2, "ends": "failure"}


def test_a_track_at_its_goal_ends_the_scene_as_the_round_ends():
    table = obstacle(race(tracks=[ALARM], cards=[own_card("race", "shout", effects=[moves("alarm", 2)])]))
    table.check("ana", "shout", DRIVE, 9)
    assert (table.scene.outcome, table.lines()[-1]) == (None, "This is the last round (Alarm).")
    table.check("cy", "outmaneuver", DRIVE, 9)
    scene = rest_pass(table).scene
    assert (scene.round, scene.ended_by, scene.outcome.result, scene.crews["blue"].place) == (
        1,
        "Alarm",
        "failure",
        1,
    )


def test_a_track_that_is_corrected_back_ends_nothing_and_a_secret_one_gives_no_warning():
    table = race(tracks=[ALARM | {"secret": True}]).do("correct", owner="alarm", counter="points", value=2)
    assert table.lines("player") == ()
    table.do("correct", owner="alarm", counter="points", value=1)
    assert rest_pass(obstacle(table)).scene.round == 2


def test_an_effect_moves_a_track_once_however_many_crews_it_hinders():
    fog = own_card("race", "fog", "effect", effects=[moves("alarm", 1), {"do": "grant", "bonus": -1}])
    table = obstacle(race(tracks=[ALARM], cards=[fog], effects=["fog"]))
    assert table.scene.tracks["alarm"].value == 1
    assert table.check("eli", "outmaneuver", DRIVE, 9).total == 13


def test_each_craft_keeps_its_own_damage():
    members = {"red": {"ana": "pilot"}, "blue": {"bo": "pilot"}}
    table = scored(crews("chase", members, rounds=3), red=3)
    table.loaded_dice = [70, 1]
    while not table.scene.outcome:
        rest_pass(obstacle(table))
    [(craft, condition)] = table.view().conditions.items()
    assert (craft, condition.hull_points_lost, condition.wrecked) == ("Blue", 27, ("engines", "life_support"))
    table.send(table.view().backstage.setup).do("end_encounter", result="success")
    assert table.view().conditions == {}


def test_a_wrecked_system_hinders_only_the_crew_that_carries_it():
    table = chase(ship={"name": "Blue"}).do("end_encounter", result="success")
    table.do("edit_outcome", hull_points_lost=33, wrecked=["engines"])
    ships = {name: {"name": name, "size": "small", "hull_points": 55} for name in ("Red", "Blue")}
    listed = [
        {"id": n.lower(), "ship": ships[n], "members": [m]} for n, m in (("Red", "ana"), ("Blue", "bo"))
    ]
    table.do("start_chase", cr=3, crews=listed, carry=True, roles={"ana": "pilot", "bo": "pilot"})
    assert of_crews(table, "hits") == {"red": 0, "blue": 3}
    assert [card.name for card in table.scene.crews["blue"].effects] == ["Wrecked engines"]
    obstacle(table)
    assert [table.check(by, "outmaneuver", "piloting", 15).total for by in ("ana", "bo")] == [20, 18]


def test_the_gm_edits_one_crews_outcome_and_the_scenes_result_follows():
    table = played_out(scored(race(podium=1, rounds=3), red=2))
    table.do("edit_outcome", crew="blue", sdp_lost=5)
    assert of_crews(table, "sdp") == {"red": 50, "blue": 45, "gold": 25}
    assert {craft: each.sdp_lost for craft, each in table.view().conditions.items()} == {
        "Blue": 5,
        "Gold": 25,
    }
    assert table.do("edit_outcome", crew="red", result="failure").scene.outcome.result == "failure"
    assert table.lines() == ("The Referee changes the outcome: Red comes 1st: a loss.",)
    assert table.refusal("edit_outcome", result="success").message == "This race has several crews. Name one."
    assert table.refusal("edit_outcome", crew="red", place=4).code == "invalid"
    assert table.do("edit_outcome", note="Rain").scene.outcome.note == "Rain"


def standings(table):
    return [
        (s.place, s.name, s.points, s.wins, s.gained)
        for s in table.view("spectator").encounter.series.standings
    ]


def two_heats():
    table = played_out(
        wrecked(scored(race(rivals=["viper"], series="Cup", rounds=3), red=2, gold=3, viper=1), "gold")
    )
    return played_out(scored(table.send(table.view().backstage.setup), red=1, blue=2, gold=2))


def test_races_add_up_to_standings_in_which_ties_share_and_a_wreck_or_no_success_scores_nothing():
    table = two_heats()
    assert standings(table) == [
        (1, "Red", 16, 1, 6),
        (2, "Blue", 10, 1, 10),
        (2, "Gold", 10, 1, 10),
        (4, "Viper", 8, 0, 0),
    ]
    assert [(series.name, series.scenes) for series in table.view("player").series] == [("Cup", 2)]


def test_standings_follow_an_edited_place_an_undo_and_a_move_to_another_series():
    table = two_heats()
    assert standings(table.do("edit_outcome", crew="red", place=2))[0] == (1, "Red", 18, 1, 8)
    assert standings(table.do("undo").do("undo"))[0] == (1, "Red", 10, 1, 10)
    table.do("redo").do("count_in_series", series="Friendlies")
    assert [(series.name, series.scenes) for series in table.view().series] == [("Friendlies", 1), ("Cup", 1)]
    assert table.do("count_in_series", series=None).scene.series is None
    assert [series.name for series in table.view().series] == ["Cup"]


def test_a_series_needs_a_field_and_a_scene_that_has_ended():
    table = lone_race()
    assert table.refusal("count_in_series", series="Cup").message == "The race has no outcome yet."
    assert (
        "needs places"
        in table.do("end_encounter", result="success").refusal("count_in_series", series="Cup").message
    )
    assert (
        "needs places" in table.refusal("start_race", vehicle={"name": "Van", "sdp": 9}, series="Cup").message
    )


def test_a_winner_by_place_is_spared_the_cost_of_the_gms_ending_for_a_failure():
    story = {"endings": [{"when": "failure", "percent": 100}]}
    assert finished(1, 0, podium=1, story=story).scene.outcome.sdp_lost == 25


@pytest.mark.parametrize(("per_round", "result"), [(0, "failure"), (1, "success")])
def test_in_the_last_round_a_track_that_play_set_off_ends_the_scene_and_a_clock_does_not(per_round, result):
    track = ALARM | {"goal": 3, "per_round": per_round}
    table = scored(
        race(rounds=3, tracks=[track], cards=[own_card("race", "shout", effects=[moves("alarm", 3)])]), red=3
    )
    rest_pass(obstacle(rest_pass(obstacle(table))))
    obstacle(table)
    if not per_round:
        table.check("ana", "shout", DRIVE, 9)
    assert rest_pass(table).scene.crews["red"].result == result


def test_a_lone_wreck_scores_nothing_in_a_series_that_it_joins_afterwards():
    table = wrecked(scored(lone_race(rivals=["viper"]), vehicle=3, viper=1), "vehicle")
    assert standings(table.do("count_in_series", series="Cup")) == [
        (1, "Viper", 10, 1, 10),
        (2, "Rattler", 0, 0, 0),
    ]


def test_a_later_character_with_a_crews_id_takes_none_of_its_points():
    table = two_heats().do("save_character", character={"id": "red", "name": "Bob"})
    assert "Bob" not in " ".join(table.do("edit_outcome", crew="red", place=2).lines())
