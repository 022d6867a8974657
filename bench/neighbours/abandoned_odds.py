"""A GM plays with the odds open, and with a chart and a search under way. Then everyone leaves."""

import asyncio

import msgspec

from bench.games import GAMES, Step, script
from bench.neighbours.trial import Case, Trial
from bench.odds import END, Desk, Json, sample, setups, workers_cpu_seconds
from bench.servers import Ionwake
from bench.wire import HOST

MOVES = 30
SHOW_METER = Step(0, b'{"type":"show_meter","shown":true}')


async def play(trial: Trial) -> None:
    server, chases = trial.server, setups("chase")
    other = await Desk.at(server)
    table = await (await Ionwake.create(server.port, players=0)).sit(1)
    # A race has the slowest odds.
    start, *moves = script(GAMES.index("race"), MOVES + 3, players=0)[: 4 if trial.tiny else MOVES + 1]
    await table.play_all([start, SHOW_METER])

    async def others_wait() -> float:
        await other.play(END, next(chases))
        return (await other.ask("forecast")).wall_ms

    trial.add("another table's odds before, ms", await others_wait())
    async with trial.neighbour():
        race = {"setup": sample("race")[1]}
        asked = [await _ask(table, "chart", race), await _ask(table, "tuning", race | {"tension": "tense"})]
        for move in moves:
            await table.play(move)
            forecast = await _ask(table, "forecast")
            await asyncio.sleep(0.2)
            forecast.close()
        trial.add("meanwhile, ms", await others_wait())
        for request in asked:
            request.close()
        table.close()
        before = workers_cpu_seconds(server)
        await asyncio.sleep(0.1 if trial.tiny else 10)
        trial.add(
            "the workers' CPU-seconds in the 10 s after all have left", workers_cpu_seconds(server) - before
        )
        trial.add("another table's odds then, ms", await others_wait())
    other.table.close()


async def _ask(table: Ionwake, route: str, body: Json | None = None) -> asyncio.StreamWriter:
    """A request whose answer is never read."""
    content = msgspec.json.encode(body) if body else b""
    head = f"{'POST' if body else 'GET'} {table.path}/{route} HTTP/1.1\r\nHost: {HOST}\r\n"
    head += f"Authorization: Bearer {table.keys[0]}\r\nContent-Length: {len(content)}\r\n\r\n"
    _, writer = await asyncio.open_connection(HOST, table.port)
    writer.write(head.encode() + content)
    return writer


CASE = Case(f"{MOVES} moves with the odds open, and then nobody at it", play)
