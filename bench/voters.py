"""What a poll costs the table: its commands while a whole crowd votes, against the same crowd idle."""

import asyncio
import statistics
import time
from collections.abc import Callable
from itertools import cycle

import msgspec

from bench.games import Step
from bench.report import markdown, spread
from bench.samples import Samples, interleaved, share
from bench.servers import SPECTATOR, Ionwake, fresh, many
from bench.sizes import Sizes
from bench.wire import request

CHOICES = ("stall", "geyser", "turbulence")
SECONDS = 2
"""In which everyone votes once: a crowd that has just been asked."""
WAVES = 40
COMMANDS = 10
MEASURES: dict[str, Callable[[list[float]], float]] = {
    "median ms to the players": statistics.median,
    "slowest ms to the players": max,
}


def _by_gm(type: str, **fields: object) -> Step:
    return Step(0, msgspec.json.encode({"type": type, **fields}))


async def measure(samples: Samples, sizes: Sizes) -> str:
    voters = sizes.crowds[-1].spectators
    async with fresh(Ionwake) as server:
        table = await (await Ionwake.create(server.port)).sit(SPECTATOR)
        await table.play_all(
            [
                _by_gm("start_sample", game="chase"),
                *[_by_gm("pass")] * 2,
                _by_gm("open_poll", obstacles=CHOICES),
            ]
        )
        await many(voters, table.watch)
        choices = cycle(CHOICES)
        for turn in interleaved(("idle", "voting"), sizes.runs):
            async with asyncio.TaskGroup() as meanwhile:
                if turn == "voting":
                    meanwhile.create_task(_vote(table, next(choices)))
                delays = await _command_delays(table)
            for name, summary in MEASURES.items():
                samples.add(name, turn, 1000 * summary(delays))
            await asyncio.sleep(1)
        await table.play(_by_gm("close_poll"))
        scene = (await request(server.port, f"{table.path}/view", key=table.keys[0]))["view"]["encounter"]
        table.close()
    if (counted := sum(scene["poll"]["votes"].values())) != voters:
        raise RuntimeError(f"{counted} of {voters} votes were counted.")
    pairs = {name: (samples.of(name, "voting"), samples.of(name, "idle")) for name in MEASURES}
    rows = ((name, *map(spread, (*pair, list(map(share, *pair))))) for name, pair in pairs.items())
    return markdown((f"a command, with {voters:,} spectators", "all voting", "idle", "ratio"), rows)


async def _vote(table: Ionwake, choice: str) -> None:
    sockets = list(enumerate(table.crowd.sockets))
    for wave in range(WAVES):
        for number, socket in sockets[wave::WAVES]:
            socket.send(msgspec.json.encode({"type": "vote", "voter": str(number), "choice": choice}))
        await asyncio.sleep(SECONDS / WAVES)


async def _command_delays(table: Ionwake) -> list[float]:
    delays = []
    for _ in range(COMMANDS):
        sent = time.perf_counter()
        players_had_it, _crowd_had_it = await table.play(_by_gm("rename_table", name=f"At {sent}"))
        delays.append(players_had_it - sent)
        await asyncio.sleep(max(0, sent + SECONDS / COMMANDS - time.perf_counter()))
    return delays
