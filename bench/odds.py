"""How long the odds take, for the sample crew of five in scenes that no cache has seen."""

import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, Self

import msgspec
import psutil

from bench.games import Rehearsal, Step
from bench.processes import Process
from bench.report import markdown, spread
from bench.samples import Samples, interleaved, share
from bench.servers import Ionwake, fresh, ionwake_in
from bench.sizes import Sizes
from bench.wire import fetch, request
from ionwake_events.basics import GameKind
from ionwake_rules.commands import StartSample
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.lookups import encounter_of

Json = dict[str, Any]
CHARTS: dict[GameKind, str] = {"chase": "a chase's chart", "combat": "a combat's chart"}
WALL, CPU = "odds ms", "odds CPU ms"
END = {"type": "end_encounter", "result": "success"}


def workers_cpu_seconds(server: Process) -> float:
    """Of the processes that work out the odds, and any others that have ended."""
    seconds = 0.0
    for each in (server.family[0], *server.family[0].children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            times = each.cpu_times()
            seconds += times.children_user + times.children_system
            seconds += times.user + times.system if "anyio.to_process" in each.cmdline() else 0
    return seconds


def sample(game: GameKind) -> tuple[list[Json], Json]:
    """Its sheets and its set-up, in only the fields that every release knows."""
    rehearsal = Rehearsal(0)
    rehearsal.play(StartSample(game))
    begun = rehearsal.state.game

    def only(record: object, *fields: str) -> Json:
        return {name: value for name, value in msgspec.to_builtins(record).items() if name in fields}

    sheets = [
        only(sheet, "id", "name", "level", "skills", "resolve", "luck") for sheet in begun.characters.values()
    ]
    setup = only(encounter_of(begun).start.setup, "type", "ship", "vehicle", "cr", "dv", "roles", "enemies")
    if "ship" in setup:
        setup["ship"] = only(setup["ship"], "name", "size", "tier", "hull_points", "shield_points", "skills")
    if "enemies" in setup:
        setup["enemies"] = [only(each, "id", "name", "tier", "hp", "threshold") for each in setup["enemies"]]
    return sheets, setup


def setups(game: GameKind) -> Iterator[Json]:
    """Chases of any six obstacles, or combats with any one upgrade and enemies a little tougher or weaker."""
    (_, setup), random = sample(game), Random(0)
    cards = [card.id for card in ruleset(game).cards if card.kind in ("obstacle", "upgrade")]
    while True:
        if "enemies" in setup:
            enemies = [enemy | {"hp": enemy["hp"] + random.randint(-1, 1)} for enemy in setup["enemies"]]
            cards.append(cards.pop(0))
            yield setup | {"ship": setup["ship"] | {"upgrades": cards[-1:]}, "enemies": enemies}
        else:
            yield setup | {"course": random.sample(cards, 6)}


class Timed(NamedTuple):
    answer: Json
    wall_ms: float
    cpu_ms: float
    """The server's, with its workers' and its store's."""


class Desk(NamedTuple):
    """A GM's table with the sample crew, on a server whose worker has started."""

    server: Process
    table: Ionwake

    @classmethod
    async def at(cls, server: Process) -> Self:
        desk = cls(server, await (await Ionwake.create(server.port, players=0)).sit(1))
        sheets, setup = sample("chase")
        await desk.play(*({"type": "save_character", "character": sheet} for sheet in sheets), setup)
        await request(server.port, f"{desk.table.path}/forecast", key=desk.table.keys[0])
        return desk

    async def play(self, *commands: Json) -> None:
        await self.table.play_all(Step(0, msgspec.json.encode(command)) for command in commands)

    async def ask(self, route: str, body: Json | None = None) -> Timed:
        """The answer of a chart is its last draft."""
        cpu, started = self._cpu_seconds(), time.perf_counter()
        answer = await fetch(self.server.port, f"{self.table.path}/{route}", body, self.table.keys[0])
        wall, cpu = time.perf_counter() - started, self._cpu_seconds() - cpu
        return Timed(msgspec.json.decode(answer.rpartition(b"data: ")[2]), 1000 * wall, 1000 * cpu)

    async def chart(self, setup: Json) -> Timed:
        timed = await self.ask("chart", {"setup": setup, "draws": False})
        assert timed.answer.get("progress") == 1, timed.answer
        assert all(point["exact"] == ("course" in setup) for point in _points(timed))
        return timed

    def _cpu_seconds(self) -> float:
        return self.server.cpu_seconds() + workers_cpu_seconds(self.server)


async def measure(samples: Samples, sizes: Sizes) -> None:
    async with fresh(Ionwake) as server:
        desk, scenes = await Desk.at(server), {game: setups(game) for game in CHARTS}
        for _ in range(sizes.chases):
            await desk.play(END, next(scenes["chase"]))
            times = {"a chase's forecast": await desk.ask("forecast")}
            times |= {name: await desk.chart(next(scenes[game])) for game, name in CHARTS.items()}
            for name, timed in times.items():
                samples.add(WALL, name, timed.wall_ms)
                samples.add(CPU, name, timed.cpu_ms)
        desk.table.close()


async def alone(samples: Samples, sizes: Sizes) -> str:
    await measure(samples, sizes)
    rows = (
        (name, spread(wall), spread(samples.of(CPU, name))) for name, wall in samples.values[WALL].items()
    )
    return markdown(("the odds", "ms", "CPU ms"), rows)


async def compare(python: Path, samples: Samples, sizes: Sizes) -> str:
    """Both are asked for each chart in turn. Ours must have the same exact values, or as many games."""

    kinds = (Ionwake, ionwake_in(python))
    rows = []
    async with AsyncExitStack() as stack:
        desks = [await Desk.at(await stack.enter_async_context(fresh(kind))) for kind in kinds]
        for game, name in CHARTS.items():
            turns, ours, theirs = interleaved((0, 1), sizes.chases), [], []
            for _, setup in zip(range(sizes.chases), setups(game), strict=False):
                pair = {turn: await desks[turn].chart(setup) for turn in (next(turns), next(turns))}
                _require_as_good(pair[0], pair[1])
                ours.append(pair[0])
                theirs.append(pair[1])
                samples.add("times as fast", name, share(pair[1].wall_ms, pair[0].wall_ms))
            for unit, field in {"ms": "wall_ms", "CPU ms": "cpu_ms"}.items():
                mine, other = ([getattr(timed, field) for timed in each] for each in (ours, theirs))
                rows.append(
                    (f"{name}, {unit}", spread(mine), spread(other), spread(list(map(share, other, mine))))
                )
        for desk in desks:
            desk.table.close()
    return markdown(("measure", "this checkout", "the other", "times as fast"), rows)


def _points(chart: Timed) -> list[Json]:
    return [point["forecast"] for point in chart.answer["points"]]


def _require_as_good(ours: Timed, theirs: Timed) -> None:
    def values(point: Json) -> list[float]:
        return [point["chance"], point["rounds"], *(row["chance"] for row in point["rows"])]

    for mine, other in zip(_points(ours), _points(theirs), strict=True):
        assert values(mine) == values(other) if other["exact"] else mine["games"] >= other["games"], (
            mine,
            other,
        )
