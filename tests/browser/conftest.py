import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.devices import BROWSER_FLAGS, LAPTOP, PHONE, Devices
from tests.browser.playing import add_crew
from tests.support.client import create_table, join
from tests.support.programs import chromium_path
from tests.support.waiting import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="package")
def browser():
    """Not for the whole session: while Playwright runs, its event loop shuts out every async test."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path(), args=BROWSER_FLAGS)


@pytest.fixture
def devices(browser):
    """Opens pages, each in a profile of its own. An error in any page's console fails the test."""
    opened = Devices(browser)
    yield opened
    opened.close()
    assert opened.unexpected_errors() == []


@pytest.fixture
def phone(devices):
    return lambda url, **options: devices.open(url, **PHONE | options)


@pytest.fixture
def laptop(devices):
    return lambda url, **options: devices.open(url, **LAPTOP | options)


@pytest.fixture
def table(server):
    return create_table(server.url)


@pytest.fixture
def crew_gm(table):
    """The GM's socket at `table`, which has Kit, Vex and Oma."""
    with table.connect() as gm:
        add_crew(gm)
        yield gm


@pytest.fixture
def seat(phone, table, crew_gm):
    """Opens a phone that holds one of the crew, through a proxy's URL if one is given."""

    def open_seat(character, url=table.url):
        player = join(table, "Sam")
        crew_gm.do("assign_character", character=character.lower(), player=player["player"])
        page = phone(f"{url}/#/play/{table.table}?key={player['token']}")
        expect(page.get_by_role("tab", name="Move")).to_be_visible()
        return page

    return open_seat
