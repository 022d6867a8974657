import pytest

from tests.rules.scenes import BRIDGE, combat, sum_of, tactics

FULL = BRIDGE | {"fay": "magic_officer", "gus": "chief_mate"}


def fire(table, *dice, target="raider", skill="piloting"):
    return table.check("bo", "fire_at_will", skill, *dice, target=target)


def raider(table):
    return table.scene.enemies["raider"]


def test_banked_successes_become_hits_and_the_rest_stay():
    table = tactics(combat(enemy={"threshold": 2}))
    fire(table, 14)
    table.check("dee", "taunt_enemy", "bluff", 9, target="raider")
    assert (raider(table).successes, raider(table).hp) == (3, 5)
    table.do("end_round")
    assert (raider(table).successes, raider(table).hp) == (1, 4)


def test_a_skill_that_is_not_preferred_is_hard_and_last_rounds_is_locked():
    table = tactics(combat())
    assert fire(table, 14, skill="stealth").dc == 19
    tactics(table.do("end_round")).do(
        "declare", by="bo", action="fire_at_will", skill="piloting", target="raider"
    )
    skills = table.turn("bo").pending.skills
    assert [skill.id for skill in skills[:3]] == ["ranged_attack", "acrobatics", "piloting"]
    assert {skill.id: skill.barred for skill in skills if skill.barred} == {
        "stealth": "Bo used Stealth last round."
    }


def test_repeat_skills_lifts_the_lock():
    table = tactics(combat(options=["repeat_skills"]))
    fire(table, 9)
    assert fire(tactics(table.do("end_round")), 9).success


def test_only_a_gunner_makes_a_ranged_attack_and_adds_three():
    table = tactics(combat())
    assert table.refusal("declare", by="ana", action="outmaneuver", skill="ranged_attack", target="raider")
    assert sum_of(fire(table, 9, skill="ranged_attack")) == {"Ranged Attack": 5, "Gunner": 3}


def test_two_doublings_triple_and_wait_through_a_failure():
    table = tactics(combat(FULL))
    table.check("gus", "maximize_crew_efficiency", "athletics", 14, ally="bo")
    table.check("cy", "engage_experimental_prototype", "engineering", 14, boost="fire_at_will")
    fire(table, 8)
    table.check("dee", "give_orders", "bluff", 14, ally="bo")
    fire(table, 14)
    assert raider(table).successes == 6


def test_resolve_repeats_what_the_success_gave_for_a_second_fresh_ally():
    table = tactics(combat())
    table.check("dee", "provide_aid", "bluff", 14, ally="ana")
    assert table.refusal("spend_resolve", by="dee", ally="ana").message == "Ana was the first ally."
    table.do("spend_resolve", by="dee", ally="bo")
    assert table.refusal("spend_resolve", by="dee", ally="cy").code == "illegal"
    assert sum_of(fire(table, 9))["Provide Aid"] == 3
    assert table.view().characters["dee"].resolve == 2


def test_the_offer_warns_when_resolve_would_be_wasted():
    table = tactics(combat(FULL))
    table.check("gus", "maximize_crew_efficiency", "athletics", 14, ally="bo")
    assert table.turn("gus").resolve.warning is None
    fire(table, 9)
    assert table.turn("gus").resolve.warning == "Bo has no check left this round."


def test_encouragement_goes_first_to_whoever_is_short_of_resolve():
    table = tactics(combat()).do("correct", owner="eli", counter="resolve", value=1)
    table.send(next(m.command for m in table.turn("dee").moves if m.card.id == "encourage_crew_member"))
    assert table.do("roll", by="dee", dice=[9]).view().characters["eli"].resolve == 2
    assert table.turn("dee").resolve.warning == "Nobody else is short of Resolve."


def test_undo_brings_back_resolve_and_a_used_bonus():
    table = tactics(combat())
    table.check("dee", "provide_aid", "bluff", 9, ally="ana")
    before = table.view()
    fire(table.do("spend_resolve", by="dee", ally="bo"), 9)
    assert table.do("undo").do("undo").do("undo").view() == before


def test_cover_bars_every_action_until_the_pilot_exposes_the_enemy():
    table = tactics(combat(), raider="take_cover")
    assert table.refusal("declare", by="bo", action="fire_at_will", skill="piloting", target="raider")
    assert table.check("ana", "expose_enemy", "piloting", 14, target="raider").dc == 19
    assert fire(table, 9).success


def test_no_two_enemies_share_a_tactic_unless_both_are_bound():
    table = combat(BRIDGE | {"fay": "gunner"}, enemies=["raider", "drone", "hulk"])
    twice = [{"enemy": enemy, "tactic": "flee"} for enemy in ("raider", "drone")]
    assert table.refusal("choose_tactics", tactics=twice).code == "illegal"
    tactics(table).check("bo", "draw_fire", "athletics", 9, target="raider")
    table.check("fay", "draw_fire", "athletics", 9, target="drone")
    table.do("end_round")
    assert table.refusal("choose_tactics", tactics=[{"enemy": "hulk", "tactic": "open_fire"}])
    assert [turn.by for turn in tactics(table).offers().turns if turn.side == "opponents"] == [
        "raider",
        "drone",
    ]


def test_a_prognosticated_enemy_must_be_foretold_and_then_keeps_to_it():
    table = tactics(combat(FULL))
    table.check("fay", "prognosticate", "mysticism", 9, target="raider")
    table.do("spend_resolve", by="fay")
    assert table.refusal("end_round").message == "First foretell next round's tactic for Raider."
    tactics(table.do("foretell", enemy="raider", tactic="cruel_taunt", hard=True).do("end_round"))
    assert table.do("roll", by="raider", dice=[11]).scene.last_check.dc == 19
    checks = [
        fire(table, 9),
        table.check("dee", "taunt_enemy", "bluff", 9, target="raider"),
        table.check("eli", "scan_enemy", "computers", 9, target="raider"),
    ]
    assert [check.total for check in checks] == [14, 14, 12]


def test_a_ram_that_finishes_both_ships_is_a_failure():
    table = combat(enemy={"hp": 1}).do("correct", owner="vehicle", counter="hp", value=1)
    assert tactics(table, raider="ram").do("roll", by="raider", dice=[6]).scene.outcome.result == "failure"


def test_a_fled_enemy_ends_the_combat_and_offers_a_chase_with_the_same_crew():
    table = tactics(combat(), raider="flee").do("end_round")
    assert (raider(table).status, table.scene.outcome.result) == ("fled", "success")
    scene = table.send(table.offers().gm.pursuit).scene
    assert (scene.hits, scene.max_hits, scene.roles) == (3, 6, BRIDGE)


def test_with_attacks_last_the_attacks_wait_and_full_thrusters_works_at_once():
    table = tactics(
        combat(enemies=["raider", "drone"], options=["attacks_last"]), raider="open_fire", drone="ram"
    )
    assert table.refusal("roll", by="raider").code == "illegal"
    table.do("roll", by="drone", dice=[1])
    table.check("ana", "engage_full_thrusters", "piloting", 9, target="raider")
    assert table.do("end_round").scene.phase == "attacks"
    scene = table.do("roll", by="raider", dice=[11]).scene
    assert (scene.last_check.total, scene.last_check.dc, scene.round) == (18, 19, 2)
    tactics(table, raider="open_fire").do("end_round").do("roll", by="raider", dice=[6])
    assert (table.scene.last_check.total, table.scene.last_check.dc, table.scene.hp) == (14, 14, 4)


def test_with_attacks_last_an_enemy_that_is_out_does_not_attack():
    table = combat(enemies=["raider", "drone"], enemy={"hp": 1}, options=["attacks_last"])
    tactics(table, raider="open_fire").check(
        "bo", "target_weak_spot", "piloting", 20, target="raider", modifier=4
    )
    assert (table.do("end_round").scene.round, table.scene.hp) == (2, 5)


def test_full_thrusters_with_resolve_is_minus_three_not_minus_four():
    table = tactics(combat())
    table.check("ana", "engage_full_thrusters", "piloting", 9, target="raider")
    tactics(table.do("spend_resolve", by="ana").do("end_round"), raider="open_fire")
    check = table.do("roll", by="raider", dice=[10]).scene.last_check
    assert (sum_of(check), check.dc) == ({"Skill": 8, "Engage Full Thrusters": -3}, 19)


def test_a_reinforcement_joins_and_taking_the_last_enemy_out_ends_the_fight():
    table = tactics(combat(), raider="open_fire").do(
        "add_enemy", enemy={"id": "drone", "name": "Drone", "tier": 3}
    )
    assert table.do("remove_enemy", enemy="raider").scene.phase == "crew"
    assert table.do("remove_enemy", enemy="drone").scene.outcome.result == "success"


@pytest.mark.parametrize("count", [1, 3, 12])
def test_the_suggested_tactics_attack_and_never_flee(count):
    chosen = [
        c.tactic
        for c in combat(enemies=[f"e{n}" for n in range(count)]).offers().gm.tactics.suggested.tactics
    ]
    assert "open_fire" in chosen
    assert "flee" not in chosen
