import pytest

from tests.rules.scenes import BRIDGE, chase, obstacle, sum_of


def fail_obstacle(table, card):
    return obstacle(table, card).do("pass")


def idle(table, rounds):
    for _ in range(rounds):
        obstacle(table).do("pass")
    return table


def test_a_check_shows_each_part_and_its_source():
    table = chase(ship={"skills": {"piloting": 2}}, effects=["incorporeal_opponent"])
    fail_obstacle(table, "stall")
    check = table.check("ana", "environmental_cover", "piloting", 18, modifier=1, hard=True)
    assert sum_of(check) == {"Piloting": 5, "Ship": 2, "Stall": -2, "Situation": 1}
    assert [(part.source, part.amount) for part in check.dc_parts] == [
        ("Average", 14), ("Hard", 5), ("Incorporeal Opponent", 5),
    ]  # fmt: skip
    assert table.lines()[0] == (
        "Ana rolls for Environmental Cover: 18 (real d20) + 5 Piloting + 2 Ship − 2 Stall + 1 Situation = 24"
        " against DC 24 (14 + 5 Hard + 5 Incorporeal Opponent). Success."
    )


def test_a_gunner_uses_the_higher_of_piloting_and_gunnery():
    table = obstacle(chase(sheets={"bo": {"piloting": 3, "gunnery": 6}}))
    assert sum_of(table.check("bo", "covering_fire", "piloting", 10)) == {"Gunnery": 6}


def test_a_trained_only_skill_must_be_on_the_sheet_and_any_other_counts_as_zero():
    table = obstacle(chase(sheets={"cy": {}, "ana": {}}))
    refusal = table.refusal("declare", by="cy", action="outspeed", skill="engineering")
    assert (refusal.code, refusal.message) == ("illegal", "Cy is not trained in Engineering.")
    assert table.check("ana", "environmental_cover", "piloting", 14).total == 14


def test_one_cards_penalty_counts_once_and_different_cards_add_up():
    table = chase()
    for card in ("stall", "stall"):
        fail_obstacle(table, card).do("pass")
    fail_obstacle(table, "hangers_on")
    check = table.check("ana", "outmaneuver", "piloting", 9)
    assert sum_of(check) == {"Piloting": 5, "Stall": -2, "Hangers On": -2}
    assert table.scene.statuses == ()


def test_whoever_attempted_the_obstacle_cannot_take_the_action():
    table = obstacle(chase(), "debris_cloud")
    table.check("ana", None, "piloting", 9)
    assert {move.barred for move in table.turn("ana").moves if "pilot" in move.card.roles} == {
        "Ana attempted the obstacle this round."
    }


def test_an_action_is_locked_for_one_round_and_a_pass_frees_it():
    table = obstacle(chase())
    table.check("bo", "covering_fire", "piloting", 1)
    assert (
        obstacle(table).refusal("declare", by="bo", action="covering_fire", skill="piloting").code
        == "illegal"
    )
    obstacle(table.do("pass"))
    assert table.check("bo", "covering_fire", "piloting", 9).success


@pytest.mark.parametrize(
    ("effects", "options", "successes"),
    [
        ([], [], 2),
        (["amateur_opponent"], [], 3),
        ([], ["setups_score"], 3),
        (["amateur_opponent"], ["setups_score"], 4),
    ],
)
def test_evaluate_weakness_raises_the_next_actions_score(effects, options, successes):
    table = obstacle(chase(effects=effects, options=options))
    table.check("dee", "evaluate_weakness", "bluff", 9)
    obstacle(table).check("bo", "covering_fire", "piloting", 7)
    assert table.scene.successes == successes


@pytest.mark.parametrize(
    ("effect", "by", "action", "skill", "die", "hits"),
    [
        (None, "ana", "environmental_cover", "piloting", 5, 0),
        (None, "ana", "environmental_cover", "piloting", 4, 1),
        ("cloud_cover", "ana", "environmental_cover", "piloting", 4, 0),
        ("sabotaged_engine", "cy", "outspeed", "engineering", 8, 1),
        ("volatile_atmosphere", "bo", "covering_fire", "piloting", 20, 1),
        ("post_combat_chase", "bo", "covering_fire", "piloting", 20, 2),
    ],
)
def test_what_costs_a_hit(effect, by, action, skill, die, hits):
    table = obstacle(chase(effects=[effect] if effect else []))
    table.check(by, action, skill, die)
    assert table.scene.hits == hits


@pytest.mark.parametrize(
    ("successes", "result", "shields", "hull", "wrecked"),
    [
        (6, "success", 0, 0, 0),
        (5, "success", 0, 0, 0),
        (4, "success", 2, 5, 1),
        (3, "failure", 12, 27, 2),
        (2, "failure", 25, 55, 5),
    ],
)
def test_the_outcome_table(successes, result, shields, hull, wrecked):
    table = idle(chase().do("correct", owner="vehicle", counter="successes", value=successes), 6)
    outcome = table.scene.outcome
    assert (outcome.result, outcome.shield_points_lost, outcome.hull_points_lost) == (result, shields, hull)
    assert (len(set(outcome.wrecked)), outcome.xp) == (wrecked, 800)


def test_reaching_the_hit_limit_is_never_better_than_the_half_losses_row():
    table = chase().do("correct", owner="vehicle", counter="successes", value=6)
    table.do("correct", owner="vehicle", counter="hits", value=4)
    table.loaded_dice = [100, 81]
    outcome = fail_obstacle(table, "geyser").scene.outcome
    assert (outcome.result, outcome.hull_points_lost) == ("failure", 27)
    assert outcome.wrecked == ("power_core", "life_support")


def test_a_draw_leaves_out_what_nobody_can_attempt_and_what_was_seen():
    table = chase(roles={"dee": "captain"})
    drawn = set()
    for _ in range(3):
        drawn.add(table.do("draw_obstacle").scene.obstacle.card.id)
        table.do("pass").do("pass")
    assert drawn == {"false_alarm", "local_intervention", "misdirection"}
    assert chase(roles={}).refusal("draw_obstacle").code == "illegal"


def test_a_new_declaration_replaces_the_waiting_one():
    table = obstacle(chase()).do("declare", by="ana", action="outmaneuver", skill="piloting")
    table.do("declare", by="bo", action="covering_fire", skill="piloting")
    assert table.refusal("roll", by="ana").code == "illegal"


def test_a_declaration_that_has_become_illegal_cannot_be_rolled():
    table = obstacle(chase()).do("declare", by="ana", action="outmaneuver", skill="piloting")
    table.do("mark_unable", character="ana", unable=True)
    assert table.refusal("roll", by="ana").message == "Ana is unable to act."


@pytest.mark.parametrize("dice", [[21], [0], [], [4, 5]])
def test_dice_of_the_wrong_count_or_range_are_invalid(dice):
    table = obstacle(chase()).do("declare", by="ana", action="outmaneuver", skill="piloting")
    assert table.refusal("roll", by="ana", dice=dice).code == "invalid"


def test_a_single_seat_is_taken_by_a_swap_or_from_someone_unable():
    table = chase()
    assert table.refusal("take_role", character="bo", role="pilot").code == "illegal"
    table.do("take_role", character="bo", role="pilot", swap=True)
    assert table.scene.roles == BRIDGE | {"ana": "gunner", "bo": "pilot"}
    table.do("mark_unable", character="bo", unable=True).do("take_role", character="cy", role="pilot")
    assert (table.scene.roles["bo"], table.scene.roles["cy"]) == (None, "pilot")


def test_a_latecomer_joins_an_open_crew_but_not_a_listed_one():
    for table, aboard in ((chase(), True), (chase(crew=["ana"]), False)):
        table.do("save_character", character={"id": "fay", "name": "Fay"})
        assert ("fay" in table.scene.roles) == aboard


def test_a_move_shows_its_exact_chance_and_what_it_brings():
    move = next(m for m in obstacle(chase()).turn("ana").moves if m.card.id == "environmental_cover")
    assert (move.odds.bonus, move.odds.dc, move.odds.chance) == (5, 14, 0.6)
    assert [(row.when, row.what) for row in move.card.consequences] == [
        ("Success", "1 success"), ("Failure by 5 or more", "1 hit"),
    ]  # fmt: skip
