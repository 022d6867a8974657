"""Forty characters and hundreds of cards, on a phone and at the console."""

from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, assert_fits, button
from tests.browser.playing import cue, encounter, move, roll
from tests.browser.running import arrange, console_url, dialog, expect_logged
from tests.rules.offers.large import CREW, opening, to_the_actions
from tests.support.client import join


def seated(phone, table, character):
    player = join(table, "Sam")
    arrange(table, {"type": "assign_character", "character": character, "player": player["player"]})
    return phone(f"{table.url}/#/play/{table.table}?key={player['token']}")


def find(page, words):
    dialog(page).get_by_label("Find by name or text").fill(words)


def test_a_phone_finds_a_plan_and_a_move_while_the_table_moves_on_and_the_network_fails(
    table, phone, devices
):
    devices.expect_errors()
    arrange(table, *opening("chase"))
    page = seated(phone, table, "c1")
    button(page, "Find another plan").tap()
    dialog(page).get_by_label("Taken by").select_option(label="Crew 7")
    find(page, "action 20")
    plan = dialog(page).locator("[aria-pressed]").filter(has_text="Own action 201")
    expect(plan).to_contain_text("Crew 7")
    plan.tap()
    expect(plan).to_have_attribute("aria-pressed", "true")
    assert [(each["by"], each["action"]) for each in encounter(table)["plans"]] == [("c7", "action201")]
    button(dialog(page), "Close").tap()

    arrange(table, to_the_actions("chase"))
    button(page, "Find a move").tap()
    button(dialog(page), "Next page").tap()
    expect(dialog(page)).to_contain_text("Page 2 of 20")
    assert_fits(page)
    assert_accessible(page)
    find(page, "leap")
    expect(dialog(page)).to_contain_text("No card matches.")
    expect(button(dialog(page), "Next page")).to_have_count(0)
    leap = {"id": "leap", "name": "Leap", "game": "chase", "kind": "action"}
    arrange(table, {"type": "improvise", "card": leap})
    expect(move(dialog(page), "Leap")).to_be_visible()

    page.route("**/turns/**", lambda route: route.abort())
    find(page, "229")
    expect(dialog(page)).to_contain_text("The server is out of reach")
    page.unroute("**/turns/**")
    move(dialog(page), "Own action 229").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)
    roll(page)
    expect(cue(page)).to_contain_text("Stand by")
    assert encounter(table)["last_check"]["card"] == "Own action 229"


def test_the_gm_plays_anyone_of_forty_and_rules_on_any_stunt(table, laptop):
    arrange(table, *opening("combat"), to_the_actions("combat"))
    page = laptop(console_url(table))
    acting = page.locator(".gm-acting")
    acting.get_by_label("Act for").select_option(label="Crew 33")
    expect(button(acting, "Find a move")).to_be_visible()
    button(acting, "Find a move").click()
    expect(dialog(page)).to_contain_text("Page 1 of 15")
    expect(button(dialog(page), "Next page")).to_be_enabled()
    find(page, "229")
    move(dialog(page), "Own action 229").click()
    ally = acting.get_by_role("group", name="Ally").get_by_role("button", name="Crew 21")
    ally.click()
    expect(ally).to_have_attribute("aria-pressed", "true")
    button(acting, "Roll").click()
    expect_logged(page, "Crew 33 rolls for Own action 229")

    arrange(table, *({"type": "pitch_stunt", "character": by, "text": f"Stunt {by}"} for by in CREW[:20]))
    page.get_by_role("group", name="20 stunts wait").get_by_text("Crew 19").click()
    expect(page.locator(".gm-pitch")).to_contain_text("Stunt c19")
    button(page.locator(".gm-pitch"), "Average").click()
    expect(page.get_by_role("group", name="19 stunts wait")).to_be_visible()


def test_the_gm_finds_an_obstacle_and_a_tactic_among_hundreds(table, laptop):
    arrange(table, *opening("chase", crew=4, cards=140, kind="obstacle"))
    page = laptop(console_url(table))
    button(page.locator(".gm-desk-orders"), "Choose").click()
    find(page, "obstacle 139")
    dialog(page).locator(".gm-cards").get_by_role("button").first.click()
    expect_logged(page, "Own obstacle 139")

    ended = {"type": "end_encounter", "result": "failure"}
    arrange(table, ended, *opening("combat", crew=4, cards=140, kind="tactic"))
    button(page, "Choose my own").click()
    find(page, "tactic 139")
    page.keyboard.press("Enter")
    dialog(page).locator(".gm-cards").get_by_role("button").first.click()
    button(dialog(page), "Lock in").click()
    expect_logged(page, "Own tactic 139")
