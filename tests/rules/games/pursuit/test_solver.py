"""The exact odds, against every command with every face, and against playing them out."""

from math import sqrt
from random import Random

import pytest

from ionwake_projections.games.pursuit.state import obstacle_of, progress_of, yet_to_act
from ionwake_rules.commands import Declare, Pass, Roll
from ionwake_rules.decide import carry_out
from ionwake_rules.games import rules_of
from ionwake_rules.games.pursuit.solver import ExactPursuit
from ionwake_rules.odds.forecast import TooLargeError
from ionwake_rules.seats import GM
from ionwake_rules.transaction import Transaction
from tests.rules.games.pursuit.courses import FAILURE, SUCCESS, leg, party, pursuit, rolls
from tests.rules.odds.reckoning import dice, simulated
from tests.rules.random_play import opening_commands, random_course
from tests.rules.serverless import Table


def exact(game, shift=0):
    return ExactPursuit(game).forecast(game.encounter.start.dc + shift)


def after(game, *commands):
    play = Transaction(game, 0, None)
    for command in commands:
        carry_out(play, GM, command)
    return play.game


def brute_force(game, known):
    scene = game.encounter
    if scene.outcome:
        return float(scene.outcome.result == "success")
    key = repr((scene.round.number, scene.first_side.counters, scene.tracks, yet_to_act(scene)))

    def chances():
        for by in yet_to_act(scene):
            yield brute_force(after(game, Pass(by=by)), known)
            for skill in () if by in scene.unable else obstacle_of(scene).checks:
                declared = after(game, Declare(by, skill=skill))
                yield (
                    sum(brute_force(after(declared, Roll(by, (face,))), known) for face in range(1, 21)) / 20
                )

    if key not in known:
        known[key] = max(chances())
    return known[key]


def small_chase(seed):
    random = Random(seed)
    course = random_course(random)
    course["obstacles"] = [each | {"points": random.randint(1, 2)} for each in course["obstacles"][:4]]
    skills = [skill for each in course["obstacles"] for skill in each["checks"]]
    sheets = {m: {"skills": {skill: random.randint(0, 12) for skill in skills}} for m in ("ana", "bo")}
    return party(sheets, **sheets).do("start_pursuit", **course)


def test_one_roll_has_the_chance_of_its_faces():
    forecast = exact(pursuit(length=1, points=1, members=("ana",)).state.game)
    assert (forecast.chance, forecast.exact, forecast.rounds) == (pytest.approx(0.55), True, 1)


@pytest.mark.parametrize("seed", range(16))
def test_it_is_the_best_of_every_order_every_approach_and_every_pass(seed):
    table = small_chase(seed)
    if seed % 4 == 0:
        table.do("pass", by="ana")
    if seed % 5 == 0:
        table.do("mark_unable", character="bo", unable=True)
    assert exact(table.state.game).chance == pytest.approx(brute_force(table.state.game, {}), abs=1e-12)


def test_the_small_chases_have_every_mode_and_some_tracks():
    setups = [small_chase(seed).state.game.encounter.start.setup for seed in range(16)]
    assert len({setup.mode for setup in setups}) == 4
    assert {bool(setup.tracks) for setup in setups} == {True, False}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_its_own_policy_played_through_the_rules_wins_as_often_and_lasts_as_long(seed):
    table, games = Table(), 2000
    for command in opening_commands("pursuit", Random(seed)):
        table.send(command)
    solver = ExactPursuit(table.state.game).solver(table.state.game.encounter.start.dc)
    forecast, die, won, rounds = solver.forecast(), dice(seed), 0, 0
    for _ in range(games):
        play = Transaction(table.state.game, 0, die)
        while not play.encounter.outcome:
            by, skill = solver.best_turn(play.encounter)
            for command in (Declare(by, skill=skill), Roll(by)) if skill else (Pass(by=by),):
                carry_out(play, GM, command)
        won += play.encounter.outcome.result == "success"
        rounds += play.encounter.round.number
    deviation = sqrt(forecast.chance * (1 - forecast.chance) / games)
    assert won / games == pytest.approx(forecast.chance, abs=3.5 * deviation + 1e-9)
    assert rounds / games == pytest.approx(forecast.rounds, abs=0.15)


def test_the_best_order_saves_a_specialist_for_the_obstacle_that_needs_them():
    obstacles = [leg(0, 1, checks={"athletics": 15}), leg(1, 1, checks={"thievery": 25})]
    sheets = {"ana": {"skills": {"athletics": 12, "thievery": 20}}, "bo": {"skills": {"athletics": 10}}}
    game = pursuit(obstacles=obstacles, rounds=1, members=sheets, sheets=sheets).state.game
    assert ExactPursuit(game).solver(game.encounter.start.dc).best_turn(game.encounter) == ("bo", "athletics")
    assert exact(game).chance == pytest.approx(0.8 * 0.8)
    assert simulated(game, 300).high < 0.2


def test_another_average_dc_is_the_same_course_with_every_dc_moved():
    table, rules = small_chase(1), rules_of("pursuit").forecast
    game = table.state.game
    harder = rules.at_level(game.encounter.start.setup, game.encounter.start.dc + 3)
    table.do("end_encounter", result="failure").send(harder)
    assert exact(game, 3) == exact(table.state.game) != exact(game)


def test_no_level_takes_a_dc_out_of_range():
    setup = pursuit(obstacles=[leg(0, checks={"will": 2, "reflex": 97})]).state.game.encounter.start.setup
    assert rules_of("pursuit").forecast.axis(setup) == ("Average DC", 50, range(49, 53))


def test_hero_points_count_for_nothing_and_an_ended_chase_is_certain():
    poor = pursuit(sheets={member: {"hero_points": 0} for member in ("ana", "bo", "cy")})
    table = rolls(pursuit(), "ana", FAILURE)
    assert progress_of(table.state.game.encounter).bookmark
    assert exact(table.state.game) == exact(rolls(poor, "ana", FAILURE).state.game)
    assert exact(rolls(pursuit(length=1, points=1), "ana", SUCCESS).state.game).chance == 1


@pytest.mark.parametrize("size", [12, 40])
def test_a_crew_past_the_bound_is_simulated(size):
    game = pursuit(members=[f"c{n}" for n in range(size)], points=size - 1).state.game
    with pytest.raises(TooLargeError):
        exact(game)
    assert not simulated(game, 5).exact


def test_the_odds_that_the_table_is_shown_afterwards_owe_nothing_to_an_obstacle_never_reached():
    def as_known(last):
        table = pursuit(obstacles=[leg(0), last], rounds=3)
        game, ended = table.state.game, table.do("end_encounter", result="failure").state.game.encounter
        return exact(rules_of("pursuit").forecast.as_the_table_knew(game, ended))

    assert as_known(leg(1, 1)) == as_known(leg(1, 5, checks={"will": 30}))
