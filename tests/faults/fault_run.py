"""Tables play while faults strike, one after another. The seed fixes the faults, but not timing or dice."""

import asyncio
import time
from collections import Counter
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from random import Random

from ionwake_events.table_events import EncounterStarted
from tests.faults.audit import audit, entries_of
from tests.faults.seats import Seat
from tests.support.client import create_table, join
from tests.support.waiting import wait_for

PATIENCE = 180


@dataclass
class Report:
    faults: Counter = field(default_factory=Counter)
    scenes: Counter = field(default_factory=Counter)
    counts: Counter = field(default_factory=Counter)
    recoveries: list = field(default_factory=list)
    """Seconds from the end of each fault until every table had accepted a command."""
    problems: list = field(default_factory=list)


def run_faults(kind, folder, *, seed, tables, commands, rounds, progress=lambda line: None):
    """Each of the rig's faults strikes once a round."""
    random, report = Random(seed), Report()
    with ExitStack() as stack:
        rig = kind(folder, stack, random)
        rig.tables = [create_table(rig.servers[n % len(rig.servers)].url) for n in range(tables)]
        parties = [_seat_party(table, [door.url for door in rig.doors], random) for table in rig.tables]
        faults = [fault for _ in range(rounds) for fault in random.sample(rig.faults(), len(rig.faults()))]
        asyncio.run(
            _while_playing(parties, lambda: _strike(rig, faults, parties, commands, report, progress))
        )
        for table, party in zip(rig.tables, parties, strict=True):
            entries = entries_of(table)
            report.problems += audit(entries, party)
            events = (event for entry in entries for event in entry.events)
            report.scenes.update(event.kind for event in events if isinstance(event, EncounterStarted))
            for seat in party:
                report.counts.update(seat.counts, acknowledged=len(seat.accepted), views=len(seat.views))
        report.problems += [
            f"{server.folder.name} logged:\n{server.log()}" for server in rig.servers if _failed(server)
        ]
    return report


def _failed(server):
    return "Traceback" in server.log() or " ERROR " in server.log()


def _seat_party(table, urls, random):
    keys = [
        ("gm", table.token),
        *(("player", join(table, name)["token"]) for name in ("Sam", "Ro")),
        ("spectator", table.watch_key),
    ]
    return [
        Seat(f"{table.table}-{audience}{n}", audience, table.table, key, urls, Random(random.random()))
        for n, (audience, key) in enumerate(keys)
    ]


async def _while_playing(parties, work):
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(seat.attend()) for party in parties for seat in party]
        await asyncio.to_thread(work)
        for task in tasks:
            task.cancel()


def _strike(rig, faults, parties, commands, report, progress):
    def played():
        return [sum(len(seat.accepted) for seat in party) for party in parties]

    def await_every_table(after):
        before = played()
        wait_for(
            lambda: all(map(int.__gt__, played(), before)), f"play at every table after {after}", PATIENCE
        )

    def play_until(total):
        while sum(played()) < total:
            await_every_table("no fault")

    for number, fault in enumerate(faults, 1):
        play_until(commands * number // (len(faults) + 1))
        fault()
        ended = time.monotonic()
        await_every_table(fault.__name__)
        report.recoveries.append(time.monotonic() - ended)
        report.faults[fault.__name__] += 1
        progress(
            f"{number}/{len(faults)} {fault.__name__}: {report.recoveries[-1]:.1f} s, at {sum(played())}"
        )
    play_until(commands)

    seats = [seat for party in parties for seat in party]
    for seat in seats:
        seat.playing = False
    wait_for(lambda: not any(seat.unanswered for seat in seats), "the last answers", PATIENCE)
    with suppress(TimeoutError):  # The audit names whoever is left behind.
        for table, party in zip(rig.tables, parties, strict=True):
            wait_for(
                lambda t=table, p=party: {s.seq for s in p} == {t.get("view").json().get("seq")},
                "the last view",
            )
