"""One socket's visit to a table: the hello, and then one message at a time."""

import asyncio
from contextlib import ExitStack
from weakref import WeakValueDictionary

import msgspec

from ionwake_rules.refusal import Refusal
from ionwake_rules.seats import GM, SPECTATOR
from ionwake_server import limits
from ionwake_server.access.keys import digest
from ionwake_server.decoding import decode
from ionwake_server.errors import STORAGE_UNAVAILABLE, ServerOutdated
from ionwake_server.live.commands import respond
from ionwake_server.live.frame_socket import FrameSocket, frame_of
from ionwake_server.live.room import Room
from ionwake_server.live.sender import Sender
from ionwake_server.rates import MESSAGES
from ionwake_server.reach.news import addresses_told
from ionwake_server.store.errors import Unavailable
from ionwake_server.web.services import Services
from ionwake_server.wire.messages import Hello
from ionwake_server.wire.problems import CloseCode

_HELLO = msgspec.json.Decoder(Hello)
CLOSE_CODES = {
    "invalid": CloseCode.UNKNOWN_TABLE,
    "forbidden": CloseCode.UNKNOWN_KEY,
    "limit": CloseCode.TABLE_FULL,
}
HELLO_EXPECTED = 'The first message must be {"type": "hello", "token": KEY}.'

ARRIVING_AT_ONCE = 16
"""With one key. The rest of a crowd waits, so that no command is behind all their calls to the store."""
_doors: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()


class Session:
    __slots__ = (
        "_address",
        "_addresses",
        "_deadline",
        "_direct",
        "_seated",
        "_services",
        "_socket",
        "_table",
    )

    def __init__(
        self, socket: FrameSocket, services: Services, table: str, address: str, direct: bool
    ) -> None:
        """`direct` is whether it came with no tunnel or proxy between."""
        self._socket, self._services, self._table = socket, services, table
        self._address, self._direct = address, direct
        self._seated: tuple[Room, Sender] | None = None
        self._addresses: ExitStack | None = None
        late = f"{HELLO_EXPECTED} None came within {limits.HELLO_SECONDS} s."
        self._deadline: asyncio.TimerHandle | None = asyncio.get_running_loop().call_later(
            limits.HELLO_SECONDS, socket.hang_up, CloseCode.NO_HELLO, late
        )

    async def hear(self, data: bytes | str) -> None:
        if self._seated:
            throttle, sender = self._services.throttle, self._seated[1]
            if answer := await respond(data, *self._seated, throttle):
                self._socket.put(frame_of(answer))
            # A flood is slowed, not refused.
            throttle.spend(MESSAGES, sender.socket)
            if throttle.enabled and (wait := throttle.wait(MESSAGES, sender.socket)):
                await asyncio.sleep(wait)
        elif self._deadline:
            self._end_deadline()
            await self._greet(data)

    def end(self) -> None:
        self._end_deadline()
        if self._addresses:
            self._addresses.close()
        if self._seated:
            room, sender = self._seated
            room.leave(self._socket, sender)

    def _end_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None

    async def _greet(self, data: bytes | str) -> None:
        try:
            hello = decode(data, _HELLO)
        except Refusal as refusal:
            self._socket.hang_up(CloseCode.BAD_HELLO, f"{HELLO_EXPECTED} {refusal.message}")
            return
        held = digest(hello.token)
        try:
            async with _doors.get(held) or _doors.setdefault(held, asyncio.Semaphore(ARRIVING_AT_ONCE)):
                if not self._socket.closing:
                    await self._sit(hello, held)
        except ServerOutdated as refusal:
            self._socket.hang_up(CloseCode.SERVER_OUTDATED, refusal.message)
        except Refusal as refusal:
            self._socket.hang_up(CLOSE_CODES.get(refusal.code, CloseCode.TRY_LATER), refusal.message)
        except Unavailable:
            self._socket.hang_up(CloseCode.TRY_LATER, STORAGE_UNAVAILABLE)

    async def _sit(self, hello: Hello, held: str) -> None:
        socket, room = self._socket, await self._services.tables.open(self._table, held)
        grant = room.table.require(held)
        delay = max(grant.delay, hello.delay) if grant.seat == SPECTATOR else 0
        state = await room.table.state_before(delay)
        socket.patches = hello.patches
        sender = Sender(held, grant.seat, delay, self._address, id(socket))
        room.seat(socket, sender, state)
        self._seated = room, sender
        if hello.addresses and (grant.seat != SPECTATOR or grant.screen):
            told = addresses_told(self._services.reach, socket, direct=self._direct, gm=grant.seat == GM)
            self._addresses = ExitStack()
            self._addresses.enter_context(told)
