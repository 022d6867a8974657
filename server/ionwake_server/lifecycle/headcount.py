"""Who is connected to any table, on any process. They are asked when the host wants to know."""

import asyncio
from contextlib import suppress

import msgspec

from ionwake_server.access.keys import new_id
from ionwake_server.live.coalesced_task import CoalescedTask
from ionwake_server.live.tables import Tables
from ionwake_server.store.errors import Unavailable
from ionwake_server.wire.host import Attendance

CHANNEL = "head-count"
"""No table's id has a hyphen."""
GRACE_SECONDS = 0.1
"""For other servers on the same Redis, whose number is not known."""
PATIENCE_SECONDS = 3.0


class Call(msgspec.Struct, tag=True):
    id: str


class Reply(msgspec.Struct, tag=True):
    calls: list[str]
    server: str
    tables: list[Attendance]


class Headcount:
    """`server` is the same in each of one server's `workers`."""

    def __init__(self, tables: Tables, server: str, workers: int) -> None:
        self._tables, self._server, self._workers = tables, server, workers
        self._replies: dict[str, asyncio.Queue[Reply]] = {}
        self._unanswered: list[str] = []
        self._answering = CoalescedTask(self._answer)
        tables.store.subscribe(CHANNEL, self._hear)

    def close(self) -> None:
        self._answering.stop()
        self._tables.store.unsubscribe(CHANNEL)

    def here(self) -> list[Attendance]:
        """In this process."""
        found = []
        for room in self._tables.occupied():
            game, present = room.table.state.game, room.present
            players = {id: game.players[id] for id in present.players if id in game.players}
            found.append(Attendance(room.table.id, game.name, players, present.gms, present.spectators))
        return found

    async def everywhere(self) -> list[Attendance]:
        """Raises `Unavailable` unless each of this server's workers answers."""
        id = new_id("c")
        replies = self._replies[id] = asyncio.Queue()
        found, missing = self.here(), self._workers - 1
        try:
            await self._tables.store.publish(CHANNEL, msgspec.json.encode(Call(id)))
            await asyncio.sleep(GRACE_SECONDS)
            async with asyncio.timeout(PATIENCE_SECONDS):
                while missing > 0 or not replies.empty():
                    reply = await replies.get()
                    found += reply.tables
                    missing -= reply.server == self._server
        except TimeoutError:
            raise Unavailable("a worker did not say who is connected to it") from None
        finally:
            del self._replies[id]
        return _merged(found)

    def _hear(self, message: bytes | None) -> None:
        match message and msgspec.json.decode(message, type=Call | Reply):
            case Call(id) if id not in self._replies:
                self._unanswered.append(id)
                self._answering.start()
            case Reply(calls) as reply:
                for id in self._replies.keys() & calls:
                    self._replies[id].put_nowait(reply)

    async def _answer(self) -> None:
        calls, self._unanswered = self._unanswered, []
        with suppress(Unavailable):
            reply = Reply(calls, self._server, self.here())
            await self._tables.store.publish(CHANNEL, msgspec.json.encode(reply))


def _merged(parts: list[Attendance]) -> list[Attendance]:
    whole: dict[str, Attendance] = {}
    for part in parts:
        seen = whole.get(part.table, Attendance(part.table, part.name, {}, 0, 0))
        whole[part.table] = Attendance(
            part.table,
            part.name,
            seen.players | part.players,
            seen.gms + part.gms,
            seen.spectators + part.spectators,
        )
    return sorted(whole.values(), key=lambda each: (each.name, each.table))
