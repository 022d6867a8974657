import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.devices import assert_accessible, button, taps
from tests.browser.running import act, arrange, chase, crewed_table
from tests.browser.showing import (
    CROWDS,
    FIRST_ROUND,
    LABELS,
    SMALL_STREAM,
    SMALLEST_TEXT,
    WIN,
    awkward_crew,
    copied,
    history_url,
    last_scene,
    overlay_url,
    painted,
    pixels,
)
from tests.support.client import request

BAR_TOP = 340
RECORD_ANIMATIONS = (
    "window.played = []; addEventListener('animationstart', event => played.push(event.animationName))"
)
AMBIENT = {"pass", "sway"}

DRAWN_AT = "box => [getComputedStyle(box).fontSize, Math.round(100 * box.style.getPropertyValue('--scale'))]"


@pytest.fixture
def source(devices):
    """Opens an overlay as OBS does: a fresh profile, and never a click."""
    return lambda url, **options: devices.open(url, viewport=SMALL_STREAM, **options)


def connected(source, url):
    """An overlay that has had its first view, even if that gives it nothing to draw."""
    page = source("about:blank")
    with page.expect_websocket() as opened:
        page.goto(url)
    # The view comes first, and the heartbeat's answers keep coming after it.
    opened.value.wait_for_event("framereceived", lambda frame: '"pong"' in frame)
    return page


@pytest.mark.parametrize(
    ("layout", "room"),
    [
        ("bar", (0, BAR_TOP, 854, 480)),
        ("side", (520, 0, 854, 480)),
        ("track", (0, 0, 854, 330)),
        ("roll", (0, 0, 854, 280)),
        ("crew", (0, 0, 854, 200)),
        ("full", (0, 0, 854, 480)),
    ],
)
def test_each_layout_is_legible_at_480p_and_has_zero_alpha_around_it(server, source, layout, room):
    page = source(overlay_url(crewed_table(server, chase(), *FIRST_ROUND), layout=layout))
    expect(page.locator(".overlay-pieces > *").last).to_be_in_viewport(ratio=1)

    left, top, right, bottom = painted(page)

    assert left > room[0] and top > room[1] and right < room[2] and bottom < room[3]
    assert page.evaluate(SMALLEST_TEXT) >= 10
    expect(page.get_by_role("button")).to_have_count(0)


@pytest.mark.parametrize("game", CROWDS)
def test_no_layout_is_cut_off_by_a_crowd_with_awkward_names(table, source, game):
    arrange(table, *awkward_crew(), CROWDS[game] | {"roles": {}})
    page = source("about:blank")

    for layout in ("bar", "track", "roll", "crew", "side", "full"):
        page.goto(overlay_url(table, layout=layout))
        expect(page.locator(f".overlay-{layout} .overlay-pieces > *").last).to_be_in_viewport(ratio=1)
        left, top, right, bottom = painted(page)
        assert left > 0 and top > 0 and right < SMALL_STREAM["width"] and bottom < SMALL_STREAM["height"]
    expect(page.locator(".crewmate b")).to_have_text(LABELS)


def test_the_bar_keeps_its_height_whatever_the_roll(server, source):
    table = crewed_table(server, chase(effects=["swarming_ships"]))
    page = source(overlay_url(table))
    expect(page.locator(".roll")).to_contain_text("No roll yet")
    before = painted(page)

    stall = [{"type": "present_obstacle", "obstacle": "stall"}, {"type": "pass"}]
    arrange(table, *stall, *act("oma", 7, action="covering_fire", skill="piloting", modifier=3, hard=True))

    expect(page.locator(".sum")).to_contain_text("7 +41 = 48")
    assert painted(page) == before


def test_the_overlay_is_invisible_between_scenes(server, source):
    table = crewed_table(server)
    page = connected(source, overlay_url(table))
    assert painted(page) is None

    arrange(table, chase(), *FIRST_ROUND)
    expect(page.locator(".gauges")).to_contain_text("Successes 1/4")
    arrange(table, WIN)
    expect(page.locator(".outcome")).to_contain_text("Success")
    assert painted(connected(source, overlay_url(table))) is None

    expect(page.locator(".overlay")).to_have_count(0)
    assert painted(page) is None


def test_the_overlay_recovers_alone_from_a_restart_and_shows_no_error(start_server, devices, source):
    devices.expect_errors()
    server = start_server()
    table = crewed_table(server, chase(), *FIRST_ROUND[:3])
    page = source(overlay_url(table))
    expect(page.locator(".gauges")).to_contain_text("Successes 0/4")
    before = page.locator("body").inner_text()

    with page.expect_websocket():
        server.stop()
    assert page.locator("body").inner_text() == before
    server.start()
    arrange(table, *FIRST_ROUND[3:])

    expect(page.locator(".gauges")).to_contain_text("Successes 1/4")
    fresh = source(overlay_url(table))
    expect(fresh.locator(".gauges")).to_contain_text("Successes 1/4")
    for overlay in (page, fresh):
        assert painted(overlay)[1] > BAR_TOP
        assert taps(overlay) == 0


def test_a_gms_key_or_a_revoked_one_shows_nothing(server, devices, source):
    devices.expect_errors()
    table = crewed_table(server, chase())
    assert painted(connected(source, overlay_url(table, key=table.token))) is None
    page = source(overlay_url(table))
    expect(page.locator(".scene")).to_be_visible()

    request("DELETE", f"{table.url}/api/tables/{table.table}/links/overlay", table.token).raise_for_status()

    expect(page.locator(".scene")).to_have_count(0)
    assert painted(page) is None


def test_a_new_roll_tumbles_and_a_reload_plays_nothing_old(server, source):
    table = crewed_table(server, chase(), {"type": "present_obstacle", "obstacle": "geyser"})
    page = source("about:blank", reduced_motion="no-preference")
    page.add_init_script(RECORD_ANIMATIONS)
    page.goto(overlay_url(table))
    expect(page.locator(".scene")).to_be_visible()
    arrange(table, *act("kit", 1, skill="piloting", modifier=-40))
    page.wait_for_function("() => played.includes('tumble') && played.includes('shake')")

    page.reload()

    expect(page.locator(".verdict")).to_have_text("Failure")
    page.wait_for_function("() => played.length > 0")
    assert set(page.evaluate("played")) <= AMBIENT
    expect(page.locator(".surging")).to_have_count(0)


def test_the_url_sets_the_chroma_theme_scale_motion_and_delay(server, source):
    table = crewed_table(server, chase())
    usual = source(overlay_url(table, layout="side", scale="many", theme="plaid"))
    width = usual.locator(".scene").bounding_box()["width"]
    url = overlay_url(table, layout="side", background="green", theme="light", scale=50, motion="off")

    page = source(url, reduced_motion="no-preference")

    assert page.locator(".scene").bounding_box()["width"] == pytest.approx(width / 2, abs=1)
    assert pixels(page).getpixel((5, 5)) == (0, 255, 0, 255)
    expect(page.locator(".crewmate").first).to_have_css("background-color", "rgb(251, 253, 255)")
    assert page.evaluate("document.getAnimations().length") == 0
    assert painted(connected(source, overlay_url(table, delay=600))) is None


def test_the_gm_plays_a_past_round_through_the_live_overlay(server, source, laptop):
    table = crewed_table(server, chase(), *FIRST_ROUND, WIN)
    scene = last_scene(table)
    arrange(table, chase(ship={"name": "Later", "size": "tiny"}))
    page = source(overlay_url(table, layout="full"))
    expect(page.locator(".gauges")).to_contain_text("Later")
    gm = laptop(history_url(table, scene, table.token))
    gm.get_by_label("Moment", exact=True).fill(str(len(FIRST_ROUND)))
    expect(gm.locator(".stage .rounds")).to_contain_text("Round 2")

    button(gm, "Play on overlay").click()
    button(gm.get_by_role("dialog"), "Round 1").click()

    expect(page.locator(".overlay")).to_contain_text(re.compile("Replay.*Wren"))
    expect(page.locator(".overlay")).to_contain_text(re.compile("Replay.*Debris Cloud"))
    expect(page.locator(".gauges")).to_contain_text("Later")

    arrange(table, {"type": "cue_playback", "scene": scene, "speed": 0.25})
    page.reload()
    expect(page.locator(".overlay")).to_contain_text(re.compile("Replay.*Wren"))
    button(gm, "Back to live").click()
    expect(page.locator(".gauges")).to_contain_text("Later")


def test_the_builder_previews_a_sample_and_gives_a_working_url(server, devices, laptop, source):
    devices.expect_errors()
    table = crewed_table(server, chase())
    page = laptop(f"{table.url}/#/stream/{table.table}?key={table.token}")
    button(page, "Side panel").click()
    button(page, "Race").click()
    expect(page.frame_locator("iframe").locator(".overlay-side")).to_contain_text("Roadblock")
    assert_accessible(page)

    url = copied(page, "Copy the URL")

    assert table.token not in url
    expect(source(url).locator(".overlay-side .crewmate")).to_contain_text(["Kit", "Vex", "Oma"])

    button(page, "Revoke the URL").click()
    button(page.get_by_role("dialog"), "Revoke the URL").click()
    expect(page.get_by_label("Overlay URL")).not_to_have_value(url)
    assert table.get("view", parse_qs(urlsplit(url).fragment)["key"][0]).status_code == 401


def test_the_builder_previews_and_names_the_scale_that_the_overlay_uses(server, devices, laptop):
    table = crewed_table(server, chase(), *FIRST_ROUND)
    page = laptop(f"{table.url}/#/stream/{table.table}?key={table.token}")
    preview = page.frame_locator("iframe").locator(".overlay")
    button(page, "This table").click()
    sizes = []

    for layout, width, height, scale in [
        ("Track only", 900, 400, 200),
        ("Track only", 900, 400, 70),
        ("Full scene", 1920, 1080, 100),
        ("Full scene", 1920, 1080, 130),
    ]:
        button(page, layout).click()
        page.get_by_label("Scale, %", exact=True).fill(str(scale))
        url = page.get_by_label("Overlay URL").input_value()
        overlay = devices.open(url, viewport={"width": width, "height": height}).locator(".overlay")
        overlay.evaluate("async () => { await document.fonts.ready }")
        size, used = overlay.evaluate(DRAWN_AT)
        expect(preview).to_have_css("font-size", size)
        expect(page.get_by_text(f"Drawn at {used}%")).to_have_count(int(scale > 100))
        sizes.append(used)

    assert sizes[1:3] == [70, 100]
    assert min(sizes[0], sizes[3]) >= 100
