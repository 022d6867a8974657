"""Tables with long logs: opening one after a restart, then playing, joining and seeking."""

import asyncio
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Awaitable, Iterator
from itertools import cycle
from pathlib import Path
from random import Random

import msgspec

from bench.games import Step, export, script
from bench.processes import running
from bench.samples import Samples
from bench.servers import Ionwake
from bench.sizes import Sizes
from bench.wire import Audience, connect, request
from ionwake_rules.commands import RemovePlayer

NEIGHBOURS_PAUSE = 0.02


async def measure(samples: Samples, sizes: Sizes) -> None:
    steps = script(0, sizes.logs[0], players=0)
    with tempfile.TemporaryDirectory(prefix="ionwake-bench-") as folder:
        command_line = Ionwake.command_line(Path(folder))
        async with running(command_line) as server:
            made = {
                length: await request(server.port, "/api/tables/import", export(steps, length))
                for length in sizes.logs
            }
        coming, random = cycle(steps), Random(0)
        for _ in range(sizes.runs):
            async with running(command_line) as server:
                tables = {length: Ionwake(server.port, made[length]) for length in sizes.logs}
                neighbour = await (await Ionwake.create(server.port, players=0)).sit(1)
                neighbours_steps = cycle(steps)
                await neighbour.play(next(neighbours_steps))
                for length, table in tables.items():
                    await _open(samples, length, table, neighbour, neighbours_steps)
                await _probe(samples, tables, [next(coming) for _ in range(sizes.probes)], random)
                for table in (neighbour, *tables.values()):
                    table.close()


async def _open(
    samples: Samples, length: int, table: Ionwake, neighbour: Ionwake, steps: Iterator[Step]
) -> None:
    """Meanwhile another table plays, to show whether it is held up."""
    opening = asyncio.create_task(_milliseconds(table.sit(1)))
    waits: list[float] = []
    while not (waits and opening.done()):
        waits.append(await _milliseconds(neighbour.play(next(steps))))
        await asyncio.sleep(NEIGHBOURS_PAUSE)
    samples.add("open ms", length, opening.result())
    samples.add("neighbour's worst ms", length, max(waits))


async def _probe(samples: Samples, tables: dict[int, Ionwake], steps: list[Step], random: Random) -> None:
    times: dict[tuple[str, int], list[float]] = defaultdict(list)
    for step in steps:
        for length in random.sample(list(tables), len(tables)):
            table = tables[length]
            times["command ms", length].append(await _milliseconds(table.play(step)))
            times["join ms", length].append(await _join(table))
            seek = request(table.port, f"{table.path}/view?at={random.randint(1, length)}", key=table.keys[0])
            times["seek ms", length].append(await _milliseconds(seek))
    for (name, length), taken in times.items():
        samples.add(name, length, statistics.median(taken))


async def _join(table: Ionwake) -> float:
    """From sending the code to the first view. The player then leaves, since seats are limited."""
    phone, gm_told, started = Audience(), table.seated.expect(table.seq + 1), time.perf_counter()
    player = await table.join(1)
    await connect(table.port, await table.dialect(1), phone)
    taken = 1000 * (time.perf_counter() - started)
    phone.close()
    await gm_told
    await table.play(Step(0, msgspec.json.encode(RemovePlayer(player))))
    return taken


async def _milliseconds(work: Awaitable[object]) -> float:
    started = time.perf_counter()
    await work
    return 1000 * (time.perf_counter() - started)
