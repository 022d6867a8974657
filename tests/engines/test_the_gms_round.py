"""The GM's round in each game, at a laptop's size."""

import pytest
from selenium.webdriver import Keys

from tests.browser.playing import encounter
from tests.engines.browsers import LAN, lan
from tests.support.client import Table, join
from tests.support.waiting import wait_for

pytestmark = pytest.mark.engines

ORDERS = ".gm-desk-orders button"
ACTING = ".gm-acting button"


def start_sample(laptop, server, game):
    """From the first screen to the desk, by way of an invitation whose code lets a player in."""
    laptop.open(lan(server.url))
    laptop.tap(f"Try a sample {game}")
    laptop.tap("Invite")
    laptop.see(".gm-address", f"{LAN}:{server.port}")
    assert laptop.see("[aria-label^=QR], [alt^=QR]").rect["width"] >= 300
    code = laptop.see(".gm-code")
    seat = laptop.run("return JSON.parse(localStorage['ionwake.seats'])[0]")
    table = Table(server.url, seat["table"], seat["key"], code.text, watch_key="")
    assert join(table, "Sam")["table"] == table.table
    laptop.press(Keys.ESCAPE)
    return table


def reach(table, **facts):
    wait_for(lambda: facts.items() <= encounter(table).items(), f"a scene with {facts}")


def act_and_undo(laptop, table, name):
    """Rolls a character's first move, takes that back, and rolls again."""
    laptop.tap(name, ".gm-seat-pick")
    laptop.tap("", ".gm-acting [aria-label=Moves] [data-first]")
    laptop.see(ACTING, "Roll")
    before = encounter(table)
    laptop.tap("Roll", ACTING)
    check = roll_after(table, before)
    laptop.see("[aria-label=Journal] li", f"{name} rolls")
    laptop.see("[aria-label=Journal] li", f"= {check['total']}".replace("-", "−"))

    laptop.tap("Undo")
    wait_for(lambda: encounter(table) == before, "the scene as it was before the roll")
    laptop.see("[aria-label=Journal] s", f"{name} rolls")


def roll_after(table, before):
    wait_for(lambda: encounter(table)["last_check"] != before["last_check"], "a roll")
    return encounter(table)["last_check"]


def test_a_round_of_the_sample_chase(server, laptop):
    table = start_sample(laptop, server, "chase")
    act_and_undo(laptop, table, "Vessa Rook")
    laptop.tap("Pass", ORDERS)
    reach(table, phase="action")
    laptop.tap("Pass", ORDERS)
    laptop.tap("Reveal Stall", ORDERS)
    reach(table, round=2, phase="obstacle")
    assert encounter(table)["obstacle"]["card"]["id"] == "stall"
    laptop.see(".gm-desk", "Round 2")


def test_a_round_of_the_sample_combat(server, laptop):
    table = start_sample(laptop, server, "combat")
    laptop.tap("Roll for all enemies", ORDERS)
    laptop.see(".gm-prompt", "Yet to act")
    act_and_undo(laptop, table, "Brannoch")
    laptop.tap("End the round", ORDERS)
    laptop.tap("End it anyway")
    reach(table, round=2)
    laptop.see(ORDERS, "Use the suggested tactics")


def test_a_round_of_the_sample_race(server, laptop):
    table = start_sample(laptop, server, "race")
    act_and_undo(laptop, table, "Redline")
    laptop.tap("Pass", ORDERS)
    laptop.tap("Roll", ORDERS)
    reach(table, phase="action")
    laptop.tap("Pass", ORDERS)
    laptop.tap("Run the rivals’ turn", ORDERS)
    laptop.tap("Reveal Police Drone", ORDERS)
    reach(table, round=2, phase="obstacle")
    assert encounter(table)["obstacle"]["card"]["id"] == "police_drone"


def test_a_round_of_the_sample_second_edition_chase(server, laptop):
    table = start_sample(laptop, server, "2e chase")
    laptop.see(".run-card", "Market-Day Crush")
    for turns in range(1, 4):
        laptop.tap("Pass", ACTING)
        wait_for(lambda turns=turns: len(encounter(table)["turns"]) == turns, "a pass")
    laptop.tap("Award 2", ACTING)
    reach(table, round=2, cleared=1)
    laptop.see(".run-card", "Toppled Cart")
