"""As many spectators as a table takes arrive in the same moment, and later leave in the same moment."""

import asyncio
import time

from bench.games import script
from bench.neighbours.trial import Case, Trial
from bench.servers import Ionwake
from ionwake_server.limits import SPECTATORS


async def play(trial: Trial) -> None:
    table = await (await Ionwake.create(trial.server.port, players=0)).sit(1)
    steps = script(0, 20, players=0)
    await table.play_all(steps[:10])
    async with trial.neighbour():
        started = time.perf_counter()
        await asyncio.gather(*(table.watch() for _ in range(100 if trial.tiny else SPECTATORS)))
        trial.add("until all have a view, s", time.perf_counter() - started)
        await table.play_all(steps[10:])
        table.close()
        await asyncio.sleep(0.1 if trial.tiny else 2)


CASE = Case(f"{SPECTATORS:,} spectators arrive at once, watch, and leave at once", play)
