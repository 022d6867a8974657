import re

from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, button
from tests.browser.playing import CHASE, join_url, sit
from tests.browser.running import act, arrange, combat, console_url, crewed_table, dialog
from tests.browser.showing import (
    download_replay,
    expect_moment,
    history_url,
    last_scene,
    open_share,
    overlay_url,
    watch_url,
)
from tests.support.client import create_table

GUNNER = {"id": "wren", "name": "Wren", "skills": {"piloting": 9}}
SOLO = {"type": "start_chase", **CHASE, "cr": 6, "rounds": 3, "roles": {"wren": "gunner"}}
"""DC 19 against +9: each of three actions succeeds 55% of the time, and one success wins."""


CLEAR = {"type": "present_obstacle", "obstacle": None}
SHOW = {"type": "show_meter", "shown": True}
MISS = (CLEAR, *act("wren", 7, action="covering_fire", skill="piloting"))
COMEBACK = (
    *MISS,
    CLEAR,
    *act("wren", 7, action="negotiate_obstruction", skill="piloting"),
    CLEAR,
    *act("wren", 15, action="covering_fire", skill="piloting"),
)
TURN = "The turning point, in round 3: Wren makes Covering Fire, and the odds go from 55% to 100%."


def solo_table(server, command):
    table = create_table(server.url)
    arrange(table, {"type": "save_character", "character": GUNNER}, command)
    return table


def odds(page):
    return page.get_by_role("region", name="The odds")


def meter(page):
    return page.locator(".win-meter")


def plain(text):
    """Without the marks that keep a right-to-left name in its place."""
    return re.sub("[\u2068\u2069]", "", text)


def test_the_chart_follows_the_cr_without_asking_again_and_sets_it_too(server, laptop):
    table = solo_table(server, {"type": "prepare_scene", "id": "run", "setup": SOLO})
    page = laptop(console_url(table, "scenes/chase/run"))
    expect(odds(page)).to_contain_text("simulated games")
    page.get_by_label("Draw the random rounds").uncheck()
    expect(odds(page)).to_contain_text(re.compile(r"91%to winExact"))
    expect(odds(page).get_by_role("listitem")).to_have_text(["57% Clean win", "33% Costly win", "9% Loss"])
    expect(odds(page)).to_have_attribute("aria-busy", "false")
    assert_accessible(page)

    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.get_by_role("spinbutton", name="CR").fill("12")
    expect(odds(page)).to_contain_text("27%to win")
    page.get_by_label("Difficulty on the chart").press("ArrowLeft")
    expect(page.get_by_role("spinbutton", name="CR")).to_have_value("11")
    expect(odds(page)).to_contain_text("49%to win")
    assert not [url for url in asked if url.endswith("/chart")]


def test_one_tap_makes_a_scene_tense_or_says_that_no_difficulty_would(server, laptop):
    table = solo_table(server, {"type": "prepare_scene", "id": "run", "setup": SOLO})
    page = laptop(console_url(table, "scenes/chase/run"))
    page.get_by_label("Draw the random rounds").uncheck()
    cr, said = page.get_by_role("spinbutton", name="CR"), odds(page).get_by_role("status")
    button(page, "Tense").click()
    expect(said).to_have_text("CR 10 gives this crew 58%.")
    expect(cr).to_have_value("10")
    button(page, "Easy").click()
    expect(said).to_have_text("CR 6 gives this crew 91%.")
    expect(button(page, "Easy")).to_have_attribute("aria-pressed", "true")
    cr.fill("7")
    expect(button(page, "Easy")).to_have_attribute("aria-pressed", "false")

    arrange(table, {"type": "save_character", "character": GUNNER | {"skills": {"piloting": 30}}})
    expect(odds(page)).to_contain_text("100%to win")
    button(page, "Desperate").click()
    expect(said).to_contain_text(
        "No difficulty makes this scene desperate (20% to 50%). The nearest is CR 20, at 91%."
    )
    expect(cr).to_have_value("7")
    assert_accessible(page)
    button(page, "Use CR 20").click()
    expect(cr).to_have_value("20")


def test_a_combats_chart_is_simulated_with_an_interval_and_its_length(server, laptop):
    table = crewed_table(server, {"type": "prepare_scene", "id": "fight", "setup": combat()})
    page = laptop(console_url(table, "scenes/combat/fight"))
    expect(odds(page)).to_contain_text("to win, in about 1 round>99% to 100%, from 1000 simulated games")
    expect(odds(page)).to_contain_text("Chance to win by Enemy tier")
    button(page, "About these odds").click()
    expect(dialog(page).get_by_role("row")).to_have_text(["KitPilot", "VexEngineer", "OmaGunner"])


def test_the_gm_reads_the_odds_in_play_and_shows_the_meter(server, laptop):
    table = solo_table(server, SOLO)
    page = laptop(console_url(table))
    button(page, "Odds").click()
    expect(odds(page)).to_contain_text("91%to win")
    arrange(table, *MISS)
    expect(odds(page)).to_contain_text("80%to win")
    assert_accessible(page)
    switch = page.get_by_label("Show the win meter to everyone")
    switch.click()
    expect(page.get_by_role("list", name="Journal")).to_contain_text("shows the win meter")
    expect(switch).to_be_checked()
    expect(meter(page)).to_have_text("80% win")


def test_the_meter_reaches_phones_the_watch_page_and_the_overlay_while_it_is_shown(server, laptop, phone):
    table = solo_table(server, SOLO)
    pages = [sit(phone(join_url(table)), "Wren"), laptop(watch_url(table)), laptop(overlay_url(table))]
    for commands, reading in [
        ([SHOW], ["91% win"]),
        (MISS, ["80% win"]),
        ([{"type": "undo"}], ["91% win"]),
        ([SHOW | {"shown": False}], []),
    ]:
        arrange(table, *commands)
        for page in pages:
            expect(meter(page)).to_have_text(reading)
        assert_accessible(pages[0])


def test_the_replay_the_recap_and_the_one_file_replay_name_the_turning_point(server, laptop, tmp_path):
    table = solo_table(server, SOLO)
    arrange(table, SHOW, *COMEBACK)
    page = laptop(history_url(table, last_scene(table)))
    expect(page.locator(".odds-time")).to_be_visible()
    assert_accessible(page)
    open_share(page)
    assert TURN in plain(page.get_by_label("Recap", exact=True).input_value())
    alone = laptop(download_replay(page, tmp_path).as_uri())
    page.keyboard.press("Escape")
    for replay in page, alone:
        assert TURN in plain(replay.locator(".odds-time").inner_text())
        button(replay, "Show the turning point").click()
        expect_moment(replay, table.get("view").json()["seq"])
        expect(meter(replay)).to_have_count(0)
        button(replay, "Step back").click()
        expect(meter(replay)).to_have_text("55% win")


def test_a_scene_with_secret_numbers_shows_its_odds_to_the_gm_alone(server, laptop):
    table = solo_table(server, SOLO | {"options": ["secret_numbers"]})
    arrange(table, *COMEBACK)
    gm, audience = (laptop(history_url(table, last_scene(table), key)) for key in (table.token, None))
    expect(gm.locator(".odds-time")).to_be_visible()
    open_share(gm)
    assert "%" not in gm.get_by_label("Recap", exact=True).input_value()
    expect(audience.locator(".recap")).to_be_visible()
    expect(audience.locator(".odds-time")).to_have_count(0)
