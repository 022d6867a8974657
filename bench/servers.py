"""How to start each server, and how to sit down at one of its tables."""

import asyncio
import re
import secrets
import sys
import tempfile
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import ClassVar, Self, TypeVar

import msgspec

from bench.games import PLAYERS, Step
from bench.processes import PEERS, Process, node, running
from bench.wire import BINARY, PATIENCE, Audience, Dialect, Socket, connect, request

Result = TypeVar("Result")

SPECTATOR = PLAYERS + 1
"""The seat after the GM's and the players'."""
VIEW = re.compile(rb'"type":"(?:view|patch)","seq":(\d+)')
SOCKET_IO = "/socket.io/?EIO=4&transport=websocket"


class Table(ABC):
    """One table on one server. A subclass speaks that server's protocol."""

    name: ClassVar[str]
    program: ClassVar[str]

    def __init__(self, port: int) -> None:
        self.port = port
        self.seated = Audience()
        self.crowd = Audience()

    @classmethod
    def command_line(cls, folder: Path) -> list[str | Path]:
        return [node(), PEERS / cls.program, folder]

    @classmethod
    async def create(cls, port: int) -> Self:
        return cls(port)

    @abstractmethod
    async def dialect(self, seat: int) -> Dialect: ...

    @abstractmethod
    def message(self, step: Step) -> bytes: ...

    @property
    def seq(self) -> int:
        return self.seated.sockets[0].seq

    async def sit(self, seats: int) -> Self:
        """Connects the GM, then the players, then one spectator, as far as `seats` goes."""
        for seat in range(seats):
            await connect(self.port, await self.dialect(seat), self.seated)
        return self

    async def watch(self) -> Socket:
        return await connect(self.port, await self.dialect(SPECTATOR), self.crowd)

    async def play(self, step: Step) -> list[float]:
        """The time at which the last of the seated had the new view, and the same for any crowd."""
        arrivals = [each.expect(self.seq + 1) for each in (self.seated, self.crowd) if each.sockets]
        self.seated.sockets[step.seat].send(self.message(step))
        async with asyncio.timeout(PATIENCE):
            return [await arrival for arrival in arrivals]

    async def play_all(self, steps: Iterable[Step]) -> None:
        for step in steps:
            await self.play(step)

    def close(self) -> None:
        self.seated.close()
        self.crowd.close()


class Ionwake(Table):
    name = "Ionwake"
    patches: ClassVar[bool] = True
    """As its own client asks."""

    def __init__(self, port: int, made: dict[str, str]) -> None:
        super().__init__(port)
        self.made = made
        self.path = f"/api/tables/{made['table']}"
        self.keys = {0: made["token"], SPECTATOR: made["watch_key"]}

    @classmethod
    def command_line(cls, folder: Path) -> list[str | Path]:
        flags: list[str | Path] = ["--no-rate-limit", "--host", "127.0.0.1", "--data-dir", folder, "--port"]
        return [sys.executable, "-m", "ionwake_server", "serve", *flags]

    @classmethod
    async def create(cls, port: int, players: int = PLAYERS) -> Self:
        table = cls(port, await request(port, "/api/tables", {"name": "Benchmark"}))
        for seat in range(1, players + 1):
            await table.join(seat)
        return table

    async def join(self, seat: int) -> str:
        body = {"join_code": self.made["join_code"], "name": f"Player {seat}"}
        joined: dict[str, str] = await request(self.port, "/api/join", body)
        self.keys[seat] = joined["token"]
        return joined["player"]

    async def dialect(self, seat: int) -> Dialect:
        hello = msgspec.json.encode({"type": "hello", "token": self.keys[seat], "patches": self.patches})
        return Dialect(f"{self.path}/socket", VIEW, hello)

    def message(self, step: Step) -> bytes:
        return b'{"type":"command","id":"%s","command":%s}' % (secrets.token_hex(10).encode(), step.command)


def ionwake_in(python: Path) -> type[Ionwake]:
    """The one that another virtual environment's Python runs."""

    class Other(Ionwake):
        name = "other"

        @classmethod
        def command_line(cls, folder: Path) -> list[str | Path]:
            return [python.absolute(), *super().command_line(folder)[1:]]

    return Other


class WholeViews(Ionwake):
    name, patches = "Ionwake, whole views", False


class Counting(Ionwake):
    """No scene runs, and each command only puts the next number in the table's name."""

    name = "Ionwake, counter"

    async def play(self, step: Step) -> list[float]:
        return await super().play(Step(0, b'{"type":"rename_table","name":"%d"}' % self.seq))


class Ws(Table):
    name, program = "ws", "ws.js"

    async def dialect(self, seat: int) -> Dialect:
        return Dialect("/", VIEW)

    def message(self, step: Step) -> bytes:
        return step.command


class WsWithOurPatches(Ws):
    name = "ws, our patches"


class SocketIo(Table):
    name, program = "socket.io", "socket-io.js"

    async def dialect(self, seat: int) -> Dialect:
        return Dialect(SOCKET_IO, VIEW, reply=_by_prefix({b"0": b"40", b"2": b"3"}))

    def message(self, step: Step) -> bytes:
        return b'42["command",%s]' % step.command


class Colyseus(Table):
    name, program = "Colyseus", "colyseus.js"
    SEQ = VIEW
    JOIN_ROOM, ROOM_DATA_BYTES = b"\x0a", b"\x11"

    async def dialect(self, seat: int) -> Dialect:
        place = await request(self.port, "/matchmake/joinOrCreate/table", {})
        path = f"/{place['room']['processId']}/{place['room']['roomId']}?sessionId={place['sessionId']}"
        return Dialect(path, self.SEQ, reply=_by_prefix({self.JOIN_ROOM: self.JOIN_ROOM}), opcode=BINARY)

    def message(self, step: Step) -> bytes:
        return self.ROOM_DATA_BYTES + msgspec.msgpack.encode("command") + step.command


class ColyseusSync(Colyseus):
    name, program = "Colyseus, state sync", "colyseus-sync.js"
    SEQ = re.compile(rb"seq=(\d+);")


class BoardgameIo(Table):
    name, program = "boardgame.io, counter", "boardgame-io.js"
    game = b"count"
    STATE = re.compile(rb'(?:"G":\{"seq":|\["patch","\w+",\d+,)(\d+)')

    def __init__(self, port: int) -> None:
        super().__init__(port)
        self._match = secrets.token_hex(6)

    async def dialect(self, seat: int) -> Dialect:
        sync = self._event("sync", self._match, None if seat == SPECTATOR else str(seat), None, SPECTATOR)
        return Dialect(
            SOCKET_IO, self.STATE, reply=_by_prefix({b"0": b"40/%b," % self.game, b"40": sync, b"2": b"3"})
        )

    def message(self, step: Step) -> bytes:
        move = {"type": "MAKE_MOVE", "payload": {"type": "count", "args": [], "playerID": str(step.seat)}}
        return self._event("update", move, self.seq, self._match, str(step.seat))

    def _event(self, *arguments: object) -> bytes:
        return b"42/%b,%b" % (self.game, msgspec.json.encode(arguments))


class BoardgameIoWithViews(BoardgameIo):
    name, game = "boardgame.io, views", b"whole"


class BoardgameIoWithPatches(BoardgameIo):
    name, game = "boardgame.io, deltaState", b"patched"


def _by_prefix(replies: dict[bytes, bytes]) -> Callable[[bytes], bytes | None]:
    return lambda message: replies.get(message[:1]) or replies.get(message[:2])


@asynccontextmanager
async def fresh(kind: type[Table], views: Iterable[bytes] = ()) -> AsyncIterator[Process]:
    """A new process with no tables. A relay answers each command with the next of `views`."""
    with tempfile.TemporaryDirectory(prefix="ionwake-bench-") as name:
        folder = Path(name)
        (folder / "views.jsonl").write_bytes(b"\n".join(views))
        async with running(kind.command_line(folder)) as process:
            yield process


async def many(count: int, make: Callable[[], Awaitable[Result]]) -> list[Result]:
    """A few at a time, as people arrive, so that no server's accept queue overflows."""
    made: list[Result] = []
    while len(made) < count:
        made += await asyncio.gather(*(make() for _ in range(min(50, count - len(made)))))
    return made
