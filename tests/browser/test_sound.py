from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.devices import BROWSER_FLAGS, LAPTOP, Devices, assert_accessible, button
from tests.browser.listening import (
    HIGH_C,
    INTERRUPT,
    await_silence,
    await_sound,
    contexts,
    listen,
    notes,
)
from tests.browser.room_screen import TELEVISION, expect_beat, room_url
from tests.browser.running import act, arrange, chase, crewed_table
from tests.browser.showing import (
    FIRST_ROUND,
    SMALL_STREAM,
    WIN,
    download_replay,
    history_url,
    last_scene,
    open_share,
    overlay_url,
)
from tests.support.client import join
from tests.support.programs import chromium_path

PROMPT = "Click anywhere for sound"
NO_MUSIC = "localStorage['ionwake.room.music'] = 'false'"
DEBRIS, *CLEARED = FIRST_ROUND[:3]
KEEP_SOCKETS = """
window.WebSocket = class extends WebSocket { constructor(url) { super(url); window.socket = this } }"""


@pytest.fixture(scope="module")
def autoplaying_browser(browser):
    flags = [*BROWSER_FLAGS, "--autoplay-policy=no-user-gesture-required"]
    with browser.browser_type.launch(executable_path=chromium_path(), args=flags) as launched:
        yield launched


@pytest.fixture
def autoplaying(autoplaying_browser):
    """Devices that need no click, as OBS needs none."""
    opened = Devices(autoplaying_browser)
    yield opened
    opened.close()
    assert opened.unexpected_errors() == []


def await_note(page, hertz):
    page.wait_for_function("hertz => ear.notes.some(({hz}) => hz === hertz)", arg=hertz, polling=100)


def await_running(page):
    page.wait_for_function("() => ear.contexts.at(-1)?.state === 'running'", polling=100)


def test_an_overlay_that_does_not_ask_for_sound_has_no_audio_context(server, devices):
    table = crewed_table(server, chase())
    page = listen(devices, overlay_url(table, volume=100), viewport=SMALL_STREAM)
    expect(page.locator(".roll")).to_contain_text("No roll yet")

    arrange(table, *FIRST_ROUND)

    expect(page.locator(".gauges")).to_contain_text("Successes 1/4")
    assert contexts(page) == []


def test_an_overlay_sounds_news_but_not_a_load_an_undo_a_redo_or_a_reconnection(server, autoplaying):
    table = crewed_table(server, chase(), *FIRST_ROUND[:4])
    page = listen(autoplaying, overlay_url(table, sound="effects"), KEEP_SOCKETS, viewport=SMALL_STREAM)
    score = page.locator(".gauges")
    expect(score).to_contain_text("Successes 0/4")
    await_running(page)
    assert notes(page) == []

    arrange(table, FIRST_ROUND[4])
    await_note(page, HIGH_C)
    notes(page)

    for command, successes in (("undo", 0), ("redo", 1)):
        arrange(table, {"type": command})
        expect(score).to_contain_text(f"Successes {successes}/4")
    page.evaluate("socket.onmessage = null")
    arrange(table, WIN)
    page.evaluate("socket.close()")
    expect(page.locator(".outcome")).to_contain_text("Success")
    assert notes(page) == []


def test_an_overlay_with_sound_asks_for_a_click_in_an_ordinary_browser(table, devices):
    page = listen(devices, overlay_url(table, sound="on", sample="race"), viewport=SMALL_STREAM)
    expect(button(page, PROMPT)).to_be_visible()
    assert contexts(page) == ["suspended"]

    button(page, PROMPT).click()

    await_sound(page)
    expect(button(page, PROMPT)).to_have_count(0)


def test_the_builder_puts_sound_in_the_url_and_plays_it_only_when_asked(table, devices):
    page = listen(devices, f"{table.url}/#/stream/{table.table}?key={table.token}", **LAPTOP)
    page.get_by_text("Effects and music").click()
    page.get_by_role("spinbutton", name="Volume").fill("55")

    options = parse_qs(urlsplit(page.get_by_label("Overlay URL").input_value()).fragment)
    assert (options["sound"], options["volume"]) == (["on"], ["55"])
    preview = page.frames[1]
    expect(preview.locator(".overlay")).to_be_visible()
    assert contexts(preview) == []

    page.get_by_label("Listen to the preview").check()
    await_sound(preview)


def test_the_room_asks_for_a_click_after_an_interruption_and_then_plays_nothing_old(server, autoplaying):
    table = crewed_table(server, chase(), DEBRIS)
    page = listen(autoplaying, room_url(table), NO_MUSIC, **TELEVISION)
    await_running(page)
    page.evaluate(INTERRUPT)
    expect(button(page, PROMPT)).to_be_visible()
    arrange(table, *CLEARED)
    expect_beat(page, "scene")

    page.mouse.click(900, 300)

    expect(button(page, PROMPT)).to_have_count(0)
    assert contexts(page) == ["running"] and notes(page) == []


def test_the_room_starts_with_sound_and_remembers_its_volume_and_its_mute(table, autoplaying):
    page = listen(autoplaying, room_url(table), **TELEVISION)
    await_sound(page)
    expect(button(page, PROMPT)).to_have_count(0)
    page.get_by_label("Volume").fill("60")
    assert_accessible(page)

    page.keyboard.press("m")
    await_silence(page)
    page.reload()
    expect(button(page, "Turn sound on")).to_be_visible()
    assert contexts(page) == []

    button(page, "Turn sound on").click()
    await_sound(page)
    expect(page.get_by_label("Volume")).to_have_value("60")


def test_the_room_greets_an_arrival_and_sounds_a_success_no_sooner_than_its_verdict(server, autoplaying):
    table = crewed_table(server)
    page = listen(autoplaying, room_url(table, join_code=True), NO_MUSIC, **TELEVISION)
    expect(page.get_by_text("Scan to join")).to_be_visible()
    await_running(page)
    assert notes(page) == []
    join(table, "Sam")
    page.wait_for_function("() => ear.notes.some(({during}) => during === 'lobby')")

    arrange(table, chase(), DEBRIS)
    expect_beat(page, "obstacle")
    notes(page)
    arrange(table, *act("kit", 15, skill="piloting"))

    page.wait_for_function("() => ear.notes.some(({during}) => during === 'verdict')")
    heard = notes(page)
    assert {note["during"] for note in heard if note["hz"] == HIGH_C} == {"verdict"}


def test_a_replay_is_silent_until_turned_on_and_while_paused_or_sought_even_as_one_file(
    server, devices, tmp_path
):
    table = crewed_table(server, chase(), *FIRST_ROUND, WIN)
    page = listen(devices, history_url(table, last_scene(table)), **LAPTOP)
    button(page, "Play").click()
    expect(page.locator(".roll")).to_contain_text("Success")
    assert contexts(page) == []
    open_share(page)
    page.goto(download_replay(page, tmp_path).as_uri())

    button(page, "Turn sound on").click()
    button(page, "Play").click()
    await_note(page, HIGH_C)
    await_sound(page)
    page.keyboard.press("Home")
    await_silence(page)
    notes(page)

    for _ in FIRST_ROUND:
        button(page, "Step on").click()
    expect(page.locator(".gauges").first).to_contain_text("Successes 1/4")
    assert notes(page) == []
