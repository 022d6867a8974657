"""The order in which crews play within a round changes nothing."""

from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ionwake_rules.games.ruleset import ruleset
from tests.rules.chosen_play import SEEDED
from tests.rules.scenes import crews, own_card

ROLES = {"chase": ["pilot", "gunner", "engineer", "captain"], "race": ["driver", "operator", "technician"]}


def own_cards(game):
    """Each is a way in which a GM's card could make one crew's play depend on another's."""
    hindrances = [
        {"do": "grant", "to": "target", "bonus": -3, "lasts": "round"},
        {"do": "grant", "to": "target", "hard": True, "uses": 1},
    ]
    endings = [
        own_card(game, result, great={"by": 7, "effects": [{"do": "end", "result": result}]})
        for result in ("success", "failure")
    ]
    plating = own_card(game, "plating", success=[{"do": "grant", "absorbs_hit": True, "uses": 1}])
    jamming = [own_card(game, "jam", target="optional", effects=hindrances)] if game == "race" else []
    return [*endings, plating, *jamming]


def started(game, random):
    members = {
        f"k{crew}": {f"k{crew}_{role}": role for role in ROLES[game][: random.randint(1, 4)]}
        for crew in range(random.randint(2, 5))
    }
    return crews(
        game,
        members,
        rivals=["viper", "wasp"][: random.randint(0, 2)],
        craft={"sdp": 30, "sp": 4} if game == "race" else {"size": "tiny"},
        rounds=4,
        podium=random.choice([None, 1, 2]),
        options=["short_handed", "assists"],
        cards=own_cards(game) if random.random() < 0.5 else [],
    )


def faces(dice, random):
    rolled = [random.randint(1, dice.sides) for _ in range(dice.count)]
    explodes = dice.keep == "exploding" and rolled[0] in (1, dice.sides)
    return [*rolled, random.randint(1, dice.sides)] if explodes else rolled


def play_round(table, crew, random):
    """One crew's commands, one at a time. Its choices and its dice come from `random` alone."""

    def turns():
        return [turn for turn in table.offers().turns if turn.crew == crew]

    while True:
        [step] = [step for step in table.offers().gm.crews if step.crew == crew]
        if step.damage:
            yield {"type": "roll", "by": crew, "dice": faces(step.damage.dice, random)}
            continue
        moves = [move.command for turn in turns() for move in turn.moves if move.command]
        if not moves or random.random() < 0.1:
            yield {"type": "pass", "crew": crew}
            continue
        move = random.choice(moves + [move for move in moves if move.target] * 3)
        declaration = msgspec.to_builtins(move)
        yield declaration
        pending = table.turn(move.by).pending
        if targets := sorted(choice.id for choice in pending.targets if not choice.barred):
            yield declaration | {"target": random.choice(targets), "luck": len(pending.luck) // 2}
        if offers := [turn.assist for turn in turns() if turn.assist and random.random() < 0.5]:
            yield msgspec.to_builtins(offers[0].command) | {"dice": faces(offers[0].odds.dice, random)}
        yield {"type": "roll", "by": move.by, "dice": faces(pending.odds.dice, random)}


def standing(table):
    scene, game = table.scene, table.state.game
    counts = ("successes", "place", "phase", "laps", "outcome", "hits", "sdp", "sp")
    return {
        "crews": {id: [getattr(crew, name, None) for name in counts] for id, crew in scene.crews.items()},
        "statuses": sorted((s.holder, s.source, s.text, s.active) for s in scene.statuses),
        "scene": (scene.round, scene.phase, scene.outcome, scene.ended_by, getattr(scene, "rivals", None)),
        "table": (game.characters, game.conditions),
    }


def standings(game, seed, next_crew):
    """After each round. `next_crew` picks from those that have something to do."""
    random = Random(seed)
    table = started(game, random)
    obstacles = [None, *(card.id for card in ruleset(game).cards if card.kind == "obstacle")]
    while not table.scene.outcome:
        table.do("present_obstacle", obstacle=random.choice(obstacles))
        plays = {crew: play_round(table, crew, Random(random.random())) for crew in table.scene.crews}
        while waiting := [step.crew for step in table.offers().gm.crews if step.passing or step.damage]:
            table.send(next(plays[next_crew(waiting)]))
        if table.scene.phase == "rivals":
            table.do("roll_opponents")
        yield standing(table)


@pytest.mark.parametrize(("game", "examples"), [("chase", 8), ("race", 30)])
def test_any_order_of_crews_gives_the_same_game(game, examples):
    @settings(SEEDED, max_examples=examples)
    @given(seed=st.integers(0, 10**6), shuffle=st.integers(0, 10**6))
    def check(seed, shuffle):
        listed = list(standings(game, seed, lambda waiting: waiting[0]))
        assert list(standings(game, seed, lambda waiting: waiting[-1])) == listed
        assert list(standings(game, seed, Random(shuffle).choice)) == listed

    check()


@pytest.mark.parametrize("turns", [("ana", "bo"), ("bo", "ana")])
def test_of_two_cards_that_end_the_scene_the_first_listed_crews_counts(turns):
    cards = {"ana": "success", "bo": "failure"}
    table = crews("race", {"red": {"ana": "driver"}, "blue": {"bo": "driver"}}, cards=own_cards("race"))
    table.do("present_obstacle", obstacle=None)
    for by in turns:
        table.check(by, cards[by], "drive_land_vehicle", 10, 9)
    assert (table.scene.ended_by, table.scene.outcome.result) == ("Success", "success")
