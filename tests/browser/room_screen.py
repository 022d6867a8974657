"""The room screen, and its beats."""

from playwright.sync_api import expect

from tests.browser.running import arrange
from tests.support.client import request

TELEVISION = {"viewport": {"width": 1920, "height": 1080}}

STEP_MS = 200
LONGEST_BEAT_MS = 40_000

FOLLOW_THE_CLOCK = """() => {
    window.begun ??= new WeakMap();
    for (const animation of document.getAnimations()) {
        if (!begun.has(animation)) begun.set(animation, performance.now());
        animation.pause();
        animation.currentTime = performance.now() - begun.get(animation);
    }
}"""


def room_url(table, **shown):
    """`shown` may turn `join_code` and `watch_code` on or off."""
    route = f"{table.url}/api/tables/{table.table}/show"
    invite = request("PUT", route, table.token, json={"room": True, **shown}).json()
    return f"{table.url}/#/room/{table.table}?key={invite['room_key']}"


def open_room(devices, table, shown=None, **options):
    page = devices.open(room_url(table, **shown or {}), **TELEVISION | options)
    expect(page.locator(".room")).to_be_visible()
    return page


def expect_beat(page, beat, stage=None):
    """A roll's `stage` is tumble, hold, landed or verdict."""
    expect(page.locator(_selector(beat, stage))).to_be_visible()


def _selector(beat, stage):
    return f'.room[data-beat="{beat}"]' + (f'[data-stage="{stage}"]' if stage else "")


class HeldRoom:
    """A room screen whose time, animations included, passes only when told to."""

    def __init__(self, devices, table, shown=None, **options):
        self.table = table
        self.page = open_room(devices, table, shown, **options)
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)
        self.page.reload()
        self.catch_up()
        # Until then it asks for the click that sound needs.
        self.page.mouse.click(0, 0)

    def play(self, *commands):
        """Sends them as the GM, and returns when the screen has heard of each."""
        for command in commands:
            arrange(self.table, command)
            self.catch_up()

    def catch_up(self):
        seq = self.table.get("view").json()["seq"]
        expect(self.page.locator(".room")).to_have_attribute("data-heard", str(seq))
        self.page.evaluate(FOLLOW_THE_CLOCK)

    def wait(self, ms):
        for done in range(0, ms, STEP_MS):
            self.page.clock.fast_forward(min(STEP_MS, ms - done))
            self.page.evaluate(FOLLOW_THE_CLOCK)

    def reach(self, beat, stage=None):
        """Lets time pass until that beat is on."""
        for _ in range(LONGEST_BEAT_MS // STEP_MS):
            if self.page.locator(_selector(beat, stage)).count():
                return
            self.wait(STEP_MS)
        expect_beat(self.page, beat, stage)
