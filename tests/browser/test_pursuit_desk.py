"""The second-edition chase at the GM's bridge."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, await_answers, button
from tests.browser.playing import encounter
from tests.browser.running import (
    arrange,
    assert_one_screen,
    console_url,
    dialog,
    expect_logged,
    next_step,
    seat,
    view,
)
from tests.browser.second_edition import COURSE, approach, check, phone_url, start, take


@pytest.fixture
def bridge(table, laptop):
    def open_bridge(**setup):
        start(table, **setup)
        page = laptop(console_url(table))
        expect(approach(page, "Athletics")).to_be_visible()
        return page

    return open_bridge


def press(page, key):
    await_answers(page)
    page.keyboard.press(key)


def failed_round():
    return *check("ash", 2), *check("bo", 10), *check("cy", 10)


def test_the_gm_takes_every_turn_on_one_screen(table, bridge):
    page = bridge()
    expect(button(page, "Improvise")).to_have_count(0)
    assert_accessible(page)
    approach(page, "Athletics").click()
    expect(button(page.locator(".gm-acting"), "Roll")).to_be_in_viewport(ratio=1)
    assert_one_screen(page)
    button(page, "Real dice").click()
    page.keyboard.press("6")
    expect(approach(page, "Stealth")).to_contain_text("+5")
    next_step(page, "Award 2")
    expect_logged(page, "The GM rewards help from Bo")
    press(page, "p")
    expect_logged(page, "Cy passes")
    assert (encounter(table)["round"], encounter(table)["cleared"]) == (2, 1)


def test_the_keys_choose_declare_roll_and_clear(table, bridge):
    page = bridge()
    press(page, "2")
    expect(approach(page, "Stealth")).to_be_focused()
    press(page, "Enter")
    expect(approach(page, "Stealth")).to_have_attribute("aria-pressed", "true")
    press(page, "o")
    expect_logged(page, "lets the crew past Wall")
    press(page, "z")
    expect(approach(page, "Stealth")).to_have_attribute("aria-pressed", "true")
    press(page, "r")
    expect_logged(page, "Bo rolls for Wall")
    press(page, "?")
    expect(dialog(page)).to_contain_text("Clear the obstacle")
    expect(dialog(page)).not_to_contain_text("Improvise")


def test_her_dc_allows_a_lore_that_is_on_no_sheet_and_the_player_rolls_it(table, bridge, phone):
    page = bridge()
    bo = phone(phone_url(table, "bo"))
    seat(page, "Bo").get_by_role("button").first.click()
    press(page, "m")
    dialog(page).get_by_label("Skill").select_option(label="Another Lore…")
    dialog(page).get_by_label("Lore of what?").fill("Sailing Lore")
    dialog(page).get_by_role("spinbutton", name="DC").fill("11")
    dialog(page).get_by_role("spinbutton", name="Modifier").fill("2")
    assert_accessible(page)
    button(dialog(page), "Set the check").click()

    expect(approach(bo, "Sailing Lore")).to_contain_text("+2 vs DC 11")
    take(bo, "Sailing Lore", 9)
    rolled = encounter(table)["last_check"]
    assert (rolled["skill"], rolled["total"], rolled["degree"]) == ("lore_sailing", 11, "success")


def test_she_can_put_a_dc_back_to_the_listed_one(table, bridge):
    page = bridge()
    for dc in (25, 15):
        next_step(page, "Set a DC")
        dialog(page).get_by_label("Skill").select_option(label="Athletics +9")
        dialog(page).get_by_role("spinbutton", name="DC").fill(str(dc))
        button(dialog(page), "Set the check").click()
        expect(approach(page, "Athletics")).to_contain_text(f"DC {dc}")


def test_one_tap_passes_for_someone_who_is_unable_to_act(table, bridge):
    page = bridge()
    arrange(
        table, {"type": "mark_unable", "character": "cy", "unable": True}, *check("ash", 6), *check("bo", 10)
    )
    next_step(page, "Pass for Cy")
    expect_logged(page, "Cy passes")
    assert (encounter(table)["round"], encounter(table)["points"]) == (2, 0)


def test_clearing_is_suggested_after_three_rounds_at_one_obstacle(table, bridge):
    page = bridge(rounds=9)
    arrange(table, *failed_round(), *failed_round())
    expect_logged(page, "Round 3")
    expect(page.get_by_text("let the crew past?")).to_have_count(0)
    arrange(table, *failed_round())
    expect(page.get_by_text("let the crew past?")).to_be_visible()
    press(page, "n")
    expect_logged(page, "lets the crew past Wall")


def test_she_rerolls_for_anyone_even_after_the_end_and_gives_xp(table, bridge):
    page = bridge(obstacles=COURSE[:1])
    arrange(table, *check("ash", 2))
    next_step(page, "Reroll")
    button(dialog(page), "Real dice").click()
    dialog(page).get_by_role("button", name="6", exact=True).click()
    expect_logged(page, "Ash spends a Hero Point")

    arrange(table, *check("bo", 10), *check("cy", 10))
    expect(page.get_by_role("heading", name="Outcome")).to_be_visible()
    assert_accessible(page)
    next_step(page, "Reroll")
    dialog(page).get_by_role("button", name="15", exact=True).click()
    expect_logged(page, "makes it in time")

    button(page, "Edit the outcome").click()
    dialog(page).get_by_role("spinbutton", name="XP").fill("80")
    button(dialog(page), "Save").click()
    await_answers(page)
    assert encounter(table)["outcome"]["xp"] == 80


@pytest.mark.parametrize(
    ("setup", "cleared", "foe"), [({"mode": "run_away"}, 1, -2), ({"mode": "chase_down", "lead": 0}, 1, 2)]
)
def test_several_corrections_at_once_all_hold(table, bridge, setup, cleared, foe):
    page = bridge(**setup)
    arrange(table, *check("ash", 6))
    expect_logged(page, "1 of 2")
    button(page, "Correct").click()
    typed = {"Cleared": cleared, "Other side": foe, "Chase Points": 2, "Hero Points": 3}
    for label, value in typed.items():
        dialog(page).get_by_role("spinbutton", name=label).first.fill(str(value))
    button(dialog(page), "Apply").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    chase = encounter(table)
    assert (chase["cleared"], chase["foe"], chase["points"], chase["outcome"]) == (cleared, foe, 2, None)
    assert view(table)["characters"]["ash"]["hero_points"] == 3


def test_a_stunt_takes_only_a_skill_and_a_dc(table, bridge):
    page = bridge(tracks=[{"id": "alarm", "name": "Alarm"}])
    arrange(
        table, {"type": "pitch_stunt", "character": "ash", "text": "Call in a favour", "skill": "lore_guild"}
    )
    page.get_by_text("Another skill or DC").click()
    expect(page.get_by_label("On a success")).to_have_count(0)
    button(page, "Easy").click()
    expect(approach(page, "Guild Lore")).to_have_attribute("aria-pressed", "true")


def test_only_the_gm_reads_the_obstacles_ahead(table, bridge, phone):
    page = bridge()
    ahead = page.get_by_role("list", name="The obstacles ahead")
    expect(ahead.get_by_role("button")).to_have_text(["Moat", "Gate"])
    button(ahead, "Gate").click()
    expect(dialog(page)).to_contain_text("It is barred.")
    expect(dialog(page)).to_contain_text("Thievery (DC 17)")
    player = phone(phone_url(table, "ash"))
    expect(approach(player, "Athletics")).to_be_visible()
    assert "Moat" not in player.content()
