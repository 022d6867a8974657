"""The GM's last word: undo, corrections, outcomes and improvised cards."""

from ionwake_projections.journal.entries import recent_journal
from tests.rules.scenes import chase, combat, obstacle, race, sum_of, tactics


def test_undo_stops_at_the_start_of_the_scene_and_passes_over_sheets_and_seats():
    table = obstacle(chase(), "stall")
    table.do("save_character", character={"id": "ana", "name": "Anastasia"}).join("Sam")
    view = table.do("undo").view()
    assert (view.encounter.phase, view.characters["ana"].name, list(view.players.values())) == (
        "roles",
        "Anastasia",
        ["Sam"],
    )
    assert table.refusal("undo").code == "illegal"


def test_other_play_ends_the_chance_to_redo_but_a_vote_does_not():
    table = (
        obstacle(chase(), "stall").do("undo").do("back_plan", character="cy", by="bo", action="covering_fire")
    )
    scene = table.do("redo").scene
    assert (scene.phase, [plan.backers for plan in scene.plans]) == ("obstacle", [("cy",)])
    assert obstacle(table.do("undo"), "geyser").refusal("redo").code == "illegal"


def test_an_undone_roll_stays_in_the_journal_struck_out():
    table = obstacle(chase())
    table.check("bo", "covering_fire", "piloting", 9)
    *_, roll, undo = recent_journal(table.do("undo").state, "spectator")
    assert (roll.undone, undo.lines) == (True, (f"The GM takes back: {roll.lines[0]}",))
    assert not recent_journal(table.do("redo").state, "spectator")[-3].undone


def test_undo_reopens_an_ended_scene():
    table = chase().do("end_encounter", result="failure")
    assert (table.scene.outcome.result, table.scene.outcome.hull_points_lost) == ("failure", 27)
    assert table.do("undo").scene.outcome is None


def test_undo_is_refused_when_it_would_give_two_owners_one_id():
    table = combat().do("end_encounter", result="success")
    table.do("save_character", character={"id": "raider", "name": "Turncoat"})
    assert table.refusal("undo").code == "illegal"


def test_a_correction_is_logged_with_its_reason_and_can_end_the_scene():
    table = chase().do("correct", owner="vehicle", counter="hits", value=5, reason="the reactor blows")
    assert table.lines("spectator")[0] == "The GM corrects the hits taken of Kestrel to 5: the reactor blows"
    assert table.scene.outcome.result == "failure"


def test_a_correction_outside_a_counters_range_is_refused():
    assert chase().refusal("correct", owner="vehicle", counter="hits", value=6).code == "invalid"
    assert chase().refusal("correct", owner="ana", counter="hp", value=1).code == "invalid"


def test_correcting_an_enemys_hp_takes_it_out_and_brings_it_back():
    table = combat(enemies=["raider", "drone"])
    for hp, status in ((0, "out"), (7, "in")):
        enemy = table.do("correct", owner="raider", counter="hp", value=hp).scene.enemies["raider"]
        assert (enemy.hp, enemy.status) == (hp, status)


def test_a_cleared_status_no_longer_counts():
    table = obstacle(chase(), "stall").do("pass")
    table.do("clear_status", status=table.scene.statuses[0].id, reason="jump-started")
    assert table.lines() == ("Stall is cleared: jump-started",)
    assert sum_of(table.check("ana", "outmaneuver", "piloting", 9)) == {"Piloting": 5}


def test_the_outcome_can_be_softened():
    table = (
        chase()
        .do("end_encounter", result="failure")
        .do("edit_outcome", hull_points_lost=10, wrecked=["sensors"])
    )
    outcome = table.scene.outcome
    assert (outcome.hull_points_lost, outcome.shield_points_lost, outcome.wrecked) == (10, 12, ("sensors",))


def test_softening_a_races_losses_gives_the_structure_back():
    table = race().do("end_encounter", result="failure")
    assert (table.scene.sdp, table.do("edit_outcome", sdp_lost=5).scene.sdp) == (25, 45)


def test_an_improvised_obstacle_is_presented_at_once_with_its_own_dc_and_skill():
    card = {
        "id": "whale",
        "name": "Void Whale",
        "game": "chase",
        "kind": "obstacle",
        "skills": ["survival"],
        "dc": 22,
    }
    table = chase().do("improvise", card=card | {"failure": [{"do": "hit", "amount": 2}]})
    assert (table.check("dee", None, "survival", 16).dc, table.scene.hits) == (22, 2)


def test_a_stunt_lasts_one_round_and_its_roll_is_told_after_the_round_turns():
    card = {
        "id": "slingshot",
        "name": "Slingshot",
        "game": "chase",
        "kind": "action",
        "success": [{"do": "score"}],
    }
    table = obstacle(chase()).do("improvise", card=card)
    table.check("ana", "slingshot", "piloting", 9)
    assert table.lines()[1] == "The crew scores 1 success (Slingshot), making 1."
    assert (
        obstacle(table).refusal("declare", by="ana", action="slingshot", skill="piloting").code == "invalid"
    )


def test_removing_a_character_in_mid_round_leaves_the_scene_playable():
    table = tactics(combat())
    table.check("dee", "provide_aid", "bluff", 9, ally="ana")
    table.do("declare", by="cy", action="provide_aid", skill="bluff", ally="ana").do(
        "remove_character", character="ana"
    )
    assert table.turn("cy").pending.barred
    assert "ana" not in table.do("undo").do("undo").scene.roles
