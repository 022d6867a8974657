"""Views, offers and the journal say what is so."""

import msgspec
import pytest

from ionwake_events.cards import Card
from ionwake_projections.views.encounter import check_view
from ionwake_projections.wording.cards import card_view
from ionwake_rules.scene.preview import appraise
from tests.rules.scenes import BRIDGE, chase, combat, crewed, obstacle, race, tactics

SECRET = ["secret_numbers"]


def fire(table, die):
    return table.check("bo", "fire_at_will", "piloting", die, target="raider")


def spent(table):
    return [upgrade.spent for upgrade in table.scene.upgrades]


def upgrades_offered(table):
    return {offer.card.id: offer.warning for offer in table.turn("bo").upgrades}


def test_plating_is_spent_by_its_hit_and_a_tractor_beam_never():
    table = tactics(combat(upgrades=["ablative_plating", "tractor_beam"]), raider="open_fire")
    assert spent(table) == [False, False]
    assert spent(table.do("roll", by="raider", dice=[20])) == [True, False]


def test_a_mine_is_gone_once_it_has_gone_off():
    table = tactics(combat(upgrades=["mine_layer"]))
    fire(table, 1)
    assert len(table.do("use_upgrade", upgrade="mine_layer", by="bo").scene.statuses) == 1
    assert (table.do("end_round").scene.statuses, spent(table)) == ((), [True])


@pytest.mark.parametrize(
    ("hp", "line"),
    [
        (5, "Raider is already at full HP (Make Repairs)."),
        (4, "Raider regains 1 HP (Make Repairs), and has 5 HP."),
    ],
)
def test_repairs_say_what_they_mended_but_not_to_players_if_it_is_secret(hp, line):
    table = combat(options=SECRET).do("correct", owner="raider", counter="hp", value=hp)
    assert line in tactics(table, raider="make_repairs").lines()
    assert "Raider regains up to 1 HP (Make Repairs)." in table.lines("player")


def test_a_gain_stops_at_the_maximum_in_the_journal_too():
    gains = [{"do": "regain", "amount": 2}] * 2 + [{"do": "regain", "to": "ally", "amount": 3}]
    card = {"id": "mend", "name": "Mend", "game": "combat", "kind": "action", "ally": {}, "success": gains}
    table = tactics(combat()).do("improvise", card=card)
    table.do("correct", owner="vehicle", counter="hp", value=2).do(
        "correct", owner="ana", counter="resolve", value=2
    )
    table.check("cy", "mend", "bluff", 20, ally="ana")
    assert table.lines()[1:] == (
        "Kestrel regains 2 HP (Mend), and has 4 HP.",
        "Kestrel regains 1 HP (Mend), and has 5 HP.",
        "Ana regains 1 Resolve, and has 3.",
    )


def test_a_card_promises_back_only_what_was_lost():
    gains = [{"do": "regain"}, {"do": "regain", "to": "ally"}]
    card = {"id": "mend", "name": "Mend", "game": "combat", "kind": "action", "ally": {}, "success": gains}
    table = tactics(combat()).do("improvise", card=card)
    (mend,) = [move.card for move in table.turn("cy").moves if move.card.id == "mend"]
    assert mend.consequences[0].what == "The ship regains 1 lost HP; an ally regains 1 spent Resolve"


def wrecked_in_the_lead():
    table = race(rivals=["a", "b", "c"]).do("correct", owner="vehicle", counter="successes", value=3)
    table.do("correct", owner="a", counter="successes", value=1).do(
        "correct", owner="vehicle", counter="sdp", value=5
    )
    return obstacle(table, "hairpin").do("pass").do("roll", by="vehicle", dice=[6] * 5)


def places(table):
    return [table.scene.place, *(rival.place for rival in table.scene.rivals.values())]


def test_a_vehicle_loses_no_more_than_it_had():
    assert "Rattler loses 5 SDP (Hairpin), and has 0." in wrecked_in_the_lead().lines()


def test_the_rivals_close_up_around_a_wrecked_leader_or_an_edited_place():
    table = wrecked_in_the_lead()
    assert places(table) == [4, 1, 2, 2]
    assert places(table.do("edit_outcome", place=2)) == [2, 1, 3, 3]
    assert table.refusal("edit_outcome", place=9).message == "With 4 in the race, the last place is 4th."


@pytest.mark.parametrize("die", [1, 20])
def test_a_miss_names_the_mantle_whatever_the_secret_total(die):
    table = tactics(combat(upgrades=["displacement_mantle"], options=SECRET), raider="open_fire")
    table.do("use_upgrade", upgrade="displacement_mantle", by="bo").loaded_dice = [20]
    table.do("roll", by="raider", dice=[die])
    assert table.view("player").encounter.last_check.foiled_by == "Displacement Mantle"
    assert table.lines("player")[0].endswith("Failure: foiled by Displacement Mantle.")

    game = table.state.game
    unnamed = msgspec.structs.replace(game.encounter.last_check, foiled_by=None)
    reasons = [check_view(game, unnamed, 1, hidden).foiled_by for hidden in (False, True)]
    assert reasons == ["a chance to miss" if die == 20 else None, None]


@pytest.mark.parametrize(("rounds", "when"), [(1, "next round"), (4, "in rounds 2 to 5")])
def test_nav_scram_says_how_long_it_lasts(rounds, when):
    table = tactics(combat(upgrades=["nav_scram_module"]))
    fire(table, 1)
    table.loaded_dice = [rounds]
    table.do("use_upgrade", upgrade="nav_scram_module", by="bo")
    assert table.lines()[-1] == f"Nav-Scram Module: Raider gets −2 on every check {when}."
    assert table.scene.statuses[0].text == f"−2 on every check {when}"


def test_resolve_is_not_offered_against_an_enemy_that_is_out_though_the_rules_allow_it():
    table = tactics(combat(enemies=["raider", "skiff"]))
    table.check("eli", "search_database", "computers", 20, target="raider")
    table.check("bo", "harry_enemy", "piloting", 20, target="raider")
    table.do("remove_enemy", enemy="raider")
    turn = table.turn("eli")
    assert (turn.resolve.barred, turn.prompt) == (
        "Raider is no longer in the fight.",
        "Done. The GM ends the round.",
    )
    assert table.turn("bo").resolve.barred is None
    assert table.do("spend_resolve", by="eli").view().characters["eli"].resolve == 2


@pytest.mark.parametrize(("tactic", "offered"), [("open_fire", True), ("raise_shields", False)])
def test_the_mantle_is_offered_only_while_a_roll_may_come(tactic, offered):
    table = combat(upgrades=["displacement_mantle"], options=["attacks_last"])
    assert "may not roll at all" in upgrades_offered(table)["displacement_mantle"]
    assert upgrades_offered(tactics(table, raider=tactic)) == (
        {"displacement_mantle": None} if offered else {}
    )


def test_the_vote_holds_only_plans_that_can_still_be_played():
    table = chase().do("back_plan", character="cy", by="ana", action="outmaneuver")

    def counted():
        assert len(table.offers().gm.plans) == len(table.scene.plans)
        return bool(table.scene.plans)

    assert counted()
    for change in ({"type": "mark_unable", "unable": True}, {"type": "take_role", "role": "engineer"}):
        table.send(change | {"character": "ana"})
        assert not counted()
        table.do("undo")
    obstacle(table, "narrow_pass")
    assert counted()
    table.check("ana", None, "piloting", 20)
    assert not counted()


def test_a_plan_carries_what_the_scene_adds_to_its_cost():
    table = chase(effects=["volatile_atmosphere"])
    sam = table.join("Sam")
    table.do("claim_character", sam, character="cy")
    plan = next(plan for plan in table.turn("cy", sam).plans if plan.card.id == "covering_fire")
    assert plan.notes == ("Volatile Atmosphere: Covering Fire costs 1 hit, succeed or fail",)


def gunner_with(skills, ship, **chosen):
    table = combat(ship={"name": "Kestrel", "tier": 3, "skills": ship})
    return tactics(
        table.do("save_character", character={"id": "bo", "name": "Bo", "skills": skills}), **chosen
    )


@pytest.mark.parametrize(
    ("skills", "ship", "chosen", "best", "chance"),
    [
        ({"piloting": 3}, {"piloting": 4}, {}, "piloting", 0.7),
        ({"ranged_attack": 3}, {}, {}, "ranged_attack", 0.65),
        ({"piloting": 7, "acrobatics": 6}, {}, {"raider": "evasive_maneuvers"}, "acrobatics", 0.65),
        ({}, {}, {}, "bluff", 0.55),
    ],
)
def test_the_one_tap_move_has_the_best_skill(skills, ship, chosen, best, chance):
    nines = dict.fromkeys(("bluff", "diplomacy", "stealth", "survival"), 9)
    table = gunner_with(skills | nines, ship, **chosen)
    move = next(move for move in table.turn("bo").moves if move.card.id == "fire_at_will")
    assert (move.command.skill, move.odds.chance) == (best, chance)
    choices = table.send(msgspec.to_builtins(move.command)).turn("bo").pending.skills
    chances = [choice.chance for choice in choices if not choice.barred]
    assert (chances[0], chances) == (chance, sorted(chances, reverse=True))


WALL = {"id": "wall", "name": "Wall", "game": "chase", "kind": "obstacle"}


def view_of(**fields):
    return card_view(msgspec.convert(WALL | fields, Card))


def test_a_row_says_what_a_better_success_adds():
    rows = {move.card.id: move.card.consequences[1].brief for move in tactics(combat()).turn("bo").moves}
    assert rows["target_weak_spot"] == "By 10 or more: also 1 hit to the target"
    assert (rows["fire_at_will"], rows["provide_aid"]) == ("By 5 or more: 2 successes", "By 5 or more: +3")


def test_a_card_says_its_own_dc_and_skills():
    view = view_of(dc=18, skills=["piloting", "stealth"])
    assert (view.difficulty, view.skills) == ("DC 18", "Piloting or Stealth")
    view = view_of(check="hard", preferred=["piloting"])
    assert (view.difficulty, view.skills) == ("Always Hard", "Piloting; any other is Hard")
    assert (view_of().difficulty, view_of().skills) == ("", "")


@pytest.mark.parametrize(("second", "warned"), [({"kind": "action"}, True), ({"kind": "obstacle"}, False)])
def test_a_card_says_when_its_two_penalties_would_count_as_one(second, warned):
    penalty = {"do": "grant", "bonus": -1, "uses": 1, "on": {"kind": "action"}}
    view = view_of(failure=[penalty, penalty | {"bonus": -2, "on": second}])
    assert ("only the worst counts" in view.consequences[-1].what) == warned


def test_an_obstacle_that_is_hard_in_itself_is_marked_so_unless_that_is_secret():
    table = chase(options=SECRET).do("improvise", card=WALL | {"check": "hard", "dc": 18})
    assert (table.scene.obstacle.hard, table.lines()) == (True, ("Obstacle: Wall (Hard).",))
    theirs = table.view("player").encounter.obstacle
    assert (theirs.hard, theirs.card.difficulty, table.lines("player")) == (None, "", ("Obstacle: Wall.",))


def test_a_setup_warns_of_the_hits_that_the_ship_starts_with():
    game = chase(effects=["post_combat_chase"]).state.game
    warning = "The ship starts with 2 of the 5 hits that wreck it."
    assert appraise(game, game.encounter.start.setup).warnings == (warning,)


def test_a_card_calls_the_gms_own_action_and_tactic_by_name():
    own = {"game": "combat", "kind": "action"}
    grants = [
        {"do": "grant", "bonus": 2, "on": {"cards": ["card_1x"]}},
        {"do": "grant", "to": "target", "must": "card_2y", "lasts": "next_round"},
    ]
    cards = [
        own | {"id": "card_1x", "name": "Таран"},
        own | {"id": "card_2y", "name": "Залп", "kind": "tactic"},
        own | {"id": "bait", "name": "Bait", "target": "required", "success": grants},
    ]
    table = crewed("combat", BRIDGE).do("save_content", cards=cards)
    enemies = [{"id": "raider", "name": "Raider", "tier": 3}]
    tactics(table.do("start_combat", ship={"name": "Kestrel", "tier": 3}, enemies=enemies, roles=BRIDGE))
    [bait] = [move.card for move in table.turn("bo").moves if move.card.id == "bait"]
    said = "The crew gets +2 on every check for Таран; the target must use Залп next round"
    assert bait.consequences[0].what == said
    table.check("bo", "bait", "piloting", 20, target="raider")
    texts = [status.text for status in table.scene.statuses if status.source == "Bait"]
    assert texts == ["+2 on every check for Таран", "must use Залп next round"]
