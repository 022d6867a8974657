"""Phones and laptops, and what every screen is held to."""

import re
from contextlib import contextmanager

from axe_playwright_python.base import AXE_SCRIPT

from tests.support.programs import CHROMIUM_ARGS
from tests.support.waiting import PATIENCE

HOST = "gamenight.test"
BROWSER_FLAGS = [
    *CHROMIUM_ARGS,
    "--no-proxy-server",
    # A page lives for seconds, too few to repay the optimising compiler.
    "--js-flags=--no-turbofan",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}

NETWORK_ERRORS = r"WebSocket|Failed to load resource"
"""What Chromium itself logs when a link is cut or a request is refused."""

COUNT_TAPS = "window.taps = 0; addEventListener('click', () => window.taps++, true)"

HAND = """
window.msBetweenTaps = 1000;
window.handClock = 0;
for (const type of ['pointerup', 'keydown']) addEventListener(type, (event) => {
    Object.defineProperty(event, 'timeStamp', {value: (handClock += window.msBetweenTaps)});
}, true);
"""
"""Dates each tap and key as a person's would be, however fast or slow the machine is."""

TOO_WIDE = """width => [document.documentElement, ...document.querySelectorAll('.dialog-body, .tab-panel')]
    .filter(box => box.scrollWidth > Math.min(box.clientWidth, width) + 1)
    .map(box => `${box.tagName} ${box.className}: ${box.scrollWidth} px`)"""

FIND_VIOLATIONS = "async () => (await axe.run({resultTypes: ['violations']})).violations"


def lan(url):
    """A loopback URL under a name that, like a LAN address, is not a secure context."""
    return url.replace("127.0.0.1", HOST)


class Devices:
    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.errors = []
        self.expected = []

    def open(self, url, **options):
        context = self.browser.new_context(**{"reduced_motion": "reduce"} | options)
        self.contexts.append(context)
        context.set_default_timeout(PATIENCE * 1000)
        context.add_init_script(COUNT_TAPS)
        context.add_init_script(HAND)
        context.on("weberror", lambda thrown: self.errors.append(thrown.error.stack or thrown.error.message))
        context.on("console", lambda line: self.errors.append(line.text) if line.type == "error" else None)
        page = context.new_page()
        page.goto(lan(url))
        return page

    def expect_errors(self, pattern=NETWORK_ERRORS):
        self.expected.append(pattern)

    def unexpected_errors(self):
        return [error for error in self.errors if not any(re.search(p, error) for p in self.expected)]

    def close(self):
        for context in self.contexts:
            context.close()


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def taps(page):
    """The clicks and taps on this page since the last call."""
    return page.evaluate("() => { const counted = window.taps; window.taps = 0; return counted }")


@contextmanager
def in_haste(page):
    """Taps and keys within this are 300 ms apart, as the halves of a slow double tap are."""
    page.evaluate("handClock += 1000; window.msBetweenTaps = 300")
    yield
    page.evaluate("window.msBetweenTaps = 1000")


def tap_twice(control):
    """Both on the same spot, with the table's answer to the first in between, whatever is there by then."""
    page = control.page
    control.click(trial=True)
    box = control.bounding_box()
    with in_haste(page):
        for _ in range(2):
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            await_answers(page)


def await_answers(page):
    """Until the table has answered every tap, and new controls take taps."""
    page.wait_for_function(
        "() => sessionStorage['ionwake.outbox'] === '[]' && !document.querySelector('.play-settling')"
    )


def button(scope, name):
    """The button whose name starts with these words."""
    return scope.get_by_role("button", name=re.compile(f"^{re.escape(name)}(\\s|$)".replace("/", r"\/")))


def assert_accessible(page):
    """No axe violation in either theme, and nothing wider than the screen."""
    # Loading axe again would throw away what the browser has compiled of it.
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    theme = page.evaluate("document.documentElement.dataset.theme")
    for tried in ("dark", "light"):
        page.evaluate("theme => { document.documentElement.dataset.theme = theme }", tried)
        violations = page.evaluate(FIND_VIOLATIONS)
        found = [(v["id"], node["html"], node["failureSummary"]) for v in violations for node in v["nodes"]]
        assert found == [], f"In the {tried} theme: {found}"
    page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme)
    assert_fits(page)


def assert_finger_sized(page):
    """Every control in reach is at least 44 px each way. A link in a sentence is as tall as its line."""
    small = page.evaluate(
        """() => [...([...document.querySelectorAll('dialog[open]')].at(-1) ?? document)
                .querySelectorAll('button, summary, select, a.button, .input, .toggle')]
            .filter(({offsetWidth: width, offsetHeight: height}) => width && Math.min(width, height) < 44)
            .map(box => `${box.className} ${box.innerText}: ${box.offsetWidth}x${box.offsetHeight}`)"""
    )
    assert small == [], small


def assert_fits(page):
    """Neither the page nor a dialog or tab on it scrolls sideways."""
    too_wide = page.evaluate(TOO_WIDE, page.viewport_size["width"])
    assert too_wide == [], too_wide
