"""Numbered moves, to find in a channel."""

import re

from tests.server.tables import chase, next_of, play
from tests.support.waiting import wait_for


def start(gm):
    play(gm, chase()[:3])


def mark(gm, *numbers):
    for number in numbers:
        gm.do("correct", owner="vehicle", counter="successes", value=number % 2, reason=f"mark {number}.")


def marks(channel, until=None):
    if until is not None:
        channel.wait_for(f"mark {until}.")
    return [int(number) for number in re.findall(r"mark (\d+)\.", channel.text)]


def status(table):
    return table.get("discord").json()


def told(gm, table, state):
    """The status as a console has it, which asks again only when its socket says that something changed."""
    while True:
        next_of(gm, "presence")
        if (now := status(table))["state"] == state:
            return now


def gaps(table):
    found = wait_for(lambda: status(table)["gaps"], "a gap")
    return {name: count for name, count in found.items() if count and name != "at"}
