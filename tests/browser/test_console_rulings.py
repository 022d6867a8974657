"""The GM has the last word, from any of her devices and from the keyboard."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.devices import button
from tests.browser.playing import encounter, log
from tests.browser.running import (
    act,
    arrange,
    chase,
    combat,
    console_url,
    crewed_table,
    dialog,
    expect_logged,
    seat,
    tactics,
    take_turn,
    view,
)
from tests.support.client import join
from tests.support.waiting import wait_for

STALL = {"type": "present_obstacle", "obstacle": "stall"}
PASS = {"type": "pass"}


def test_counters_are_corrected_and_a_status_cleared_with_a_logged_reason(server, laptop):
    table = crewed_table(server, chase(), STALL, PASS)
    assert len(encounter(table)["statuses"]) == 1
    page = laptop(console_url(table))
    button(page.get_by_role("list", name="In play"), "Stall").click()
    button(dialog(page), "Clear this status").click()
    dialog(page).get_by_role("spinbutton", name="Hits").fill("2")
    dialog(page).get_by_role("spinbutton", name="Successes").fill("1")
    dialog(page).get_by_label("Reason").fill("A clever plan")
    button(dialog(page), "Apply").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    now = encounter(table)
    assert (now["hits"], now["successes"], now["statuses"]) == (2, 1, [])
    assert ["A clever plan" in " ".join(entry["lines"]) for entry in log(table)[-3:]] == [True] * 3


def test_a_correction_out_of_range_is_stopped_and_writes_nothing(server, laptop):
    table = crewed_table(server, chase())
    written = len(log(table))
    page = laptop(console_url(table))
    button(page, "Correct").click()
    dialog(page).get_by_role("spinbutton", name="Successes").fill("1")
    dialog(page).get_by_role("spinbutton", name="Hits").fill("-1")
    button(dialog(page), "Apply").click()
    expect(dialog(page).get_by_role("alert")).to_contain_text("Use a whole number from 0 to")
    assert len(log(table)) == written


def test_someone_unable_to_act_loses_the_turn_and_can_leave_and_come_back(server, laptop):
    table = crewed_table(server, chase(), {"type": "present_obstacle", "obstacle": "narrow_pass"})
    page = laptop(console_url(table))
    expect(page.locator(".gm-prompt")).to_contain_text("Kit or Oma")
    button(page, "More for Kit").click()
    dialog(page).get_by_label("Unable to act").click()
    expect(seat(page, "Kit")).to_contain_text("Unable")
    expect(page.locator(".gm-prompt")).not_to_contain_text("Kit")

    button(dialog(page), "Leave this scene").click()
    expect(seat(page, "Kit")).to_have_count(0)
    button(page, "Bring in").click()
    button(dialog(page), "Kit").click()
    expect(seat(page, "Kit")).to_be_visible()


def test_a_scene_ends_early_and_its_outcome_is_softened(server, laptop):
    table = crewed_table(server, chase())
    page = laptop(console_url(table))
    button(page, "End scene").click()
    button(dialog(page), "The crew fails").click()
    expect(button(page, "Undo")).to_contain_text("The GM ends the chase in failure")
    button(page, "Edit the outcome").click()
    before = encounter(table)["outcome"]
    dialog(page).get_by_role("spinbutton", name="Hull Points lost").fill("7")
    button(dialog(page), "Sensors").click()
    dialog(page).get_by_label("Note").fill("They limp home")
    button(dialog(page), "Save").click()
    expect(page.locator(".gm-desk-orders")).to_contain_text("They limp home")
    after = encounter(table)["outcome"]
    assert (after["result"], after["hull_points_lost"], after["xp"]) == ("failure", 7, before["xp"])
    assert set(after["wrecked"]) == set(before["wrecked"]) ^ {"sensors"}


def test_undo_gives_back_the_resolve_the_used_bonus_and_the_skill(server, laptop):
    aid = act("kit", 10, action="provide_aid", skill="piloting", ally="vex")
    table = crewed_table(server, combat(), tactics(), *aid)
    before = view(table)
    page = laptop(console_url(table))
    bonus = button(page.get_by_role("list", name="In play"), "Provide Aid")
    expect(bonus).to_be_visible()

    take_turn(page, "Vex", "Patch Hull")
    button(page.locator(".gm-acting"), "Spend").click()
    expect(seat(page, "Vex")).to_contain_text("2 RP")
    expect(bonus).to_have_count(0)
    again = {"type": "declare", "by": "vex", "action": "patch_hull", "skill": "engineering"}
    arrange(table, {"type": "end_round"}, tactics())
    with table.connect() as gm:
        assert gm.send(again)["code"] == "illegal"

    undo = button(page, "Undo")
    for taken_back in ("crew acts", "Round", "Resolve", "Vex rolls", "Vex declares"):
        expect(undo).to_contain_text(taken_back, ignore_case=True)
        undo.click()
    expect(button(page, "Redo")).to_contain_text("Vex declares")
    expect(seat(page, "Vex")).to_contain_text("3 RP")
    expect(bonus).to_be_visible()
    assert view(table) == before
    arrange(table, {"type": "end_round"}, tactics(), again)


def test_undo_lifts_the_lock_on_taking_an_action_twice_in_a_row(server, laptop):
    clear = {"type": "present_obstacle", "obstacle": None}
    table = crewed_table(
        server, chase(), clear, *act("oma", 10, action="covering_fire", skill="piloting"), clear
    )
    page = laptop(console_url(table))
    fire = page.get_by_role("list", name="Moves").locator("[data-first]").filter(has_text="Covering Fire")
    seat(page, "Oma").get_by_role("button").first.click()
    expect(page.locator(".gm-acting")).to_contain_text("Negotiate Obstruction")
    expect(fire).to_have_count(0)
    for taken_back in ("obstacle", "Oma rolls", "Oma declares"):
        expect(button(page, "Undo")).to_contain_text(taken_back, ignore_case=True)
        button(page, "Undo").click()
    expect(button(page, "Redo")).to_contain_text("Oma declares")
    seat(page, "Oma").get_by_role("button").first.click()
    expect(fire).to_be_visible()


class HeldCommands:
    """Holds back a page's commands, so that two devices can both act on the same view."""

    def __init__(self, page):
        self.held, self.answers = [], []
        page.route_web_socket("**/socket", self.intercept)
        page.reload()

    def intercept(self, route):
        self.server = route.connect_to_server()
        route.on_message(
            lambda text: self.held.append(text) if '"command"' in text else self.server.send(text)
        )
        self.server.on_message(lambda text: (self.note(json.loads(text)), route.send(text)))

    def note(self, message):
        if message["type"] in ("accepted", "refused"):
            self.answers.append(message.get("code", "accepted"))

    def release(self):
        self.server.send(self.held[0])


def until(page, condition, what):
    # Playwright hands over a socket's messages only while it is being called.
    wait_for(lambda: page.evaluate("true") and condition(), what)


@pytest.mark.parametrize(
    ("opening", "key", "after"),
    [
        ((combat(roles={}), tactics()), "End the round", (2, "roles")),
        ((chase(), STALL), "Pass", (1, "action")),
        ((chase(), STALL, PASS), "Undo", (1, "obstacle")),
        ((chase(), STALL, PASS, {"type": "undo"}, {"type": "undo"}), "Redo", (1, "obstacle")),
        ((chase(),), "Draw an obstacle", (1, "obstacle")),
    ],
    ids=["end_round", "pass", "undo", "redo", "draw"],
)
def test_a_step_taken_on_two_devices_at_once_happens_once(server, laptop, opening, key, after):
    table = crewed_table(server, *opening)
    pages = [laptop(console_url(table)), laptop(console_url(table), viewport={"width": 1024, "height": 768})]
    links = [HeldCommands(page) for page in pages]
    for page, link in zip(pages, links, strict=True):
        button(page, key).click()
        until(page, lambda link=link: link.held, "the command")
    for link in links:
        link.release()
    until(pages[0], lambda: all(link.answers for link in links), "both answers")
    assert sorted(link.answers[0] for link in links) == ["accepted", "stale"]
    assert (encounter(table)["round"], encounter(table)["phase"]) == after


def test_a_waiting_roll_works_with_no_gm_connected(server, laptop, phone):
    table = crewed_table(server, combat())
    sam = join(table, "Sam")
    declaration, _ = act("kit", action="outmaneuver", skill="piloting", target="tick")
    arrange(
        table,
        {"type": "assign_character", "character": "kit", "player": sam["player"]},
        tactics(),
        declaration,
    )
    console = laptop(console_url(table))
    expect(seat(console, "Kit")).to_contain_text("Rolling")
    console.close()
    button(phone(f"{table.url}/#/play/{table.table}?key={sam['token']}"), "Roll").tap()
    assert wait_for(lambda: encounter(table)["last_check"], "the roll")["by"] == "kit"


def test_the_keyboard_runs_a_round(server, laptop):
    table = crewed_table(server, chase(course=["narrow_pass"]))
    page = laptop(console_url(table))
    expect(button(page, "Reveal Narrow Pass")).to_be_visible()
    press, prompt = page.keyboard.press, page.locator(".gm-prompt")
    press("n")
    expect(prompt).to_contain_text("Kit or Oma")
    press("3")
    expect(page.locator(".gm-seat-pick[aria-pressed=true]")).to_contain_text("Oma")
    expect(page.get_by_role("list", name="Moves").locator("[data-first]")).to_be_focused()
    press("Enter")
    expect(prompt).to_contain_text("Oma is about to roll")
    press("r")
    expect(prompt).to_contain_text("can take the action")
    press("p")
    expect(button(page, "Draw an obstacle")).to_be_visible()
    press("z")
    expect(prompt).to_contain_text("can take the action")
    press("y")
    expect(button(page, "Draw an obstacle")).to_be_visible()
    expect_logged(page, "Oma rolls for Narrow Pass")
    for key, title in {"o": "Choose an obstacle", "c": "Correct", "m": "Improvise", "i": "Invite"}.items():
        press(key)
        expect(dialog(page).get_by_role("heading", level=2)).to_contain_text(title)
        press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(0)


def test_she_runs_a_whole_chase_for_the_crew_by_keyboard_alone(server, laptop):
    table = crewed_table(server, chase(rounds=3, course=["narrow_pass", "geyser", "stall"]))
    page = laptop(console_url(table))
    press, moves = page.keyboard.press, page.get_by_role("list", name="Moves").locator("[data-first]")
    for obstacle, dodger, actor in [("Narrow Pass", 1, 2), ("Geyser", 1, 3), ("Stall", 2, 1)]:
        expect(button(page, f"Reveal {obstacle}")).to_be_visible()
        press("n")
        for member, step in [(dodger, "attempt the obstacle"), (actor, "take the action")]:
            expect(page.locator(".gm-prompt")).to_contain_text(step)
            press(str(member))
            expect(moves.first).to_be_focused()
            press("Enter")
            expect(button(page, "Roll")).to_be_focused()
            press("Enter")
    expect(button(page, "Edit the outcome")).to_be_visible()
    assert encounter(table)["successes"] == 3


def test_shortcuts_rest_while_she_types_and_can_be_turned_off(server, laptop):
    table = crewed_table(server, chase(), STALL)
    written = len(log(table))
    page = laptop(console_url(table))
    button(page, "Correct").click()
    dialog(page).get_by_label("Reason").press_sequentially("zap")
    expect(dialog(page).get_by_label("Reason")).to_have_value("zap")
    button(dialog(page), "Close").click()
    button(dialog(page), "Throw it away").click()
    page.keyboard.press("Control+z")
    page.keyboard.press("?")
    page.keyboard.press("z")
    dialog(page).get_by_label("Use keyboard shortcuts").uncheck()
    button(dialog(page), "Close").click()
    page.keyboard.press("z")
    button(page, "Pass").click()
    expect(page.locator(".gm-prompt")).to_contain_text("can take the action")
    assert len(log(table)) == written + 1
