"""A scene's tracks: how they move, what they bar, and how they end it."""

import pytest

from tests.rules.scenes import BRIDGE, chase, combat, crewed, moves, obstacle, own_card, race, tactics

DATA = {"id": "data", "name": "Survey Data"}
WIN = DATA | {"goal": 2, "ends": "success"}
CLOCK = {"id": "clock", "name": "Clock", "goal": 2, "per_round": 1, "ends": "failure"}
END = {"do": "end", "result": "success"}


def value(table, track="data"):
    return table.scene.tracks[track].value


def scan(game, *success, **more):
    return own_card(game, "scan", success=success or [moves("data", 2)], **more)


def pass_round(table):
    return obstacle(table).do("pass")


def test_a_track_stays_above_zero_and_may_pass_its_goal():
    cards = [scan("combat", failure=[moves("data", -5)], any_round=True)]
    table = tactics(combat(cards=cards, tracks=[DATA | {"start": 2, "goal": 3}]))
    assert table.check("ana", "scan", "piloting", 9).dc == 14
    assert table.lines()[-1] == "Survey Data rises by 2 to 4 of 3 (Scan)."
    table.check("bo", "scan", "piloting", 1)
    assert (value(table), table.scene.outcome) == (0, None)
    assert table.lines()[-1] == "Survey Data falls by 4 to 0 of 3 (Scan)."


@pytest.mark.parametrize(("amount", "total"), [(-10, 2), (0, 12), (10, 22)])
def test_a_card_moves_a_track_by_any_amount_up_to_ten(amount, total):
    cards = [own_card("chase", "scan", success=[moves("data", amount)])]
    table = obstacle(chase(cards=cards, tracks=[DATA | {"start": 12}]))
    table.check("ana", "scan", "piloting", 9)
    assert value(table) == total


def test_a_card_names_its_tracks_as_the_gm_did():
    card = scan("chase", needs={"track": "data", "at_least": 1}, great={"by": 5, "effects": [END]})
    table = obstacle(chase(cards=[card], tracks=[DATA]))
    move = next(move for move in table.turn("ana").moves if move.card.id == "scan")
    assert [row.what for row in move.card.consequences] == ["+2 Survey Data", "The scene ends in success"]
    assert (move.card.needs, move.barred) == ("Needs 1 Survey Data", "Scan needs 1 Survey Data.")
    table.do("correct", owner="data", counter="points", value=1)
    assert next(move for move in table.turn("ana").moves if move.card.id == "scan").command


def test_holding_out_ends_a_combat_in_the_round_that_fills_the_clock():
    table = combat(tracks=[CLOCK | {"ends": "success"}])
    assert tactics(table).do("end_round").scene.outcome is None
    scene = tactics(table).do("end_round").scene
    assert (scene.round, scene.outcome.result, scene.ended_by) == (2, "success", "Clock")
    assert table.lines()[-1].startswith("The combat ends in success (Clock).")
    assert (table.do("undo").scene.outcome, value(table, "clock")) == (None, 1)


@pytest.mark.parametrize(("ends", "lost", "wrecked"), [("success", 0, 0), ("failure", 27, 2)])
def test_a_track_ends_a_chase_on_the_mildest_row_of_its_result(ends, lost, wrecked):
    table = pass_round(pass_round(chase(tracks=[CLOCK | {"ends": ends}])))
    outcome = table.scene.outcome
    assert (outcome.result, outcome.hull_points_lost, len(outcome.wrecked)) == (ends, lost, wrecked)


def test_the_games_own_ending_goes_before_a_tracks():
    table = chase(rounds=3, tracks=[CLOCK | {"goal": 3, "ends": "success"}])
    scene = pass_round(pass_round(pass_round(table))).scene
    assert (scene.outcome.result, scene.ended_by, value(table, "clock")) == ("failure", None, 3)

    fatal = scan("combat", moves("data", 2), {"do": "hit", "amount": 5}, END)
    table = tactics(combat(cards=[fatal], tracks=[WIN]))
    table.check("ana", "scan", "piloting", 20)
    assert table.scene.outcome.result == "failure"


def test_a_mine_that_wins_the_fight_as_the_next_round_opens_goes_before_the_clock():
    trial = {"at": "round", "failure": [{"do": "hit", "to": "self", "amount": 5}]}
    mine = scan("combat", {"do": "grant", "to": "opponents", "lasts": "next_round", "trial": trial})
    for face, result in ((1, "success"), (20, "failure")):
        table = tactics(combat(cards=[mine], tracks=[CLOCK | {"goal": 1}]))
        table.check("ana", "scan", "piloting", 20)
        table.loaded_dice = [face]
        assert table.do("end_round").scene.outcome.result == result


@pytest.mark.parametrize(
    ("order", "more", "by"), [((0, 1), [], "Survey Data"), ((1, 0), [], "Clock"), ((1, 0), [END], "Scan")]
)
def test_an_end_effect_goes_first_and_then_the_track_that_is_listed_first(order, more, by):
    card = scan("combat", moves("clock", 2), moves("data", 2), *more)
    table = tactics(combat(cards=[card], tracks=[(WIN, CLOCK)[index] for index in order]))
    table.check("ana", "scan", "piloting", 20)
    assert (table.scene.ended_by, value(table), value(table, "clock")) == (by, 2, 2)


def test_a_goal_that_is_reached_counts_though_the_round_then_takes_a_point_away():
    table = obstacle(chase(cards=[scan("chase")], tracks=[WIN | {"per_round": -1}]))
    table.check("ana", "scan", "piloting", 20)
    assert table.scene.outcome.result == "success"


def test_a_correction_can_reach_the_goal():
    table = race(tracks=[WIN])
    assert table.do("correct", owner="data", counter="points", value=2).scene.outcome.result == "success"


def test_the_rivals_last_roll_ends_the_round_and_the_race():
    table = race(rivals=["red", "blue"], tracks=[CLOCK | {"goal": 1}])
    assert pass_round(table).do("roll_opponents").scene.outcome.result == "failure"


def test_a_tactic_and_an_upgrade_can_wait_for_a_track():
    needs = {"track": "data", "at_least": 1}
    cards = [
        own_card("combat", "roar", kind="tactic", needs=needs),
        own_card("combat", "jump", kind="upgrade", needs=needs, use={}, effects=[END]),
    ]
    table = combat(cards=cards, tracks=[DATA], upgrades=["jump"])
    roar = [{"enemy": "raider", "tactic": "roar"}]
    assert table.refusal("choose_tactics", tactics=roar).message == "Roar needs 1 Survey Data."
    assert table.refusal("use_upgrade", upgrade="jump", by="ana").message == "Jump needs 1 Survey Data."
    table.do("correct", owner="data", counter="points", value=1).do("choose_tactics", tactics=roar)
    assert table.do("use_upgrade", upgrade="jump", by="ana").scene.ended_by == "Jump"


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ({"tracks": [DATA | {"ends": "success"}]}, "needs a goal above its start of 0"),
        ({"tracks": [WIN | {"start": 2}]}, "needs a goal above its start of 2"),
        ({"tracks": [DATA, DATA]}, "“data” is taken"),
        ({"tracks": [DATA | {"id": "ana"}]}, "“ana” is taken"),
        ({"tracks": [DATA | {"id": "vehicle"}]}, "reserved"),
        ({"tracks": [DATA | {"id": "date"}], "cards": [scan("chase")]}, "the nearest is “date”"),
        ({"cards": [own_card("chase", "over", kind="effect", effects=[END])]}, "as it begins"),
    ],
)
def test_a_track_that_makes_no_sense_is_refused(setup, words):
    table, ship = crewed("chase", BRIDGE), {"name": "Kestrel", "size": "small"}
    assert words in table.refusal("start_chase", ship=ship, cr=1, **setup).message


def test_nobody_can_take_a_running_tracks_id():
    table = combat(tracks=[DATA])
    assert table.refusal("save_character", character=DATA).code == "invalid"
    assert table.refusal("add_enemy", enemy=DATA | {"tier": 1}).code == "invalid"
    table.do("end_encounter", result="success").do("save_character", character=DATA)
    assert table.refusal("undo").code == "illegal"


def test_a_prepared_track_gives_way_to_a_character_and_its_cards_follow():
    story = {"endings": [{"when": "success", "by": "data", "title": "Mapped"}]}
    setup = {"type": "start_chase", "ship": {"name": "Kestrel", "size": "small"}, "cr": 1, "roles": BRIDGE}
    setup |= {"tracks": [WIN], "cards": [scan("chase")], "story": story, "course": [None, "stall"]}
    table = crewed("chase", BRIDGE).do("prepare_scene", id="one", setup=setup)
    table.do("save_character", character={"id": "data", "name": "Data"})
    obstacle(table.send(table.view().library.scenes[0].setup)).check("ana", "scan", "piloting", 20)
    assert table.scene.story.ending.title == "Mapped"
    assert table.view().backstage.setup.course == (None, "stall")
