"""`make screenshots`: plays the samples and starts an adventure, to draw the manual's pictures."""

import base64
import tempfile
from contextlib import ExitStack
from pathlib import Path
from time import time
from typing import Any

from playwright.sync_api import Page, Route, expect, sync_playwright

from scripts.animation import draw_round
from tests.browser.devices import BROWSER_FLAGS, LAPTOP, PHONE, Devices, button
from tests.browser.playing import join_url, sit
from tests.browser.running import act, arrange, console_url
from tests.browser.showing import history_url, last_scene, overlay_url
from tests.server.host_page.hosts import as_host, try_sample
from tests.support.client import create_table, join
from tests.support.processes import Server
from tests.support.programs import chromium_path

IMAGES = Path(__file__).parent.parent / "docs" / "images"
WIFI = {"url": "http://192.168.1.23:8000/", "adapter": "Wi-Fi", "virtual": False}
HOME_FOLDER = r"C:\Users\You\AppData\Local\ionwake"


def obstacle(id: str) -> dict[str, str]:
    return {"type": "present_obstacle", "obstacle": id}


OPENING = (
    {"type": "show_meter", "shown": True},
    *act("vessa", 14, skill="piloting"),
    *act("brannoch", 12, action="covering_fire", skill="piloting"),
    obstacle("stall"),
    *act("ixi", 2, skill="engineering"),
    *act("vessa", 3, action="outmaneuver", skill="piloting"),
    obstacle("local_intervention"),
    *act("orrin", 15, skill="diplomacy"),
)
ENDING = (
    *act("brannoch", 2, action="covering_fire", skill="piloting"),
    obstacle("geyser"),
    {"type": "pass"},
    *act("vessa", 19, action="outmaneuver", skill="piloting"),
    obstacle("hangers_on"),
    {"type": "pass"},
    *act("brannoch", 16, action="covering_fire", skill="piloting"),
    obstacle("narrow_pass"),
    *act("vessa", 17, skill="piloting"),
    *act("quill", 13, action="create_obstacle", skill="computers"),
)

SIDE_BY_SIDE = """
<body style="display: flex; gap: 24px; align-items: center; margin: 0">
<style>img {{ border: 8px solid #2a3347; border-radius: 14px }}</style>
<img src="{}" width="1366"><img src="{}" width="360" style="border-radius: 28px">
"""


def settled(page: Page, showing: str) -> Page:
    expect(page.locator(showing)).to_be_visible(timeout=60_000)
    page.evaluate("document.fonts.ready")
    page.mouse.move(0, 0)
    return page


def inline(page: Page) -> str:
    return f"data:image/png;base64,{base64.b64encode(page.screenshot()).decode()}"


def side_by_side(devices: Devices, laptop: Page, phone: Page, name: str) -> None:
    both = devices.open("about:blank", viewport={"width": 1782, "height": 784})
    both.set_content(SIDE_BY_SIDE.format(inline(laptop), inline(phone)))
    both.screenshot(path=IMAGES / name, omit_background=True)


def draw(devices: Devices, table: Any) -> None:
    setup = arrange(table, {"type": "start_sample", "game": "chase"}, *OPENING)["backstage"]["setup"]
    phone = settled(sit(devices.open(join_url(table), **PHONE), "Vessa Rook"), ".win-meter")
    laptop = settled(devices.open(console_url(table), **LAPTOP), ".win-meter")
    side_by_side(devices, laptop, phone, "table.png")

    overlay = devices.open(overlay_url(table), viewport={"width": 1280, "height": 720})
    pieces = settled(overlay, ".win-meter").locator(".overlay-pieces")
    pieces.screenshot(path=IMAGES / "overlay.png", omit_background=True)
    builder = devices.open(f"{table.url}/#/stream/{table.table}?key={table.token}", **LAPTOP)
    expect(builder.frame_locator("iframe").locator(".scene")).to_be_visible()
    builder.screenshot(path=IMAGES / "builder.png")

    arrange(table, *ENDING, {"type": "prepare_scene", "id": "next", "setup": setup | {"cr": 8}})
    replay = settled(devices.open(history_url(table, last_scene(table)), **LAPTOP), ".odds-time")
    replay.locator(".recap").screenshot(path=IMAGES / "recap.png")
    prep = devices.open(console_url(table, "scenes/chase/next"), **LAPTOP)
    settled(prep, ".odds[aria-busy=false]").screenshot(path=IMAGES / "odds.png")


def draw_crews(devices: Devices, table: Any) -> None:
    drive = {"skill": "drive_land_vehicle"}
    arrange(
        table,
        {"type": "start_sample", "game": "race", "crews": True},
        *act("juno", 7, **drive),
        *act("tango", 8, **drive),
        *act("tango", 9, action="sideswipe", target="hot_pink", **drive),
    )
    phone = settled(sit(devices.open(join_url(table), **PHONE), "Juno"), ".plates")
    side_by_side(devices, settled(devices.open(console_url(table), **LAPTOP), ".plates"), phone, "crews.png")


def draw_adventure(devices: Devices, table: Any) -> None:
    laptop = devices.open(console_url(table), **LAPTOP)
    button(laptop, "Load Borrowed Light").click()
    button(laptop, "Start The Nursery").click()
    expect(laptop.locator(".toasts .notice")).to_have_count(0, timeout=60_000)
    settled(laptop, ".gm-desk-story").screenshot(path=IMAGES / "adventure.png")


def draw_host_page(devices: Devices, server: Any) -> None:
    try_sample(server, "race")
    for name, players in (
        ("Night City, Sundays", ("Ana", "Dev")),
        ("Friday night", ("Sam", "Ro", "Zoë", "Priya")),
    ):
        table = create_table(server.url, name)
        keys = [join(table, player)["token"] for player in players]
        arrange(table, {"type": "start_sample", "game": "chase"})

    def at_home(route: Route) -> None:
        """This server listens on loopback, and the manual should show nobody's real folder."""
        status = as_host(server, "GET", "status").json()
        reach = {
            "loopback_only": False,
            "addresses": [WIFI],
            "lan_url": WIFI["url"],
            "visited_at": 1000 * time(),
        }
        route.fulfill(json=status | {"kept_in": HOME_FOLDER, "reach": status["reach"] | reach})

    with ExitStack() as seats:
        for key in (table.token, *keys):
            seats.enter_context(table.connect(key))
        laptop = devices.open(f"{server.url}/#/?host={server.host_key()}", **LAPTOP)
        laptop.route("**/api/host/status", at_home)
        laptop.get_by_role("link", name="Host’s page").click()
        expect(laptop.locator(".host-table")).to_have_count(3)
        settled(laptop, ".host-qr img").screenshot(path=IMAGES / "host.png", full_page=True)
        laptop.close()


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=BROWSER_FLAGS)
        with Server(Path(folder, "host")) as own:
            draw_host_page(Devices(browser), own)
        draw(Devices(browser), create_table(server.url, "Friday night"))
        draw_crews(Devices(browser), create_table(server.url, "Friday night"))
        draw_adventure(Devices(browser), create_table(server.url, "Friday night"))
        draw_round(Devices(browser), create_table(server.url, "Friday night"), IMAGES / "round.webp")


if __name__ == "__main__":
    main()
