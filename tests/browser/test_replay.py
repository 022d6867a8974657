import random
import re
from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, button, in_haste
from tests.browser.running import act, arrange, chase, crewed_table, dialog, view
from tests.browser.showing import (
    FIRST_ROUND,
    WIN,
    copied,
    drawn,
    expect_moment,
    history_url,
    last_scene,
    watch_url,
)
from tests.rules.random_play import GAMES, opening_commands, pick_command
from tests.support.client import request

MOVES = 36


@pytest.mark.parametrize("game", GAMES)
def test_every_moment_of_a_replay_is_drawn_as_it_was_live(table, laptop, game):
    choices = random.Random(4)
    page = laptop(watch_url(table))
    seen = {}

    with table.connect() as gm:

        def play(command):
            gm.do(**command)
            expect_moment(page, gm.seq)
            seen[gm.seq] = drawn(page)

        *sheets, start = opening_commands(game, choices)
        for sheet in sheets:
            gm.do(**sheet)
        play(start)
        while len(seen) < MOVES and (command := pick_command(gm.offers, choices)):
            play(command)
        play({"type": "undo"})
        # Undoing a reroll goes back to the first roll, which may have ended the scene too.
        while gm.view["encounter"]["outcome"]:
            play({"type": "undo"})
        play(WIN)

    page.get_by_role("link", name="Past scenes").click()
    page.locator(".scene-entry").click()
    page.get_by_label("Show undone moves").check()
    for index, (seq, live) in choices.sample(list(enumerate(seen.items())), len(seen)):
        page.get_by_label("Moment", exact=True).fill(str(index))
        expect_moment(page, seq)
        assert drawn(page) == live
    assert len({text for text, *_ in seen.values()}) > 8


def test_a_replay_plays_steps_and_jumps_rounds_from_the_keyboard(server, laptop):
    table = crewed_table(server, chase(), *FIRST_ROUND, {"type": "present_obstacle", "obstacle": None}, WIN)
    scene = last_scene(table)
    page = laptop(history_url(table, scene))
    expect_moment(page, scene)

    for key, moves in [("ArrowRight", 1), ("]", 5), ("ArrowLeft", 4), ("[", 0), ("End", 7), ("Home", 0)]:
        page.keyboard.press(key)
        expect_moment(page, scene + moves)
    for key, code, moves in [("ъ", "BracketRight", 5), ("х", "BracketLeft", 0)]:
        page.dispatch_event("body", "keydown", {"key": key, "code": code})
        expect_moment(page, scene + moves)
    for speed in (2, 4, 8):
        page.keyboard.press("+")
        expect(button(page, "Speed")).to_have_text(f"{speed}×")
    page.keyboard.press("Space")

    expect_moment(page, scene + 7)
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_undone_moves_are_skipped_unless_asked_for(server, laptop):
    table = crewed_table(
        server, chase(), *FIRST_ROUND, {"type": "undo"}, {"type": "roll", "by": "oma", "dice": [3]}
    )
    page = laptop(history_url(table, last_scene(table)))
    journal = page.get_by_role("list", name="Journal")
    expect(journal).to_be_visible()
    page.keyboard.press("End")

    expect(journal).to_contain_text("Covering Fire: 3 (")
    expect(journal).not_to_contain_text("17 (")
    page.get_by_label("Show undone moves").check()
    expect(journal.locator("s").first).to_contain_text("Covering Fire: 17 (")
    expect(page.locator(".recap")).to_contain_text("Not counted: 1 undone roll")


def test_the_gms_link_to_a_moment_is_as_delayed_as_her_viewers_and_says_whom_it_lets_in(server, laptop):
    table = crewed_table(server, chase(), *FIRST_ROUND)
    scene = last_scene(table)
    page = laptop(history_url(table, scene, table.token))
    page.get_by_label("Moment", exact=True).fill("3")

    def link_for(whom=None):
        button(page, "Copy a link here").click()
        if whom:
            button(dialog(page), whom).click()
        link, words = copied(page, "Copy the link"), dialog(page).locator(".dialog-body .notice").inner_text()
        button(dialog(page), "Close").click()
        return parse_qs(link.partition("?")[2]).get("key"), words, link

    key, words, link = link_for()
    assert key == [table.watch_key] and "watch the table live" in words
    other = laptop(link)
    expect_moment(other, scene + 3)
    expect(button(other, "What if?")).to_have_count(0)

    for delay in 600, 60:
        made = request(
            "POST", f"{table.url}/api/tables/{table.table}/links", table.token, json={"delay": delay}
        )
    key, words, link = link_for()
    assert key == [made.json()["delayed"][0]["key"]] and "10 minutes behind" in words
    key, words, _ = link_for("Anyone, live")
    assert key == [table.watch_key] and "ahead of your delayed links" in words
    assert link_for("Only this table")[0] is None


def test_a_replay_keeps_its_place_over_a_reload_and_its_recap_can_be_asked_for_again(server, devices, laptop):
    devices.expect_errors()
    table = crewed_table(server, chase(), *FIRST_ROUND, WIN)
    scene = last_scene(table)
    page = laptop(history_url(table, scene))
    expect_moment(page, scene)
    steps = page.evaluate("history.length")
    with in_haste(page):
        for _ in range(3):
            button(page, "Step on").click()
    expect(page).to_have_url(re.compile(f"at={scene + 3}$"))
    page.route("**/scenes/*/recap*", lambda route: route.abort())

    page.reload()

    expect_moment(page, scene + 3)
    assert page.evaluate("history.length") == steps
    expect(page.get_by_text("There is no recap")).to_be_visible()
    button(page, "Share").click()
    expect(dialog(page)).to_contain_text("out of reach")
    page.unroute("**/scenes/*/recap*")
    button(dialog(page), "Try again").click()
    expect(page.get_by_label("Recap", exact=True)).to_be_visible()
    button(dialog(page), "Close").click()
    button(page, "Try again").click()
    expect(page.locator(".recap")).to_contain_text("Covering Fire")


def test_what_if_starts_a_table_at_that_moment_and_leaves_the_original(server, laptop):
    table = crewed_table(server, chase(), *FIRST_ROUND, WIN)
    before = view(table)
    page = laptop(history_url(table, last_scene(table), table.token))
    page.get_by_label("Moment", exact=True).fill("3")

    button(page, "What if?").click()
    button(page, "Start a new table here").click()

    expect(page).to_have_url(re.compile(f"#/gm/(?!{table.table})"))
    expect(page.locator(".scene .phase")).to_have_text("Action")
    assert view(table) == before


def test_a_replay_keeps_secret_numbers_until_the_gm_reveals_them(server, laptop):
    table = crewed_table(server, chase(options=["secret_numbers"]), *FIRST_ROUND, WIN)
    dc = view(table)["encounter"]["dc"]
    watcher = laptop(history_url(table, last_scene(table)))
    watcher.get_by_label("Moment", exact=True).fill("3")
    expect(watcher.locator(".recap")).to_contain_text("Luck is not shown")
    expect(watcher.locator(".roll")).to_contain_text("= 52")
    expect(watcher.get_by_role("main")).not_to_contain_text(re.compile(r"DC \d|%"))

    gm = laptop(history_url(table, last_scene(table), table.token))
    button(gm, "Reveal secrets").click()
    button(gm, "Reveal them").click()

    expect(watcher.locator(".roll")).to_contain_text(f"DC {dc}")
    expect(watcher.locator(".recap")).to_contain_text("expected")


def test_a_scene_whose_only_secret_is_a_track_can_be_revealed(server, laptop):
    table = crewed_table(server, chase(tracks=[{"id": "spy", "name": "Suspicion", "secret": True}]), WIN)
    gm = laptop(history_url(table, last_scene(table), table.token))
    expect(gm.get_by_text("Secrets on show")).to_be_visible()
    button(gm, "Reveal secrets").click()
    button(gm, "Reveal them").click()
    expect(gm.get_by_text("Secrets on show")).to_have_count(0)
    assert list(table.get("view", table.watch_key).json()["view"]["encounter"]["tracks"]) == ["spy"]


def test_the_history_lists_each_scene_with_its_date_result_and_crew(server, phone):
    table = crewed_table(
        server, chase(title="Dock run"), WIN, chase(title="Ring road", crew=["kit"], roles={})
    )
    page = phone(history_url(table, 999))

    newest, oldest = (page.locator(".scene-entry").nth(index) for index in (0, 1))

    expect(newest).to_contain_text(re.compile(r"Ring road.*In play.*Kit$"))
    expect(oldest).to_contain_text(re.compile(r"Dock run.*Success.*\d{4}.*Kit, Vex, Oma"))
    expect(page.get_by_text("That link names no scene")).to_be_visible()
    assert_accessible(page)


def test_a_replay_and_its_recap_have_no_axe_violation(server, phone):
    table = crewed_table(server, chase(), *FIRST_ROUND)
    arrange(
        table,
        {"type": "present_obstacle", "obstacle": "stall"},
        *act("vex", 1, skill="engineering", modifier=-40),
        WIN,
    )
    page = phone(history_url(table, last_scene(table), table.token))

    page.locator(".recap-crew > li").filter(has_text="Oma").get_by_role("button").click()

    expect_moment(page, last_scene(table) + 5)
    assert_accessible(page)
