"""A player's whole turn in each game, at a phone's size."""

import pytest

from tests.browser.playing import CHASE, COMBAT, RACE, add_crew, encounter, join_url
from tests.browser.running import tactics, view
from tests.browser.second_edition import phone_url, start
from tests.engines.browsers import lan
from tests.support.client import create_table
from tests.support.waiting import wait_for

pytestmark = pytest.mark.engines

NAME = "Zoë O'Hara"
MOVES = "[aria-label=Moves] [data-first]"
DOCK = ".play-dock button"


def obstacle(card):
    return {"type": "present_obstacle", "obstacle": card}


def expect_roll(phone, table):
    """Returns the server's check, once the phone shows the same sum."""
    check = wait_for(lambda: encounter(table)["last_check"], "the roll")
    shown = f"{check['rolled']} {check['total'] - check['rolled']:+} = {check['total']}"
    phone.see(".roll-line", shown.replace("-", "−"))
    return check


@pytest.mark.parametrize(
    ("game", "setup", "opening", "role", "card", "faces", "total"),
    [
        pytest.param("chase", CHASE, obstacle("geyser"), "Pilot", "Geyser", [17], 17 + 40, id="chase"),
        pytest.param("combat", COMBAT, tactics(), "Pilot", "Outmaneuver", [3], 3 + 40, id="combat"),
        pytest.param("race", RACE, obstacle("hairpin"), "Driver", "Hairpin", [10, 4], 14 + 10, id="race"),
    ],
)
def test_a_player_joins_rolls_both_ways_and_keeps_the_seat(
    server, phone, game, setup, opening, role, card, faces, total
):
    table = create_table(server.url)
    with table.connect() as gm:
        add_crew(gm)
        gm.do(f"start_{game}", **setup)

        phone.open(lan(join_url(table)))
        assert phone.run("return [innerWidth, isSecureContext]") == [390, False]
        phone.type("Your name", NAME)
        phone.tap("Join")
        phone.tap("Kit", "[aria-label='Free characters'] button")
        phone.tap(role, "[aria-label=Roles] button")
        phone.see("[aria-label='Your role']", role)
        assert encounter(table)["roles"]["kit"] == role.lower()
        gm.do(**opening)

        phone.see("h1", "Your move")
        phone.tap(card, MOVES)
        phone.tap("Real dice", DOCK)
        for face in faces:
            phone.tap(str(face), DOCK)
        check = expect_roll(phone, table)
        assert (check["by"], check["dice"], check["typed"], check["total"]) == ("kit", faces, True, total)

        gm.do("undo")
        phone.reload()
        phone.see("h1", "Your move")
        phone.tap("App dice", DOCK)
        phone.tap("Roll", DOCK)
        check = expect_roll(phone, table)
        assert (check["by"], check["typed"]) == ("kit", False)

    phone.tap("Journal")
    phone.see("[aria-label=Journal] li", str(check["total"]))
    assert list(view(table)["players"].values()) == [NAME]


def test_a_player_takes_an_approach_and_rerolls_it(server, phone):
    table = create_table(server.url)
    start(table)
    phone.open(lan(phone_url(table, "ash")))
    phone.tap("Athletics", "[aria-label=Moves] button")
    phone.tap("Real dice", DOCK)
    phone.tap("2", DOCK)
    assert expect_roll(phone, table)["degree"] == "failure"

    phone.tap("Reroll")
    phone.tap("16", "dialog button")
    wait_for(lambda: encounter(table)["cleared"] == 1, "the reroll")
    assert expect_roll(phone, table)["degree"] == "critical_success"
