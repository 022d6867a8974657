"""The room screen's lobby, title card and finale, and the GM's way to it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, button
from tests.browser.room_screen import HeldRoom, expect_beat, open_room
from tests.browser.running import arrange, chase, console_url, crewed_table, dialog
from tests.browser.showing import FIRST_ROUND, LONG, WIN, history_url, last_scene, open_share
from tests.support.client import join

SEEN_WHOLE = """boxes => boxes.every(box => {
    const {left, top, right, bottom} = box.getBoundingClientRect();
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
})"""


def wait_for(room, selector):
    """The recap comes in real time, and the acts in the room's."""
    for _ in range(200):
        if room.page.locator(selector).count():
            break
        room.wait(600)
    expect(room.page.locator(selector).first).to_be_visible()


def awards_of(table):
    recap = table.get(f"scenes/{last_scene(table)}/recap", table.watch_key).json()
    return [character["award"] for character in recap["characters"]]


def test_the_gm_makes_the_link_beside_the_join_code_and_controls_what_it_shows(table, laptop, devices):
    gm = laptop(console_url(table))
    button(gm, "Show on a TV").click()
    button(gm, "Make the room screen's link").click()
    expect(dialog(gm)).to_contain_text("anyone with the room screen's link sees the code")
    with gm.context.expect_page() as opened:
        gm.get_by_role("link", name="Open the room screen").click()
    room = opened.value
    expect(room.locator(".way-in-code")).to_have_text(table.join_code)
    expect(room.get_by_role("img", name="QR code of the join code")).to_be_visible()
    assert_accessible(gm)

    gm.get_by_label("Show the join code").click()
    expect(room.locator(".way-in")).to_have_count(0)
    assert table.join_code not in room.content()

    devices.expect_errors()
    button(gm, "Revoke its link").click()
    button(dialog(gm), "Revoke the link").click()
    expect(room.locator(".room")).to_have_count(0)


def test_the_lobby_shows_a_newcomer_and_then_their_character(server, devices):
    table = crewed_table(server)
    page = open_room(devices, table, {"join_code": True})
    crew = page.get_by_role("list", name="The crew").get_by_role("listitem")

    player = join(table, "<b>Sam</b>")["player"]
    expect(crew.last).to_have_text("<b>Sam</b> Choosing…")
    assert_accessible(page)
    arrange(table, {"type": "assign_character", "character": "vex", "player": player})
    expect(crew).to_have_text(["Kit Free to take", "Vex <b>Sam</b>", "Oma Free to take"])

    sheets = ({"id": f"c{n}", "name": f"{n} {LONG[:50]}"} for n in range(37))
    arrange(table, *({"type": "save_character", "character": sheet} for sheet in sheets))
    expect(crew).to_have_count(40)
    assert crew.evaluate_all(SEEN_WHOLE)


@pytest.mark.parametrize(
    ("game", "win"),
    [
        ("chase", "4 successes in 6 rounds"),
        ("race", "4 successes in 6 rounds"),
        ("combat", "Beat every enemy"),
        ("pursuit", "Catch up with them"),
    ],
)
def test_each_game_has_a_title_card_and_a_result(table, devices, game, win):
    room = HeldRoom(devices, table)
    room.play({"type": "start_sample", "game": game})
    expect(room.page.locator(".title-terms dd").first).to_have_text(win)
    room.play({"type": "end_encounter", "result": "failure"})
    room.reach("finale")
    expect(room.page.locator(".result h2")).to_have_text("Failure")


def test_the_longest_stakes_fit_a_squarer_screen_and_no_secret_track_is_billed(server, devices):
    room = HeldRoom(devices, crewed_table(server), viewport={"width": 1024, "height": 768})
    alarm = {"id": "alarm", "name": "Alarm", "goal": 4, "ends": "failure"}
    tracks = [alarm, alarm | {"id": "hunger", "name": "Hunger", "secret": True}]
    room.play(chase(title=LONG, story={"stakes": "All is lost. " * 38}, tracks=tracks))

    expect(room.page.locator(".title-terms dd").last).to_have_text(re.compile(r"hits, or .Alarm. reaches 4$"))
    assert room.page.locator(".title-fit").evaluate("box => box.scrollHeight <= box.clientHeight + 1")


def test_the_finale_outlasts_a_failed_fetch_and_a_reload_and_follows_the_gm(server, devices):
    story = {"endings": [{"when": "success", "title": "Home", "text": "The lights come on."}]}
    table = crewed_table(server, chase(story=story), *FIRST_ROUND)
    room = HeldRoom(devices, table)
    page = room.page
    devices.expect_errors()
    page.route("**/recap", lambda route: route.abort())

    room.play(WIN)
    expect(page.locator(".result h2")).to_have_text("Success")
    wait_for(room, ".tale")
    expect(page.locator(".tale")).to_contain_text("The lights come on.")
    wait_for(room, ".result")
    page.unroute("**/recap")
    wait_for(room, ".award")
    expect(page.locator(".award")).to_have_count(1)
    wait_for(room, ".awards li:last-child .award")
    expect(page.locator(".award-line")).to_have_text([award["line"] for award in awards_of(table)])

    page.reload()
    expect_beat(page, "finale")
    room.play({"type": "edit_outcome", "result": "failure", "hull_points_lost": 7})
    expect(page.locator(".result")).to_contain_text("7 of 55 Hull Points lost")
    expect(page.locator(".result h2")).to_have_text("Failure")
    room.play({"type": "undo"}, {"type": "undo"})
    expect(page.locator(".finale")).to_have_count(0)


def test_the_recap_and_its_text_have_everyones_award(server, laptop):
    table = crewed_table(server, chase(), *FIRST_ROUND, WIN)
    awards = awards_of(table)
    page = laptop(history_url(table, last_scene(table)))

    expect(page.locator(".recap-award")).to_have_text([f"{a['title']} {a['line']}." for a in awards])
    assert_accessible(page)
    open_share(page)
    assert f"{awards[0]['title']}: Kit. {awards[0]['line']}." in (
        page.get_by_label("Recap", exact=True).input_value()
    )
