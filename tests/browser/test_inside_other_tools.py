"""In another site's frame, and under OBS's Custom CSS."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.browser.devices import HOST, button
from tests.browser.playing import CHASE, add_crew, join_url
from tests.support.client import create_table

FRAME = """url => new Promise(loaded => document.body.append(
    Object.assign(document.createElement('iframe'), {src: url, height: 700, onload: () => loaded()})))"""
AS_OBS_DOES = (
    "css => document.head.append(Object.assign(document.createElement('style'), {textContent: css}))"
)


@pytest.fixture
def tabletop(tmp_path):
    """Another site, with an empty page."""
    (tmp_path / "index.html").write_text('<!doctype html><link rel="icon" href="data:,"><body>')
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as site:
        Thread(target=site.serve_forever).start()
        yield f"http://{HOST}:{site.server_port}"
        site.shutdown()


def framed(page, url):
    page.evaluate(FRAME, url)
    return page.frame_locator("iframe >> nth=-1")


def test_a_named_site_frames_players_and_spectators_but_not_the_gm_or_the_host(
    start_server, tabletop, laptop
):
    server = start_server("--allow-framing", f"{tabletop}/game")
    table, page = create_table(server.url), laptop(tabletop)
    with table.connect() as gm:
        add_crew(gm)
        gm.do("start_chase", **CHASE)
        player = framed(page, join_url(table, server.url))
        player.get_by_label("Your name").fill("Sam")
        player.get_by_label("Your name").press("Enter")
        player.get_by_role("list", name="Free characters").get_by_text("Kit", exact=True).click()
        button(player.get_by_role("group", name="Roles"), "Pilot").click()
        expect(player.get_by_role("region", name="Your role")).to_contain_text("Pilot")
    watcher = framed(page, f"{server.url}/#/watch/{table.table}?key={table.watch_key}")
    expect(watcher.locator(".scene")).to_contain_text("Wren")
    for route in f"gm/{table.table}?key={table.token}", f"watch/{table.table}?key={table.token}", "host":
        expect(framed(page, f"{server.url}/#/{route}").get_by_text("needs a tab of its own")).to_be_visible()


def test_no_other_site_frames_a_page(table, tabletop, laptop, devices):
    devices.expect_errors("frame-ancestors")
    page = laptop(tabletop)
    framed(page, f"{table.url}/#/watch/{table.table}?key={table.watch_key}")
    assert page.frames[1].url.startswith("chrome-error:")


def test_custom_css_restyles_the_overlay(server, laptop):
    page = laptop(f"{server.url}/overlay#sample=chase")
    page.evaluate(AS_OBS_DOES, ".overlay { opacity: 0.5 } :root { --font-display: serif }")
    expect(page.locator(".overlay")).to_have_css("opacity", "0.5")
    expect(page.locator(".overlay .figure").first).to_have_css("font-family", "serif")
