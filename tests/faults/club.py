"""A party at each table, and ways to wait for what they do."""

import asyncio
from contextlib import suppress
from random import Random

from tests.faults.seats import Seat
from tests.support.client import join
from tests.support.waiting import wait_for

PATIENCE = 180


class Club:
    def __init__(self, tables, urls, random):
        self.parties = [_party(number, table, urls, random) for number, table in enumerate(tables)]
        self.seats = [seat for party in self.parties for seat in party]
        self._tables = tables

    @property
    def acknowledged(self):
        return sum(self._played())

    async def play_during(self, work):
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(seat.attend()) for seat in self.seats]
            await asyncio.to_thread(work)
            for task in tasks:
                task.cancel()

    def await_play(self, after, patience=PATIENCE):
        before = self._played()
        wait_for(
            lambda: all(map(int.__gt__, self._played(), before)),
            f"play at every table after {after}",
            patience,
        )

    def await_warning(self):
        wait_for(
            lambda: any(seat.warned for seat in self.seats), "a screen to be told that the store is away"
        )

    def finish(self):
        for seat in self.seats:
            seat.playing = False
        wait_for(lambda: not any(seat.unanswered for seat in self.seats), "the last answers", PATIENCE)
        with suppress(TimeoutError):  # The audit names whoever is left behind.
            for table, party in zip(self._tables, self.parties, strict=True):
                wait_for(lambda table=table, party=party: _up_to_date(party, table), "the last view")

    def _played(self):
        return [sum(len(seat.accepted) for seat in party) for party in self.parties]


def _up_to_date(party, table):
    return {(seat.seq, seat.warned) for seat in party} == {(table.get("view").json().get("seq"), False)}


def _party(number, table, urls, random):
    """Each table begins with another kind of scene. Half of each audience asks for patches."""
    keys = [
        ("gm", table.token),
        *(("player", join(table, name)["token"]) for name in ("Sam", "Ro")),
        ("spectator", table.watch_key),
    ]
    return [
        Seat(
            f"{table.table}-{audience}{n}",
            audience,
            table.table,
            key,
            urls,
            Random(random.random()),
            first_scene=number,
            patches=(number + n) % 2 == 0,
        )
        for n, (audience, key) in enumerate(keys)
    ]
