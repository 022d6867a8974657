"""A table with its GM at the console."""

from playwright.sync_api import expect

from tests.browser.devices import button
from tests.browser.playing import CHASE, COMBAT, add_crew
from tests.support.client import create_table

ROLES = {"kit": "pilot", "vex": "engineer", "oma": "gunner"}
RACE_ROLES = {"kit": "driver", "vex": "technician", "oma": "operator"}


def chase(**fields):
    return {"type": "start_chase", **CHASE, "roles": ROLES, **fields}


def combat(**fields):
    return {"type": "start_combat", **COMBAT, "roles": ROLES, **fields}


def tactics(**chosen):
    return {"type": "choose_tactics", "tactics": [{"enemy": e, "tactic": t} for e, t in chosen.items()]}


def crewed_table(server, *commands):
    table = create_table(server.url)
    with table.connect() as gm:
        add_crew(gm)
    arrange(table, *commands)
    return table


def arrange(table, *commands):
    """Sends commands from another of the GM's devices, and returns the view after them."""
    with table.connect() as gm:
        for command in commands:
            gm.do(**command)
        return gm.view


def act(by, *dice, **declaration):
    """The two commands of a check."""
    return {"type": "declare", "by": by, **declaration}, {"type": "roll", "by": by, "dice": list(dice)}


def console_url(table, page="bridge"):
    return f"{table.url}/#/gm/{table.table}/{page}?key={table.token}"


def dialog(page):
    return page.get_by_role("dialog").last


def visit(page, station):
    page.get_by_role("navigation", name="Console").get_by_role("link", name=station).click()


def seat(page, name):
    return page.locator(".gm-seat").filter(has_text=name)


def next_step(page, name):
    step = button(page.locator(".gm-desk-orders"), name)
    expect(step).to_be_in_viewport(ratio=1)
    step.click()


def take_turn(page, name, card):
    seat(page, name).get_by_role("button").first.click()
    acting = page.locator(".gm-acting")
    acting.get_by_role("list", name="Moves").locator("[data-first]").filter(has_text=card).click()
    button(acting, "Roll").click()
    expect_logged(page, f"{name} rolls for {card}")


def expect_logged(page, text):
    expect(page.get_by_role("list", name="Journal")).to_contain_text(text)


def view(table):
    return table.get("view").json()["view"]


def assert_one_screen(page):
    height = page.evaluate("document.documentElement.scrollHeight")
    assert height <= page.viewport_size["height"]
