from ionwake_rules.scene.preview import appraise
from tests.rules.scenes import combat, sum_of, tactics


def fitted(upgrade, **chosen):
    return tactics(combat(upgrades=[upgrade]), **chosen)


def fire(table, die):
    return table.check("bo", "fire_at_will", "piloting", die, target="raider")


def test_ablative_plating_ignores_only_the_first_hit():
    table = fitted("ablative_plating", raider="all_out_attack").do("roll", by="raider", dice=[11, 20])
    assert table.scene.hp == 4
    assert tactics(table.do("end_round"), raider="open_fire").do("roll", by="raider", dice=[6]).scene.hp == 3


def test_the_displacement_mantle_makes_a_tactic_fail_on_20_or_less_for_one_round():
    for face, hp in ((20, 5), (21, 4)):
        table = fitted("displacement_mantle", raider="open_fire")
        table.do("use_upgrade", upgrade="displacement_mantle", by="ana")
        assert table.turn("raider").pending.odds.chance == 0.6
        table.loaded_dice = [face]
        assert table.do("roll", by="raider", dice=[20]).scene.hp == hp
    tactics(table.do("end_round"), raider="open_fire")
    assert table.turn("raider").pending.odds.chance == 0.75
    assert table.refusal("use_upgrade", upgrade="displacement_mantle", by="ana").code == "illegal"


def test_a_mine_follows_an_action_and_goes_off_as_the_next_round_starts():
    for face, hp in ((5, 4), (6, 5)):
        table = fitted("mine_layer")
        assert table.refusal("use_upgrade", upgrade="mine_layer", by="bo").code == "illegal"
        fire(table, 1)
        table.do("use_upgrade", upgrade="mine_layer", by="bo").loaded_dice = [face]
        assert table.do("end_round").scene.enemies["raider"].hp == hp


def test_the_nav_scram_lasts_for_the_rounds_on_its_d4():
    table = fitted("nav_scram_module")
    fire(table, 9)
    table.loaded_dice = [2]
    table.do("use_upgrade", upgrade="nav_scram_module", by="bo")
    totals = []
    for _ in range(3):
        tactics(table.do("end_round"), raider="open_fire").do("roll", by="raider", dice=[1])
        totals.append(table.scene.last_check.total)
    assert totals == [7, 7, 9]


def test_the_quantum_defender_waits_for_a_check_that_would_hit():
    table = combat(upgrades=["quantum_defender"]).do("use_upgrade", upgrade="quantum_defender", by="cy")
    for tactic, die in (("cruel_taunt", 20), ("open_fire", 1)):
        tactics(table, raider=tactic).do("roll", by="raider", dice=[die]).do("end_round")
    table.loaded_dice = [5]
    scene = tactics(table, raider="open_fire").do("roll", by="raider", dice=[20]).scene
    assert (scene.hp, scene.last_check.total, scene.statuses) == (5, 13, ())


def test_tracking_weapons_rerolls_a_gunners_failure_with_the_same_sum():
    table = fitted("tracking_weapons")
    table.check("ana", "outmaneuver", "piloting", 1, target="raider")
    table.check("dee", "provide_aid", "bluff", 9, ally="bo")
    fire(table, 1)
    assert [turn.by for turn in table.offers().turns if turn.upgrades] == ["bo"]
    scene = table.do("use_upgrade", upgrade="tracking_weapons", by="bo", dice=[12]).scene
    assert (sum_of(scene.last_check), scene.enemies["raider"].successes) == (
        {"Piloting": 5, "Provide Aid": 2},
        2,
    )


def test_a_tractor_beam_holds_an_enemy_that_fails_a_hard_check():
    for face, status in ((10, "in"), (11, "fled")):
        table = fitted("tractor_beam", raider="flee")
        table.loaded_dice = [face]
        assert table.do("end_round").scene.enemies["raider"].status == status


def test_a_virtual_intelligence_aids_once_a_round_at_its_tier_plus_three():
    table = fitted("virtual_intelligence")
    aid = {"upgrade": "virtual_intelligence", "by": "bo", "ally": "bo", "dice": [8]}
    assert table.do("use_upgrade", **aid).scene.last_check.total == 14
    assert table.refusal("use_upgrade", **aid).code == "illegal"
    assert sum_of(fire(table, 9))["Virtual Intelligence"] == 2
    assert tactics(table.do("end_round")).do("use_upgrade", **aid).scene.last_check.success


def test_too_many_upgrades_are_allowed_with_a_warning():
    table = combat(upgrades=["mine_layer", "tractor_beam"])
    assert appraise(table.state.game, table.view().backstage.setup).warnings == (
        "A ship of this tier has room for 1 upgrade, and this one has 2.",
    )


def test_full_thrusters_hinders_a_flight_from_the_tractor_beam_next_round_and_not_this_one():
    table = fitted("tractor_beam", raider="flee")
    table.check("ana", "engage_full_thrusters", "piloting", 9, target="raider")
    totals = []
    for _ in range(3):
        table.loaded_dice = [1]
        totals.append(table.do("end_round").scene.last_check.total)
        tactics(table, raider="flee")
    assert totals == [9, 8, 9]
