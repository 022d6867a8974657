"""The other side, the endings, and what a set-up must be."""

import pytest

from ionwake_rules.scene.preview import appraise
from tests.rules.games.pursuit.courses import CRITICAL, FAILURE, course, leg, party, pursuit, rolls, standing
from tests.rules.scenes import moves

ALONE = ("ana",)


def alone(*faces, **setup):
    """Where one runner stands at the start, and after each round."""
    table = pursuit(members=ALONE, **setup)
    return [standing(table), *(standing(rolls(table, "ana", face)) for face in faces)]


def test_a_crew_that_runs_is_caught_when_the_pursuer_draws_level():
    assert alone(CRITICAL, FAILURE, mode="run_away") == [(1, 0, 0, -1), (2, 1, 0, 0), "failure"]


def test_a_crew_that_runs_is_away_at_the_gap_or_past_the_last_obstacle():
    assert alone(CRITICAL, mode="run_away", lead=2, pace=0.5)[-1] == "success"
    assert alone(CRITICAL, CRITICAL, mode="run_away", length=2)[-1] == "success"


def test_a_quarry_moves_as_each_round_begins_and_is_caught_at_once():
    table = pursuit("chase_down")
    assert standing(table) == (1, 0, 0, 2)
    assert standing(rolls(rolls(table, "ana", CRITICAL), "bo", CRITICAL)) == "success"
    assert table.lines()[-1] == "The chase ends in success. The crew catches the quarry."


def test_a_quarry_escapes_past_the_last_obstacle_or_at_the_gap():
    assert alone(CRITICAL, FAILURE, mode="chase_down", length=4)[1:] == [(2, 1, 0, 3), "failure"]
    assert alone(FAILURE, FAILURE, mode="chase_down", gap=3)[1:] == [(2, 0, 0, 3), "failure"]


def test_whoever_moves_first_wins_a_dead_heat():
    assert alone(CRITICAL, CRITICAL, mode="competitive", length=2)[-1] == "success"
    assert alone(CRITICAL, mode="competitive", length=2, foe_first=True) == [(1, 0, 0, 1), "failure"]


def test_the_clock_has_a_round_for_each_obstacle_unless_it_is_set():
    assert alone(FAILURE, FAILURE, length=2)[1:] == [(2, 0, 0, None), "failure"]
    assert alone(FAILURE, CRITICAL, length=1, rounds=2)[-1] == "success"


@pytest.mark.parametrize(
    ("pace", "positions"),
    [(0.5, [0, 1, 1, 2]), (1.5, [1, 3, 4, 6]), (1.4, [1, 2, 4, 5, 7]), (0.7, [0, 1, 2, 2, 3, 4, 4, 5, 6, 7])],
)
def test_the_other_side_is_at_its_pace_times_its_moves_rounded_down(pace, positions):
    rounds = alone(*[FAILURE] * len(positions), mode="competitive", pace=pace, length=20)
    assert [foe for *_, foe in rounds[1:]] == positions


def test_the_games_own_ending_goes_before_a_tracks():
    rescue = {"id": "rescue", "name": "Rescue", "goal": 1, "ends": "success", "per_round": 1}
    assert alone(FAILURE, mode="run_away", tracks=[rescue])[-1] == "failure"
    assert alone(FAILURE, mode="chase_down", length=3, tracks=[rescue])[-1] == "failure"
    assert alone(FAILURE, mode="chase_down", tracks=[rescue])[-1] == "success"


def test_the_opening_line_keeps_the_titles_own_full_stop():
    assert pursuit(title="Stop, Thief!").lines()[0] == (
        "Stop, Thief! A chase begins over 6 obstacles. The crew has 6 rounds."
    )


def test_the_gms_ending_gives_its_words_and_its_xp():
    story = {"endings": [{"when": "success", "title": "Away", "xp": 30}]}
    scene = pursuit(story=story).do("end_encounter", result="success").scene
    assert (scene.story.ending.title, scene.outcome.xp) == ("Away", 30)


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        (course("run_away", lead=3), "Make the gap 4 or more"),
        (course("chase_down", length=2), "would finish as round 1 begins"),
        (course("chase_down", lead=0, pace=0.5), "would catch the other side"),
        (course("competitive", length=2, lead=1, foe_first=True), "would finish as round 1 begins"),
        (course(obstacles=[leg(0), leg(0)]), "Two obstacles have the id “leg0”"),
        (course(obstacles=[leg(0, checks={"atheltics": 9})]), "the nearest is “athletics”"),
        (
            course(obstacles=[leg(0, failure=[moves("alarm", 1)])]),
            "Leg 0, failure: there is no track “alarm”",
        ),
        (course(obstacles=[leg(0, success=[{"do": "score"}])]), "it can move a track"),
        (course(tracks=[{"id": "leg0", "name": "Alarm"}]), "a track has the id “leg0” too"),
        (course(options=["assists"]), "has no option “assists”"),
    ],
)
def test_a_set_up_that_cannot_be_played_is_refused_with_the_cause(setup, words):
    assert words in party().refusal("start_pursuit", **setup).message


def test_the_gm_is_warned_of_an_untrained_obstacle_a_short_lead_and_a_number_with_no_use():
    obstacles = [leg(0), leg(1, checks={"arcana": 15, "lore_sailing": 13})]
    table = pursuit("run_away", obstacles=obstacles, rounds=4)
    assert appraise(table.state.game, table.state.game.encounter.start.setup).warnings == (
        "Nobody is trained for Leg 1, which takes Arcana or Sailing Lore.",
        "With this lead the crew is caught unless it clears an obstacle in round 1.",
        "A chase of the type “run away” has no use for “rounds”.",
    )


def test_players_see_no_obstacle_that_the_crew_has_not_reached():
    table = pursuit("chase_down", lead=0, members=ALONE)
    assert [each.name for each in table.view("player").encounter.reached] == ["Leg 0"]
    scene = rolls(table, "ana", CRITICAL).view("player").encounter
    assert (scene.outcome.result, len(scene.reached), scene.obstacle) == ("success", 1, None)


@pytest.mark.parametrize(
    ("members", "setup"),
    [
        (ALONE, course("run_away", lead=2, pace=0.5)),
        (("ana", "bo"), course(obstacles=[leg(0, success=[{"do": "end", "result": "success"}]), leg(1)])),
    ],
)
def test_a_chase_that_ends_as_an_obstacle_falls_does_not_show_the_next(members, setup):
    table = rolls(party(members).do("start_pursuit", **setup), "ana", CRITICAL)
    assert (standing(table), [each.name for each in table.scene.reached]) == ("success", ["Leg 0"])
    assert "Leg 1" not in " ".join(table.lines("spectator"))
