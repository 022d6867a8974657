"""The shortcut must give the very game that the policy plays through the rules."""

from random import Random

import pytest

from ionwake_rules.games import rules_of
from ionwake_rules.games.combat.quick import play
from ionwake_rules.odds.levels import begun_at_each_level
from ionwake_rules.odds.priorities import aims_in
from ionwake_rules.odds.simulation import Simulation
from ionwake_rules.transaction import Transaction
from tests.rules.odds.random_combats import random_combat
from tests.rules.odds.reckoning import dice, played_into, simulated
from tests.rules.scenes import combat, own_card
from tests.rules.serverless import Table


def endings(games, aim, seeds, shortcuts):
    """Of the games by turns, as a chart's are, each with every die that it rolled."""
    simulation, played = Simulation(games[0], False, aim, shortcuts), []
    for seed in range(seeds):
        for game in games:
            rolled, roll = [], dice(seed)

            def noted(sides, rolled=rolled, roll=roll):
                rolled.append(sides)
                return roll(sides)

            played.append((simulation.play(game, noted), rolled))
    return played


def assert_same_games(games, seeds):
    for aim in aims_in(games[0].encounter):
        assert endings(games, aim, seeds, shortcuts=True) == endings(games, aim, seeds, shortcuts=False)


def at_tiers(game, tiers):
    setup, forecast = game.encounter.start.setup, rules_of("combat").forecast
    setups = [*(forecast.at_level(setup, tier) for tier in tiers), forecast.finer_steps(setup)[-1].setup]
    return list(begun_at_each_level(game, dict(enumerate(setups)), dice(0)).values())


def test_the_sample_is_played_the_same_at_every_tier():
    assert_same_games(at_tiers(Table().do("start_sample", game="combat").state.game, [2, 6, 7, 9]), seeds=15)


@pytest.mark.parametrize("seed", range(32))
@pytest.mark.slow
def test_a_combat_with_any_cards_is_played_the_same(seed):
    assert_same_games(at_tiers(random_combat(seed).state.game, [1, 5]), seeds=5)


ON_AN_ENEMY = [
    [{"do": "hit", "to": "target", "amount": 2}] * 2,
    *(
        [{"do": "grant", "to": "target", "lasts": lasts} | status]
        for status, lasts in [
            ({"extra_hits": 1}, "round"),
            ({"stance": "fleeing"}, "next_round"),
            ({"stance": "foreseen"}, "next_round"),
            ({"stance": "cover"}, "next_round"),
            ({"threshold": -1}, "round"),
            ({"must": "ram"}, "next_round"),
            ({"trial": {"at": "round", "failure": [{"do": "hit", "to": "self"}]}}, "scene"),
        ]
    ),
]


@pytest.mark.parametrize("effects", ON_AN_ENEMY)
def test_all_that_can_befall_an_enemy_is_played_the_same(effects):
    lure = own_card("combat", "lure", target="required", roles=["gunner"], any_round=True)
    lure["success"] = [{"do": "score", "amount": 3}, *effects]
    table = combat(enemies=("a", "b"), upgrades=["tractor_beam"], enemy={"hp": 5}, cards=[lure])
    assert_same_games([table.state.game], seeds=10)


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.slow
def test_a_combat_is_played_the_same_from_any_moment(seed):
    random = Random(seed)
    assert_same_games([played_into("combat", random, random.randint(3, 40))], seeds=8)


def test_the_rules_play_little_of_a_combat_that_has_been_played_before(monkeypatch):
    game, emitted, emit = combat(enemies=("a", "b")).state.game, [], Transaction.emit
    simulation = Simulation(game, False, "game")
    first = [simulation.play(game, dice(seed)) for seed in range(20)]
    monkeypatch.setattr(Transaction, "emit", lambda tx, event: emitted.append(emit(tx, event)))
    assert [simulation.play(game, dice(seed)) for seed in range(20)] == first
    assert emitted == []
    monkeypatch.setattr(play, "MOST_KEPT", 0)
    assert [simulation.play(game, dice(seed)) for seed in range(20)] == first
    assert len(emitted) == sum(ending.events for ending in first)


def test_a_stunt_is_not_played_again_once_its_round_is_over():
    table = combat({"ana": "pilot"}, enemy={"hp": 20, "skill": -20}, options=["repeat_skills"])
    table.do("choose_tactics", tactics=[])
    table.do(
        "improvise",
        card=own_card("combat", "stunt", target="required", success=[{"do": "score", "amount": 5}]),
    )
    assert simulated(table.state.game, 5).rounds > 2
