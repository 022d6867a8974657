"""A crowd asks for the past of a table whose every scene holds 800 kB of cards, as older releases wrote."""

import asyncio
import time
from random import Random

from bench.neighbours.heavy import CHASE, END, PILOT, ask, export_of, library, old_log
from bench.neighbours.trial import Case, Trial
from bench.servers import Ionwake
from bench.wire import request

CROWD = 500


async def play(trial: Trial) -> None:
    cards, scenes, crowd = (10, 2, 10) if trial.tiny else (200, 30, CROWD)
    log, port, random = (
        old_log([PILOT, *library(cards), *[CHASE, END] * scenes]),
        trial.server.port,
        Random(0),
    )
    export = export_of(log)
    async with trial.neighbour():
        table = Ionwake(port, await request(port, "/api/tables/import", export))
        started = time.perf_counter()
        await asyncio.gather(*(ask(table, f"view?at={random.randint(1, len(log))}") for _ in range(crowd)))
        trial.add("until all have their view, s", time.perf_counter() - started)
        scene = f"scenes/{len(log) - 1}"
        routes = ("log", "scenes", f"{scene}/frames", f"{scene}/recap")
        await asyncio.gather(*(ask(table, random.choice(routes)) for _ in range(crowd)))
        await request(port, f"{table.path}/fork", {"at": len(log)}, table.keys[0])


CASE = Case(f"a log of 800 kB entries, and {CROWD} spectators who seek and replay it at once", play)
