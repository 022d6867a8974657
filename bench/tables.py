"""Many tables, each playing as fast as all seven of its clients get their views."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from bench.games import Step, script
from bench.processes import Process
from bench.recordings import record
from bench.samples import Samples
from bench.servers import (
    SPECTATOR,
    BoardgameIo,
    BoardgameIoWithPatches,
    BoardgameIoWithViews,
    Counting,
    Ionwake,
    Table,
    fresh,
    many,
)
from bench.sizes import Sizes

SERVERS: tuple[type[Table], ...] = (
    Ionwake,
    Counting,
    BoardgameIo,
    BoardgameIoWithViews,
)
SCRIPTS = 24
TURN = 5
"""Commands that each of a server's tables plays before the other server's do."""


@dataclass
class Hall:
    """One server's tables, and what their timed commands have cost."""

    server: Process
    tables: list[tuple[Table, list[Step]]]
    memory_when_empty: int
    commands: int = 0
    seconds: float = 0
    cpu_seconds: float = 0
    kb_a_table: float = 0

    async def play(self, part: slice) -> None:
        await asyncio.gather(*(table.play_all(steps[part]) for table, steps in self.tables))

    async def play_timed(self, part: slice) -> None:
        cpu, started = self.server.cpu_seconds(), time.perf_counter()
        await self.play(part)
        self.seconds += time.perf_counter() - started
        self.cpu_seconds += self.server.cpu_seconds() - cpu
        self.commands += sum(len(steps[part]) for _, steps in self.tables)
        self.kb_a_table = (self.server.memory_bytes() - self.memory_when_empty) / len(self.tables) / 1000

    @property
    def cpu_ms_a_command(self) -> float:
        return 1000 * self.cpu_seconds / self.commands


async def measure(samples: Samples, sizes: Sizes) -> None:
    # From well into a game, where the journal is full.
    views = (await record(script(0, 2 * sizes.warm_up + sizes.table_commands + 2)))[sizes.warm_up :]
    for _ in range(sizes.runs):
        halls = await side_by_side(
            [(kind, sizes.tables) for kind in SERVERS], sizes.warm_up, sizes.table_commands, views
        )
        for kind, hall in zip(SERVERS, halls, strict=True):
            samples.add("commands a second", kind.name, hall.commands / hall.seconds)
            samples.add("command CPU ms", kind.name, hall.cpu_ms_a_command)
        # Its own patches slow it so much that the targets are set against its whole states.
        kinds = (BoardgameIoWithViews, BoardgameIoWithPatches)
        few = [(kind, sizes.growth[0]) for kind in kinds]
        for kind, hall in zip(kinds, await side_by_side(few, sizes.warm_up, TURN, views), strict=True):
            samples.add("command CPU ms of the peer", kind.name, hall.cpu_ms_a_command)


async def measure_growth(samples: Samples, sizes: Sizes) -> None:
    for _ in range(sizes.runs):
        for hall in await side_by_side(
            [(Ionwake, n) for n in sizes.growth], sizes.warm_up, sizes.growth_commands
        ):
            samples.add("command CPU ms by tables", len(hall.tables), hall.cpu_ms_a_command)
            samples.add("table kB by tables", len(hall.tables), hall.kb_a_table)


async def side_by_side(
    servers: Sequence[tuple[type[Table], int]], warm_up: int, commands: int, views: Sequence[bytes] = ()
) -> list[Hall]:
    """Servers with their numbers of tables, side by side."""
    end = warm_up + commands
    async with AsyncExitStack() as stack:
        halls = [await stack.enter_async_context(_hall(kind, count, end, views)) for kind, count in servers]
        for hall in halls:
            await hall.play(slice(warm_up))
        for start in range(warm_up, end, TURN):
            for hall in halls:
                await hall.play_timed(slice(start, min(start + TURN, end)))
    return halls


@asynccontextmanager
async def _hall(kind: type[Table], count: int, commands: int, views: Sequence[bytes]) -> AsyncIterator[Hall]:
    # Longer than is played, to leave out a script's tidy ending.
    scripts = [script(number % SCRIPTS, commands + 2) for number in range(count)]
    async with fresh(kind, views) as server:

        async def seated_table() -> Table:
            return await (await kind.create(server.port)).sit(SPECTATOR + 1)

        memory = server.memory_bytes()
        tables = await many(count, seated_table)
        yield Hall(server, list(zip(tables, scripts, strict=True)), memory)
        for table in tables:
            table.close()
