"""Tables play while faults strike, one after another. The seed fixes the faults, but not timing or dice."""

import time
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, field
from random import Random

import uvloop

from tests.faults.audit import audit, entries_of, play_in, unplayed
from tests.faults.club import Club
from tests.support.client import create_table


@dataclass
class Report:
    faults: Counter = field(default_factory=Counter)
    scenes: Counter = field(default_factory=Counter)
    """Those that were played to their end."""
    rolls: Counter = field(default_factory=Counter)
    counts: Counter = field(default_factory=Counter)
    recoveries: list = field(default_factory=list)
    """Seconds from the end of each fault until every table had accepted a command."""
    problems: list = field(default_factory=list)

    def __add__(self, other):
        return Report(**{name: value + getattr(other, name) for name, value in vars(self).items()})


def run_faults(kind, folder, *, seed, tables, commands, rounds, progress=lambda line: None):
    """Each of the rig's faults strikes once a round."""
    random, report = Random(seed), Report()
    with ExitStack() as stack:
        rig = kind(folder, stack, random)
        rig.tables = [create_table(rig.servers[n % len(rig.servers)].url) for n in range(tables)]
        club = rig.club = Club(rig.tables, [door.url for door in rig.doors], random)
        faults = [fault for _ in range(rounds) for fault in random.sample(rig.faults(), len(rig.faults()))]
        uvloop.run(club.play_during(lambda: _strike(faults, club, commands, report, progress)))
        for table, party in zip(rig.tables, club.parties, strict=True):
            entries = entries_of(table)
            report.problems += audit(entries, party)
            ended, rolled = play_in(entries)
            report.scenes += ended
            report.rolls += rolled
            for seat in party:
                report.counts.update(seat.counts, acknowledged=len(seat.accepted), views=len(seat.views))
        report.problems += unplayed(report.scenes, report.rolls)
        report.problems += [] if report.counts["patches"] else ["no seat was sent a patch"]
        report.problems += [
            f"{server.folder.name} logged:\n{server.log()}" for server in rig.servers if _failed(server)
        ]
    return report


def _failed(server):
    return "Traceback" in server.log() or " ERROR " in server.log()


def _strike(faults, club, commands, report, progress):
    def play_until(total):
        while club.acknowledged < total:
            club.await_play("no fault")

    for number, fault in enumerate(faults, 1):
        play_until(commands * number // (len(faults) + 1))
        began = time.monotonic()
        fault()
        ended = time.monotonic()
        club.await_play(fault.__name__)
        report.recoveries.append(time.monotonic() - ended)
        report.faults[fault.__name__] += 1
        progress(
            f"{number}/{len(faults)} {fault.__name__} for {ended - began:.1f} s, "
            f"back in {report.recoveries[-1]:.1f} s, at {club.acknowledged}"
        )
    play_until(commands)
    club.finish()
