"""The parts of the form in which a GM writes her own scene."""

from playwright.sync_api import expect

from tests.browser.devices import button
from tests.browser.running import dialog


def part(page, name):
    """Opens a part of "Make it your own"."""
    button(page.locator(".gm-own"), name).first.click()
    return page.get_by_role("region", name=name, exact=True)


def group(scope, name):
    return scope.get_by_role("group", name=name, exact=True)


def save_card(page):
    button(dialog(page), "Save").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
