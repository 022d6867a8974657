"""The GM runs each game from the bridge."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import button, tap_twice, taps
from tests.browser.playing import COMBAT, RACE, encounter
from tests.browser.running import (
    RACE_ROLES,
    ROLES,
    act,
    arrange,
    assert_one_screen,
    chase,
    combat,
    console_url,
    crewed_table,
    dialog,
    expect_logged,
    next_step,
    seat,
    tactics,
    take_turn,
)
from tests.support.client import join
from tests.support.waiting import wait_for

STURDY = [enemy | {"hp": 9} for enemy in COMBAT["enemies"]]


def reach_round(table, number):
    wait_for(lambda: encounter(table)["round"] == number, f"round {number}")


def test_a_sample_chase_reaches_its_first_roll_in_three_clicks(server, laptop):
    page = laptop(server.url)
    button(page, "Try a sample chase").click()
    page.locator(".gm-acting").get_by_role("list", name="Moves").locator("[data-first]").first.click()
    button(page.locator(".gm-acting"), "Roll").click()
    expect_logged(page, "(d20)")
    assert taps(page) == 3


def test_a_chase_round_costs_one_click_whether_planned_or_drawn(server, laptop):
    table = crewed_table(server, chase(course=["narrow_pass"]))
    page = laptop(console_url(table))
    next_step(page, "Reveal Narrow Pass")
    expect_logged(page, "Narrow Pass")
    arrange(table, *act("kit", 10, skill="piloting"), *act("vex", 10, action="outspeed", skill="engineering"))
    assert taps(page) == 1

    next_step(page, "Draw an obstacle")
    expect(button(page, "Pass")).to_be_visible()
    assert taps(page) == 1
    assert (encounter(table)["round"], encounter(table)["phase"]) == (2, "obstacle")
    assert_one_screen(page)


def test_she_can_leave_her_course_for_a_hard_obstacle_or_none(server, laptop):
    table = crewed_table(server, chase(course=["narrow_pass"]))
    page = laptop(console_url(table))
    button(page, "Choose").click()
    expect(button(dialog(page), "Arcane Warp")).to_contain_text("Nobody can attempt it")
    dialog(page).get_by_label("Hard").check()
    button(dialog(page), "Stall").click()
    expect(button(page, "Pass")).to_be_visible()
    obstacle = encounter(table)["obstacle"]
    assert (obstacle["card"]["id"], obstacle["hard"]) == ("stall", True)

    button(page, "Undo").click()
    button(page, "No obstacle").click()
    wait_for(lambda: encounter(table)["phase"] == "action", "the action phase")


def test_a_combat_round_costs_three_clicks_or_four_if_someone_has_not_acted(server, laptop):
    table = crewed_table(server, combat(ship=COMBAT["ship"] | {"hp": 20}, enemies=STURDY))
    page = laptop(console_url(table))

    def play_enemies():
        next_step(page, "Use the suggested tactics")
        next_step(page, "Roll for all enemies")
        expect(page.locator(".gm-prompt")).to_contain_text("Yet to act")

    play_enemies()
    for by, action in {"kit": "outmaneuver", "vex": "overpower_systems", "oma": "fire_at_will"}.items():
        arrange(table, *act(by, 10, action=action, skill="athletics", target="tick"))
    expect(page.locator(".gm-prompt")).to_contain_text("Everyone has acted")
    next_step(page, "End the round")
    reach_round(table, 2)
    assert taps(page) == 3

    play_enemies()
    arrange(table, *act("kit", 10, action="outmaneuver", skill="piloting", target="tick"))
    expect(seat(page, "Kit")).to_contain_text("Acted")
    next_step(page, "End the round")
    expect(dialog(page)).to_contain_text("Vex, Oma")
    button(dialog(page), "End it anyway").click()
    reach_round(table, 3)
    assert taps(page) == 4
    assert_one_screen(page)


def test_the_tactics_board_bars_and_explains_what_is_illegal(server, laptop):
    both_hit = {"type": "roll", "by": "shrike", "dice": [20, 20]}
    table = crewed_table(server, combat(), tactics(shrike="all_out_attack"), both_hit, {"type": "end_round"})
    page = laptop(console_url(table))
    button(page, "Choose my own").click()
    board = dialog(page)
    expect(button(board, "All-Out Attack")).to_be_disabled()
    expect(button(board, "All-Out Attack").locator(".gm-card-caution")).to_contain_text("All-Out Attack")

    button(board, "Cruel Taunt").click()
    expect(button(board, "Cruel Taunt")).to_be_disabled()
    expect(button(board, "Cruel Taunt")).to_contain_text("Taken by Shrike")
    board.get_by_label("Make it Hard").check()
    button(board, "Open Fire").click()
    button(board, "Lock in").click()
    expect(seat(page, "Shrike")).to_contain_text("Cruel Taunt")
    expect(seat(page, "Tick")).to_contain_text("Open Fire")
    button(page, "Roll for all enemies").wait_for()
    seat(page, "Shrike").get_by_role("button").first.click()
    expect(page.locator(".gm-acting")).to_contain_text("DC 19")


def test_real_dice_go_from_one_enemy_to_the_next(server, laptop):
    table = crewed_table(server, combat(), tactics(shrike="open_fire", tick="all_out_attack"))
    page = laptop(console_url(table))
    seat(page, "Shrike").get_by_role("button").first.click()
    acting = page.locator(".gm-acting")
    button(acting, "Real dice").click()
    button(acting, "20").click()
    expect(acting).to_contain_text("All-Out Attack")
    button(acting, "19").click()
    button(acting, "18").click()
    expect(button(page, "End the round")).to_be_visible()
    now = encounter(table)
    assert (now["hp"], now["last_check"]["dice"], now["last_check"]["typed"]) == (2, [19, 18], True)


def test_a_foreseen_enemy_is_foretold_before_the_round_can_end(server, laptop):
    seer = combat(roles={"kit": "magic_officer"})
    foresee = act("kit", 20, action="prognosticate", skill="piloting", target="shrike")
    table = crewed_table(server, seer, tactics(), *foresee)
    page = laptop(console_url(table))
    expect(button(page, "Foretell as suggested")).to_be_visible()
    expect(button(page, "End the round")).to_have_count(0)
    next_step(page, "Foretell as suggested")

    button(page, "Change what is foretold").click()
    button(dialog(page), "Flee").click()
    button(dialog(page), "Foretell").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    next_step(page, "End the round")
    expect(page.get_by_role("list", name="Suggested tactics")).to_contain_text("ShrikeBoundFlee")


def test_a_reinforcement_comes_in_and_an_enemy_is_taken_out(server, laptop):
    table = crewed_table(server, combat())
    page = laptop(console_url(table))
    button(page, "Reinforce").click()
    dialog(page).get_by_role("group", name="Ready enemies").get_by_role("button").first.click()
    dialog(page).get_by_label("Name").fill("Latecomer")
    button(dialog(page), "Bring it in").click()
    expect(seat(page, "Latecomer")).to_be_visible()
    button(page, "More for Tick").click()
    button(dialog(page), "Take it out").click()
    expect(seat(page, "Tick")).to_contain_text("Out")
    standing = {enemy["name"]: enemy["status"] for enemy in encounter(table)["enemies"].values()}
    assert standing == {"Shrike": "in", "Tick": "out", "Latecomer": "in"}


def test_one_tap_chases_an_enemy_that_fled(server, laptop):
    fight = combat(enemies=STURDY[:1], ship={"name": "Wren", "tier": 3, "hull_points": 50})
    battered = {"type": "correct", "owner": "vehicle", "counter": "hp", "value": 1}
    table = crewed_table(server, fight, battered, tactics(shrike="flee"), {"type": "end_round"})
    page = laptop(console_url(table))
    expect(page.get_by_role("region", name="The pursuit")).to_contain_text("at the start: 4, not 3")
    next_step(page, "Chase the ship that fled")
    expect(button(page, "Draw an obstacle")).to_be_visible()
    assert taps(page) == 1
    now = encounter(table)
    assert (now["kind"], now["craft"], now["roles"], now["hits"]) == ("chase", "Wren", ROLES, 4)


def test_the_referee_rolls_damage_and_runs_the_rivals_with_one_tap(server, laptop):
    hairpin = {"type": "present_obstacle", "obstacle": "hairpin"}
    table = crewed_table(server, {"type": "start_race", **RACE, "roles": RACE_ROLES}, hairpin)
    page = laptop(console_url(table))
    expect(page.get_by_role("banner")).to_contain_text("Referee")
    next_step(page, "Pass")
    next_step(page, "Roll")
    expect(page.locator(".gm-prompt")).to_contain_text("can take the action")
    next_step(page, "Pass")
    taps(page)
    next_step(page, "Run the rivals’ turn")
    reach_round(table, 2)
    assert taps(page) == 1
    assert encounter(table)["last_check"]["by"] == "ghost"
    assert len(encounter(table)["last_damage"]["dice"]) == 5
    expect(page.locator(".gm-desk")).not_to_contain_text("DC")


def test_she_is_handed_the_turns_of_absent_players_and_may_take_any_other(server, laptop):
    table = crewed_table(server, chase(), {"type": "present_obstacle", "obstacle": "narrow_pass"})
    sam = join(table, "Sam")
    arrange(table, {"type": "assign_character", "character": "kit", "player": sam["player"]})
    page = laptop(console_url(table))
    chosen = page.locator(".gm-seat-pick[aria-pressed=true]")
    expect(chosen).to_contain_text("Kit")
    expect(seat(page, "Kit").get_by_role("img", name="Not connected")).to_be_visible()

    with table.connect(sam["token"]):
        expect(chosen).to_contain_text("Oma")
        expect(page.get_by_role("banner")).to_contain_text("1/1 connected")
        take_turn(page, "Kit", "Narrow Pass")
        patient = page.locator(".gm-seat").filter(has=page.get_by_role("img", name="Waited longest"))
        expect(patient.locator(".name")).to_have_text(["Vex", "Oma"])
    assert encounter(table)["last_check"]["by"] == "kit"


def test_she_sees_what_a_connected_player_could_do_and_is_about_to_roll(server, laptop):
    table = crewed_table(server, chase(crew=["kit"], roles={"kit": "pilot"}))
    sam = join(table, "Sam")
    arrange(table, {"type": "assign_character", "character": "kit", "player": sam["player"]})
    with table.connect(sam["token"]) as kit:
        page = laptop(console_url(table))
        next_step(page, "No obstacle")
        up = page.get_by_role("list", name="Up now")
        expect(up).to_contain_text("Environmental Cover 100% Outmaneuver 100%")
        kit.do("declare", by="kit", action="outmaneuver", skill="piloting")
        expect(up).to_contain_text("Outmaneuver: d20 +40 vs DC 14")
        button(up, "Kit").click()
        expect(button(page, "Roll")).to_be_visible()


def test_she_sees_the_tally_of_plans(server, laptop):
    def vote(character, by, action):
        return {"type": "back_plan", "character": character, "by": by, "action": action}

    table = crewed_table(server, chase(), {"type": "present_obstacle", "obstacle": None})
    votes = (
        vote("oma", "oma", "covering_fire"),
        vote("kit", "vex", "outspeed"),
        vote("vex", "vex", "outspeed"),
    )
    arrange(table, *votes)
    plans = laptop(console_url(table)).locator(".gm-plans li")
    expect(plans).to_contain_text(["Outspeed, by Vex2 votes", "Covering Fire, by Oma1 vote"])


def test_a_double_click_takes_one_step(server, laptop):
    table = crewed_table(server, combat())
    page = laptop(console_url(table))
    tap_twice(button(page, "Use the suggested tactics"))
    assert encounter(table)["phase"] == "tactics"


@pytest.mark.parametrize("size", [(1366, 768), (1366, 640), (1024, 768), (820, 1180)], ids=str)
def test_the_largest_combat_needs_no_page_scrolling(server, laptop, size):
    fleet = [{"id": f"e{number}", "name": f"Raider {number}", "tier": 1} for number in range(12)]
    table = crewed_table(server, combat(enemies=fleet))
    page = laptop(console_url(table), viewport={"width": size[0], "height": size[1]})
    next_step(page, "Use the suggested tactics")
    expect(button(page, "Roll for all enemies")).to_be_in_viewport(ratio=1)
    expect(button(page, "Undo")).to_be_in_viewport(ratio=1)
    expect(seat(page, "Kit")).to_be_in_viewport()
    assert_one_screen(page)
