from functools import partial

import msgspec
import pytest

from ionwake_events.setups import Setup
from ionwake_rules.commands import Pass, PresentObstacle
from ionwake_rules.decide import carry_out
from ionwake_rules.games import rules_of
from ionwake_rules.games.chase.exact import ExactChase
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.games.track.course import planned_obstacle
from ionwake_rules.odds.forecast import Ending, TooLargeError, estimated
from ionwake_rules.odds.levels import begun_at_each_level
from ionwake_rules.scene import turns
from ionwake_rules.seats import GM
from ionwake_rules.transaction import Transaction
from tests.rules.odds import random_chases
from tests.rules.odds.reckoning import brute_force, dice, exact, simulated
from tests.rules.scenes import BRIDGE, chase, combat, crewed, obstacle, race

SHIP = {"name": "Kestrel", "size": "tiny"}
GAMBIT = random_chases.GAMBIT | {"roles": ["engineer"]}
MINEFIELD = {
    "id": "minefield",
    "name": "Minefield",
    "game": "chase",
    "kind": "obstacle",
    "roles": ["pilot", "gunner"],
    "dc": 18,
    "success": [{"do": "grant", "to": "self", "bonus": 3, "uses": 1}],
    "failure": [{"do": "hit", "amount": 2}],
}


def own_chase(roles, **setup):
    table = crewed("chase", roles).do("save_content", cards=[GAMBIT, MINEFIELD])
    return table.do("start_chase", **{"ship": SHIP, "cr": 4, "roles": roles} | setup)


def test_a_lone_gunner_alternates_two_actions_that_each_succeed_on_a_9():
    forecast = exact(chase({"bo": "gunner"}, rounds=3))
    two_or_more, none = 0.6**3 + 3 * 0.6**2 * 0.4, 0.4**3
    assert forecast.exact
    assert forecast.chance == pytest.approx(1 - none)
    assert [row.chance for row in forecast.rows] == pytest.approx(
        [two_or_more, 1 - none - two_or_more, none, 0]
    )
    assert forecast.rounds == pytest.approx(3)


def test_a_crew_with_no_roles_is_wrecked_by_its_fourth_obstacle():
    forecast = exact(chase({}, ship=SHIP, course=["geyser"] * 6))
    assert (forecast.chance, forecast.rounds, forecast.rows[-1].chance) == (0, 4, 1)


@pytest.mark.slow
def test_the_exact_chance_is_the_best_that_any_commands_achieve_with_custom_cards():
    roles = {"ana": "pilot", "cy": "engineer"}
    table = own_chase(
        roles, rounds=4, course=[None, None, "minefield", "stall"], effects=["sabotaged_engine"]
    )
    obstacle(table).check("cy", "gambit", "engineering", 10)
    assert exact(table).chance == pytest.approx(brute_force(table.state.game, {}), abs=1e-8)


def test_a_forecast_in_mid_round_knows_the_hard_obstacle_who_is_spent_and_the_improvised_stunt():
    table = own_chase(
        {"ana": "pilot", "bo": "gunner", "dee": "captain"}, rounds=4, effects=["post_combat_chase"]
    )
    obstacle(table).do("pass")
    obstacle(table).check("bo", "covering_fire", "piloting", 20)
    obstacle(table, "debris_cloud", hard=True)
    assert exact(table).chance == pytest.approx(brute_force(table.state.game, {}), abs=1e-8)
    table.check("ana", None, "piloting", 1)
    before = exact(table).chance
    table.do("improvise", card=GAMBIT | {"id": "stunt", "roles": ["captain"], "dc": 5})
    assert before < exact(table).chance == pytest.approx(brute_force(table.state.game, {}), abs=1e-8)


def test_playing_the_exact_policy_through_the_rules_gives_the_forecast_rows():
    table = own_chase(BRIDGE, rounds=5, cr=5, course=["stall", "minefield", None, "false_alarm", "geyser"])
    game, forecast, games = table.state.game, exact(table), 1000
    chase_odds = ExactChase(game)
    solver = chase_odds.solver(game.encounter.start.dc)
    lost, cards = [], set()
    for seed in range(games):
        play = Transaction(game, 0, dice(seed))
        while not (scene := play.encounter).outcome:
            if scene.phase == "roles":
                planned = planned_obstacle(scene, scene.round.number)
                carry_out(play, GM, PresentObstacle(planned and planned.id))
            elif declared := solver.best(chase_odds.position(scene))[1].declaration:
                turns.check(play, declared)
                cards.add(play.encounter.last_check.card)
            else:
                carry_out(play, GM, Pass())
        lost.append(len(scene.outcome.wrecked))
    assert {"gambit", "minefield"} <= cards
    for row in forecast.rows:
        assert row.chance > 0.05
        error = (row.chance * (1 - row.chance) / games) ** 0.5
        assert lost.count(row.wrecked) / games == pytest.approx(row.chance, abs=3 * error)


def test_one_chase_solved_at_another_dc_is_the_chase_of_that_cr():
    easy, hard = (own_chase(BRIDGE, rounds=3, cr=cr, course=["minefield"]) for cr in (2, 6))
    assert ExactChase(easy.state.game).forecast(19).chance == pytest.approx(exact(hard).chance)
    assert exact(hard).chance < exact(easy).chance


def test_leaving_out_lost_causes_and_repeated_penalties_keeps_the_best_chance():
    roles = {"ana": "pilot", "cy": "engineer"}
    table = chase(roles, rounds=6, cr=5, course=["stall"] * 6, options=["setups_score"])
    for _ in range(3):
        obstacle(table, "stall").do("pass").do("pass")
    assert 0 < exact(table).chance == pytest.approx(brute_force(table.state.game, {}), abs=1e-8)


@pytest.mark.slow
def test_a_chase_of_twenty_planned_rounds_is_exact():
    course = ["stall", "false_alarm", "geyser", "misdirection", "turbulence"] * 4
    forecast = exact(chase(rounds=20, cr=1, course=course))
    assert forecast.exact and 0 < forecast.chance < 1
    assert sum(row.chance for row in forecast.rows) == pytest.approx(1)


def test_a_chase_past_the_bound_is_given_up(monkeypatch):
    monkeypatch.setattr("ionwake_rules.games.track.solver.MAX_POSITIONS", 100)
    with pytest.raises(TooLargeError):
        exact(chase())


def test_the_simulated_policy_comes_close_to_best_play_and_does_not_beat_it():
    table = chase(cr=4, course=["stall", "geyser", "false_alarm", None, "emplacement", "turbulence"])
    best, played = exact(table).chance, simulated(table.state.game, 600)
    assert played.low < best < played.chance + 0.1


def test_wilsons_interval_for_8_wins_in_10():
    forecast = estimated([Ending(game < 8, 3 + game % 2, None, 0) for game in range(10)], ())
    assert (forecast.low, forecast.chance, forecast.high) == pytest.approx((0.490, 0.8, 0.943), abs=1e-3)
    assert (forecast.exact, forecast.games, forecast.rounds) == (False, 10, 3.5)


@pytest.mark.slow
def test_a_race_gets_harder_with_its_dv_and_easier_with_luck():
    easy, hard, unlucky = race(dv=7), race(dv=10), race(dv=10)
    for member in unlucky.state.game.characters:
        unlucky.do("correct", owner=member, counter="luck", value=0)
    chances = [simulated(table.state.game, 150, draws=True).chance for table in (easy, hard, unlucky)]
    assert chances[0] > chances[1] + 0.05 > chances[2] + 0.1


def test_a_combat_gets_harder_with_its_enemies_and_easier_with_upgrades():
    upgrades = [card.id for card in ruleset("combat").cards if card.kind == "upgrade"]
    three = partial(combat, enemies=("a", "b", "c"))
    lone, outnumbered, fitted = (
        simulated(t.state.game, 40) for t in (combat(), three(), three(upgrades=upgrades))
    )
    assert lone.chance > outnumbered.chance + 0.2
    assert fitted.chance > outnumbered.chance
    assert lone.rounds < fitted.rounds


def test_a_fight_that_nobody_can_end_is_not_won():
    forecast = simulated(combat(enemy={"dc": 99, "skill": -99}).state.game, 1)
    assert (forecast.chance, forecast.rounds) == (0, 31)


def test_a_rehearsal_keeps_the_chosen_roles_seats_the_rest_and_moves_every_enemy():
    table = crewed("combat", BRIDGE, ana={"piloting": 9}, bo={"ranged_attack": 12, "piloting": 2})
    enemies = [{"id": "a", "name": "A", "tier": 4}, {"id": "b", "name": "B", "tier": 2, "dc": 20}]
    setup = {
        "type": "start_combat",
        "ship": SHIP | {"tier": 3},
        "enemies": enemies,
        "roles": {"cy": "captain"},
    }
    harder = rules_of("combat").forecast.at_level(msgspec.convert(setup, Setup), 6)
    games = begun_at_each_level(table.state.game, {6: harder}, dice(0))
    roles = games[6].encounter.roles
    assert (roles["cy"], roles["ana"], roles["bo"], len(set(roles.values()))) == (
        "captain",
        "pilot",
        "gunner",
        5,
    )
    assert [(enemy.tier, enemy.dc) for enemy in games[6].encounter.opponents.values()] == [(6, 19), (4, 23)]


@pytest.mark.slow
def test_the_exact_chance_of_a_short_handed_crew_is_the_best_that_any_commands_achieve():
    setup = {"rounds": 3, "course": ["geyser", "stall", "misdirection"]}
    alone, helpless = (chase({"ana": "pilot"}, options=o, **setup) for o in (["short_handed"], []))
    assert exact(alone).chance == pytest.approx(brute_force(alone.state.game, {}), abs=1e-8)
    assert exact(alone).chance > exact(helpless).chance
