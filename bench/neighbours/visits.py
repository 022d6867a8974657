"""Thousands of tables are each opened for a moment, and leave memory again."""

import asyncio
import tempfile
from pathlib import Path

from bench.games import script
from bench.neighbours.trial import Case, Trial
from bench.processes import running
from bench.servers import Ionwake

TABLES = 2000
AT_ONCE = 4
IDLE_SECONDS = 1


async def play(trial: Trial) -> None:
    steps = script(0, 20, players=0)[:1]

    async def visit_one(port: int) -> None:
        table = await (await Ionwake.create(port, players=0)).sit(1)
        await table.play_all(steps)
        table.close()

    async def visit(port: int, tables: int) -> None:
        for _ in range(0, tables, AT_ONCE):
            await asyncio.gather(*(visit_one(port) for _ in range(AT_ONCE)))
        await asyncio.sleep(0 if trial.tiny else 2.5 * IDLE_SECONDS)

    with tempfile.TemporaryDirectory(prefix="ionwake-bench-") as folder:
        *command, port_flag = Ionwake.command_line(Path(folder))
        async with running([*command, "--idle-seconds", str(IDLE_SECONDS), port_flag]) as server:
            await visit(server.port, 2 if trial.tiny else 200)
            before = server.family[0].memory_info().rss
            async with trial._replace(server=server).neighbour():
                await visit(server.port, 10 if trial.tiny else TABLES)
            trial.add("the server's growth, MB", (server.family[0].memory_info().rss - before) / 1e6)


CASE = Case(f"been followed by {TABLES:,} more, each opened and left", play)
