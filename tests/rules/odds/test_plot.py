"""The odds of scenes with their own cards, tracks and endings."""

import pickle

import pytest

from ionwake_rules.games.chase.exact import ExactChase
from ionwake_rules.odds.essentials import essentials
from tests.rules.odds.reckoning import brute_force, exact, simulated
from tests.rules.scenes import chase, combat, moves, obstacle, own_card, race

GUNNER, PAIR = {"bo": "gunner"}, {"ana": "pilot", "dee": "captain"}
WIN, LOSE, SCORE = {"do": "end", "result": "success"}, {"do": "end", "result": "failure"}, {"do": "score"}
UNBEATABLE = {"hp": 99, "threshold": 9}


def track(id, **fields):
    return {"id": id, "name": id.title(), **fields}


def card(id, kind="action", **fields):
    return own_card("chase", id, kind, **fields)


def needs(track, at_least):
    return {"track": track, "at_least": at_least}


def chances(table, games=40):
    return {aim: simulated(table.state.game, games, aim=aim).chance for aim in ("plot", "game")}


PLOTS = {
    "a scan that unlocks an escape, against a clock": {
        "tracks": [track("data"), track("flare", goal=3, per_round=1, ends="failure")],
        "cards": [
            card("scan", success=[moves("data", 2)], botch={"by": 3, "effects": [moves("data", -1)]}),
            card("jump", needs=needs("data", 2), success=[WIN], failure=[moves("flare", -1)]),
        ],
    },
    "an alarm that is reached and falls back in one command": {
        "tracks": [track("alarm", start=1, goal=2, per_round=-1, ends="failure")],
        "cards": [card("rush", dc=12, success=[SCORE, SCORE], failure=[moves("alarm", 2)])],
    },
    "a card ahead of two tracks, and the first track ahead of the second": {
        "tracks": [track("heat", goal=2, ends="failure"), track("lead", goal=2, ends="success")],
        "cards": [
            card("burn", success=[moves("lead", 2), moves("heat", 1)], failure=[moves("heat", 1)]),
            card("dive", dc=24, success=[moves("heat", 2), WIN]),
        ],
    },
    "a wreck ahead of a win, and an obstacle that waits for a track": {
        "tracks": [track("keys")],
        "course": [None, "gate", "gate"],
        "cards": [
            card("search", success=[moves("keys", 1)]),
            card("ram", dc=5, success=[{"do": "hit", "amount": 5}, WIN]),
            card("gate", "obstacle", needs=needs("keys", 1), success=[SCORE], failure=[LOSE]),
        ],
    },
    "a status that moves a track, and a last round that beats it": {
        "tracks": [track("lead", goal=2, ends="success")],
        "cards": [
            card(
                "tail", success=[{"do": "grant", "trigger": {"on": "failure", "effects": [moves("lead", 1)]}}]
            )
        ],
    },
}


@pytest.mark.parametrize("plot", PLOTS)
@pytest.mark.slow
def test_the_exact_chance_of_a_plot_is_the_best_that_any_commands_achieve(plot):
    table = chase({"dee": "captain"}, rounds=4, cr=6, **PLOTS[plot])
    chance = exact(table).chance
    assert chance == pytest.approx(brute_force(table.state.game, {}), abs=1e-8)
    assert chance != pytest.approx(exact(chase({"dee": "captain"}, rounds=4, cr=6)).chance)


def test_a_clock_wins_a_chase_unless_the_last_round_ends_it_first():
    early, late = (
        exact(chase({}, rounds=4, tracks=[track("dawn", goal=goal, per_round=1, ends="success")]))
        for goal in (3, 4)
    )
    assert (early.chance, early.rounds, late.chance, late.rounds) == (1, 3, 0, 4)


def test_a_chase_that_its_own_effects_end_at_once_is_certain():
    doom = card("doom", "effect", effects=[moves("fuse", 1)])
    forecast = exact(chase(cards=[doom], effects=["doom"], tracks=[track("fuse", goal=1, ends="failure")]))
    assert [row.chance for row in forecast.rows] == [0, 0, 1, 0]


def test_a_skills_own_dc_stays_while_the_others_follow_the_cr():
    plea = card(
        "plea", skills=["bluff", "diplomacy"], skill_dcs=[{"skill": "bluff", "dc": 16}], success=[WIN]
    )
    easy, hard = (chase({"dee": "captain"}, rounds=3, cr=cr, cards=[plea]) for cr in (1, 20))
    assert exact(hard).chance == pytest.approx(0.5)
    assert ExactChase(easy.state.game).forecast(40).chance == pytest.approx(0.5)
    assert ExactChase(hard.state.game).forecast(11).chance == pytest.approx(exact(easy).chance)


def test_the_rows_have_the_costs_of_the_gms_endings_and_one_more_for_a_cards_own():
    endings = [{"when": "failure", "percent": 20}, {"when": "failure", "by": "reef", "wrecked": 4}]
    reef = card("reef", "obstacle", failure=[LOSE])
    table = chase(GUNNER, rounds=3, course=["reef"], cards=[reef], story={"endings": endings})
    for forecast in exact(table), simulated(table.state.game, 100):
        assert [(row.row, row.percent, row.wrecked) for row in forecast.rows[2:]] == [
            ("failure", 20, 2),
            ("failure", 50, 4),
            ("disaster", 100, 5),
        ]
        assert forecast.rows[3].chance == pytest.approx(0.4, abs=1e-9 if forecast.exact else 0.1)


def test_a_track_that_decides_nothing_changes_no_odds():
    dodge = card("dodge", success=[SCORE])
    tallied = chase(PAIR, rounds=3, cards=[dodge | {"failure": [moves("loot", 1)]}], tracks=[track("loot")])
    assert exact(tallied) == exact(chase(PAIR, rounds=3, cards=[dodge]))


def test_a_crew_scans_and_then_escapes_from_a_fight_that_it_cannot_win():
    """Each check succeeds 60% of the time, and the jump can follow the second scan at once."""
    table = combat(
        {"ana": "pilot", "eli": "science_officer"},
        enemy=UNBEATABLE | {"skill": -99},
        tracks=[track("data"), track("flare", goal=2, per_round=1, ends="failure")],
        cards=[
            own_card("combat", "scan", roles=["science_officer"], success=[moves("data", 1)]),
            own_card("combat", "jump", roles=["pilot"], needs=needs("data", 2), success=[WIN]),
        ],
        ship={"name": "Kestrel", "tier": 3},
    )
    forecast = simulated(table.state.game, 400, aim="plot")
    assert forecast.low < 0.6**3 < forecast.high


@pytest.mark.slow
def test_a_crew_that_must_hold_out_repairs_and_evades_and_lasts_longer_for_it():
    def held(rounds):
        clock = track("relief", goal=rounds, per_round=1, ends="success")
        return chances(combat(enemies=("a", "b", "c"), enemy=UNBEATABLE, tracks=[clock]))

    short, long = held(3), held(8)
    assert short["plot"] > long["plot"] > long["game"] + 0.1


@pytest.mark.parametrize("scene", [combat, race])
def test_a_crew_leaves_alone_a_tempting_card_that_would_lose_the_scene(scene):
    aimed, rivals = ({"target": "required"}, {}) if scene is combat else ({}, {"rivals": ["rook"]})
    loud = own_card(
        scene.__name__, "loud", success=[{"do": "score", "amount": 3}, moves("alarm", 1)], **aimed
    )
    tempted = scene(cards=[loud], tracks=[track("alarm", goal=1, ends="failure")], **rivals)
    assert simulated(tempted.state.game, 30) == simulated(scene(**rivals).state.game, 30)


def test_a_crew_races_for_a_track_when_the_road_is_hopeless():
    hack = own_card("race", "hack", dc=7, success=[moves("gates", 1)])
    table = race(dv=30, cards=[hack], tracks=[track("gates", goal=2, ends="success")])
    assert simulated(table.state.game, 30, aim="plot").chance > 0.8


def test_an_enemy_takes_the_tactic_that_would_end_the_scene():
    swallow = own_card("combat", "swallow", "tactic", dc=1, success=[moves("maw", 1)])
    table = combat(enemy=UNBEATABLE, cards=[swallow], tracks=[track("maw", goal=2, ends="failure")])
    assert simulated(table.state.game, 10).rounds == 2


def test_a_race_counts_the_dice_of_each_hit():
    def chance(dice):
        mine = own_card("race", "mine", "obstacle", dc=99, failure=[{"do": "hit", "dice": dice}])
        return simulated(race(dv=5, course=["mine"] * 6, cards=[mine]).state.game, 20).chance

    assert (chance(1) > 0.8, chance(10)) == (True, 0)


def test_words_and_pictures_ask_for_no_new_forecast_but_a_track_does():
    def key(table):
        return pickle.dumps(essentials(table.state.game))

    table = obstacle(chase(tracks=[track("data")], story={"opening": {"text": "Marker"}}))
    before = key(table)
    table.do("edit_notes", notes="Marker").do("pitch_stunt", character="bo", text="Marker")
    table.do("show", text="Marker")
    assert key(table) == before and b"Marker" not in before
    assert key(table.do("correct", owner="data", counter="points", value=1)) != before
