"""The pages that are for watching, and scenes to show on them."""

import io
from urllib.parse import urlencode

from PIL import Image
from playwright.sync_api import expect

from tests.browser.devices import button
from tests.browser.playing import RACE
from tests.browser.running import act, chase, combat

FIRST_ROUND = (
    {"type": "present_obstacle", "obstacle": "debris_cloud"},
    *act("kit", 12, skill="piloting"),
    *act("oma", 17, action="covering_fire", skill="piloting"),
)
"""For `running.chase()`: an obstacle cleared and one success."""

WIN = {"type": "end_encounter", "result": "success"}

LONG = "W" * 60
CROWDS = {
    "chase": chase(rounds=20, ship={"name": LONG, "size": "tiny"}, effects=["swarming_ships"]),
    "race": {
        "type": "start_race",
        **RACE,
        "rivals": [{"id": f"r{n}", "name": LONG if n else "ليلى 🚀", "base": 8} for n in range(8)],
    },
    "combat": combat(enemies=[{"id": f"e{n}", "name": LONG, "tier": 1, "hp": 1 + n} for n in range(12)]),
}
NAMES = [
    'Kit "Ace" O\'Hara',
    "<b>R&D</b>",
    "[x](y) *z*",
    "🚀👩‍🚀",
    "ليلى النجمية",
    "W" * 60,
    "</script><!--",
    "@everyone [[1d20]]",
    "Sam",
    "Sam",
]
LABELS = [*NAMES[:-1], "Sam (2)"]

SMALL_STREAM = {"width": 854, "height": 480}
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll('.overlay *')]
    .filter(box => box.offsetWidth && [...box.childNodes].some(node => node.data?.trim()))
    .map(box => parseFloat(getComputedStyle(box).fontSize)))"""

READ_STAGE = """stage => [
    stage.innerText,
    [...stage.querySelectorAll('.runner')].map(runner => runner.style.cssText),
    [...stage.querySelectorAll('.pip, .lap, .cell, .enemy')].map(mark => mark.getAttribute('class')),
]"""


def awkward_crew():
    return [{"type": "save_character", "character": {"id": f"c{i}", "name": n}} for i, n in enumerate(NAMES)]


def watch_url(table, key=None):
    return f"{table.url}/#/watch/{table.table}?key={key or table.watch_key}"


def history_url(table, scene="", key=None):
    return f"{table.url}/#/history/{table.table}/{scene}?key={key or table.watch_key}"


def overlay_url(table, **options):
    key = table.get("invite").json()["overlay_key"]
    return f"{table.url}/overlay#{urlencode({'table': table.table, 'key': key} | options)}"


def last_scene(table):
    return table.get("scenes").json()["scenes"][-1]["scene"]


def expect_moment(page, seq):
    expect(page.locator("[data-seq]")).to_have_attribute("data-seq", str(seq))


def drawn(page):
    """The stage's words, where its craft stand, and the state of every pip."""
    return page.locator(".stage").evaluate(READ_STAGE)


def open_share(page):
    button(page, "Share").click()
    expect(page.get_by_label("Recap", exact=True)).to_be_visible()


def download_replay(page, folder):
    """From the open Share dialog."""
    with page.expect_download() as download:
        button(page, "Download the replay").click()
    download.value.save_as(folder / "replay.html")
    return folder / "replay.html"


def copied(page, name):
    """Clicks a Copy button, and pastes what it copied."""
    button(page, name).click()
    expect(page.get_by_text("Copied.").last).to_be_visible()
    tab = page.context.new_page()
    tab.set_content("<textarea></textarea>")
    tab.locator("textarea").press("ControlOrMeta+v")
    pasted = tab.locator("textarea").input_value()
    tab.close()
    return pasted


def pixels(page):
    return Image.open(io.BytesIO(page.screenshot(omit_background=True))).convert("RGBA")


def painted(page):
    """The box around every pixel whose alpha is not zero, or None."""
    return pixels(page).getchannel("A").getbbox()
