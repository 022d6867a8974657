"""One table in front of a crowd: the cost of a view, its delay, and a spectator's memory."""

import asyncio
import time
from collections.abc import Iterable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from itertools import islice

import msgspec

from bench.games import Step, script
from bench.processes import Process
from bench.recordings import record
from bench.samples import Samples, interleaved, p99, per_second, share
from bench.servers import (
    SPECTATOR,
    Colyseus,
    ColyseusSync,
    Ionwake,
    SocketIo,
    Table,
    Ws,
    WsWithOurPatches,
    fresh,
    many,
)
from bench.sizes import FULL, Sizes

PEERS: tuple[type[Table], ...] = (SocketIo, Colyseus, ColyseusSync, Ws, WsWithOurPatches)
TURN = 20
"""Commands that a server plays before the next one does. A machine's speed drifts within seconds."""


async def measure(samples: Samples, sizes: Sizes) -> None:
    steps = steps_for(sizes)
    views, patches = await record(steps), await record(steps, patches=True)
    for view in views[1:]:
        game = msgspec.json.decode(view)["view"]["encounter"]["kind"]
        samples.values.setdefault("view kB", {}).setdefault(game, []).append(len(view) / 1000)
    for peer in interleaved(PEERS, sizes.runs):
        await side_by_side(samples, sizes, peer, steps, patches if peer is WsWithOurPatches else views)


def steps_for(sizes: Sizes) -> list[Step]:
    needed = sum(sizes.warm_up + crowd.commands for crowd in sizes.crowds)
    return script(0, max(needed, FULL.evening))


@dataclass
class Contender:
    server: Process
    table: Table
    cpu_seconds: float = 0
    kernel_seconds: float = 0
    to_players: list[float] = field(default_factory=list)
    to_crowd: list[float] = field(default_factory=list)

    async def play(self, steps: Iterable[Step]) -> None:
        cpu, kernel = self.server.cpu_seconds(), self.server.kernel_seconds()
        for step in steps:
            sent = time.perf_counter()
            players_had_it, crowd_had_it = await self.table.play(step)
            self.to_players.append(players_had_it - sent)
            self.to_crowd.append(crowd_had_it - sent)
        self.cpu_seconds += self.server.cpu_seconds() - cpu
        self.kernel_seconds += self.server.kernel_seconds() - kernel

    def figures(self) -> dict[str, float]:
        crowd = len(self.table.crowd.sockets)
        return {
            f"views to {crowd}": per_second(crowd * len(self.to_crowd), self.cpu_seconds) / 1000,
            f"kernel % to {crowd}": 100 * share(self.kernel_seconds, self.cpu_seconds),
            f"p99 ms to {crowd}": 1000 * p99(self.to_crowd),
            f"p99 ms to players before {crowd}": 1000 * p99(self.to_players),
        }


async def side_by_side(
    samples: Samples, sizes: Sizes, peer: type[Table], steps: list[Step], views: list[bytes]
) -> None:
    """Ionwake and one peer, side by side."""
    async with AsyncExitStack() as stack:
        tables = []
        for kind in Ionwake, peer:
            server = await stack.enter_async_context(fresh(kind, views))
            table = await (await kind.create(server.port)).sit(SPECTATOR)
            stack.callback(table.close)
            tables.append((server, table))
        coming = iter(steps)
        for spectators, commands in sizes.crowds:
            warm_up = list(islice(coming, sizes.warm_up))
            for server, table in tables:
                await _gather(samples, server, table, spectators)
                await table.play_all(warm_up)
            contenders = [Contender(server, table) for server, table in tables]
            for played in range(0, commands, TURN):
                turn = list(islice(coming, min(TURN, commands - played)))
                for contender in contenders:
                    await contender.play(turn)
            ours, theirs = (contender.figures() for contender in contenders)
            for name in ours:
                samples.add(name, Ionwake.name, ours[name])
                samples.add(name, peer.name, theirs[name])
                samples.add(f"{name}, against", peer.name, share(ours[name], theirs[name]))


async def _gather(samples: Samples, server: Process, table: Table, spectators: int) -> None:
    present, memory = len(table.crowd.sockets), server.memory_bytes()
    await many(spectators - present, table.watch)
    await asyncio.sleep(0.5)
    # From a heap that is already in use, so that its first growth is not laid on the spectators.
    if present:
        grown = server.memory_bytes() - memory
        samples.add("spectator kB", table.name, grown / (spectators - present) / 1000)
