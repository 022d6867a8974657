"""`python -m bench.neighbour PORT` plays at a table of its own until it reads a line.

It prints one line when it has begun, and at the end the milliseconds of its slowest command.
"""

import asyncio
import gc
import sys
import time
from itertools import cycle

import uvloop

from bench.games import script
from bench.servers import SPECTATOR, Ionwake

PAUSE = 0.01
COMMANDS = 120


async def main(port: int) -> None:
    steps = cycle(script(0, COMMANDS))
    table = await (await Ionwake.create(port)).sit(SPECTATOR)
    await table.play(next(steps))
    print("Playing.", flush=True)
    told_to_stop = asyncio.create_task(asyncio.to_thread(sys.stdin.readline))
    waits: list[float] = []
    while not (waits and told_to_stop.done()):
        sent = time.perf_counter()
        (arrived,) = await table.play(next(steps))
        waits.append(arrived - sent)
        await asyncio.sleep(PAUSE)
    table.close()
    print(1000 * max(waits))


if __name__ == "__main__":
    gc.disable()
    uvloop.run(main(int(sys.argv[1])))
