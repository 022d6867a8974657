"""The load generator's sockets.

A WebSocket library would spend more on reading a message than these servers spend on sending it, and the
benchmark would time the generator. This one only finds each frame's bounds and its seq.
"""

import asyncio
import http.client
import re
import time
from collections.abc import Callable
from typing import Any, NamedTuple, cast

import msgspec

HOST = "127.0.0.1"
PATIENCE = 120
TEXT, BINARY, CLOSE, PING, PONG = 1, 2, 8, 9, 10
SEQ_WITHIN = 128
"""A view has its seq in this many bytes from its start."""


class Dialect(NamedTuple):
    """One socket's side of a server's protocol."""

    path: str
    seq: re.Pattern[bytes]
    greeting: bytes | None = None
    reply: Callable[[bytes], bytes | None] = lambda message: None
    """The answer to a message that is not a view."""
    opcode: int = TEXT


class Audience:
    """Sockets that wait together for each view."""

    def __init__(self) -> None:
        self.sockets: list[Socket] = []
        self.bytes_received = 0
        self._wanted = self._missing = 0
        self._complete: asyncio.Future[float] | None = None

    def expect(self, seq: int) -> asyncio.Future[float]:
        """When the last of them got exactly this view. Ask before sending the command."""
        self._wanted, self._missing = seq, len(self.sockets)
        self._complete = asyncio.get_running_loop().create_future()
        return self._complete

    def saw(self, seq: int) -> None:
        if seq == self._wanted:
            self._missing -= 1
            if not self._missing and self._complete:
                self._complete.set_result(time.perf_counter())

    def fail(self, reason: str) -> None:
        if self._complete and not self._complete.done():
            self._complete.set_exception(ConnectionError(reason))

    def close(self) -> None:
        for socket in self.sockets:
            socket.transport.abort()


class Socket(asyncio.Protocol):
    transport: asyncio.Transport

    def __init__(self, dialect: Dialect, audience: Audience) -> None:
        self.seq = 0
        self.kept: list[bytes] | None = None
        """Set this to a list to have the views added to it."""
        self.first_view: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()
        self._dialect, self._audience = dialect, audience
        self._upgraded = False
        self._rest = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.transport.write(
            f"GET {self._dialect.path} HTTP/1.1\r\nHost: {HOST}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
        )

    def connection_lost(self, exc: Exception | None) -> None:
        self._fail("The server closed a socket.")

    def send(self, message: bytes, opcode: int | None = None) -> None:
        size = len(message)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        # A mask of zeros leaves the message as it is.
        self.transport.write(bytes([0x80 | (opcode or self._dialect.opcode)]) + length + bytes(4) + message)

    def data_received(self, data: bytes) -> None:
        self._audience.bytes_received += len(data)
        data = self._rest + data
        at = 0 if self._upgraded else self._upgrade(data)
        while self._upgraded and at + 2 <= len(data):
            start, size = at + 2, data[at + 1]
            if size > 125:
                start += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : start])
            end = start + size
            if end > len(data):
                break
            if found := self._dialect.seq.search(data, start, min(end, start + SEQ_WITHIN)):
                self.seq = int(found[1])
                self._audience.saw(self.seq)
                if not self.first_view.done():
                    self.first_view.set_result(data[start:end])
                elif self.kept is not None:
                    self.kept.append(data[start:end])
            else:
                self._hear(data[at] & 0x0F, data[start:end])
            at = end
        self._rest = data[at:]

    def _upgrade(self, data: bytes) -> int:
        head, blank_line, _ = data.partition(b"\r\n\r\n")
        if not blank_line:
            return 0
        if not head.startswith(b"HTTP/1.1 101"):
            self._fail(f"The server refused a socket: {head!r}")
        self._upgraded = True
        if self._dialect.greeting:
            self.send(self._dialect.greeting)
        return len(head) + len(blank_line)

    def _hear(self, opcode: int, message: bytes) -> None:
        if opcode == PING:
            self.send(message, PONG)
        elif opcode == CLOSE or message.startswith(b'{"type":"refused"'):
            self._fail(f"The server said {message!r}")
        elif reply := self._dialect.reply(message):
            self.send(reply)

    def _fail(self, reason: str) -> None:
        self._audience.fail(reason)
        if not self.first_view.done():
            self.first_view.set_exception(ConnectionError(reason))


async def connect(port: int, dialect: Dialect, audience: Audience) -> Socket:
    """Returns once the socket has its first view."""
    loop = asyncio.get_running_loop()
    _, socket = await loop.create_connection(lambda: Socket(dialect, audience), HOST, port)
    async with asyncio.timeout(PATIENCE):
        await socket.first_view
    audience.sockets.append(socket)
    return socket


async def request(port: int, path: str, body: object = None, key: str = "") -> Any:
    return msgspec.json.decode(await fetch(port, path, body, key))


async def fetch(port: int, path: str, body: object = None, key: str = "") -> bytes:
    """A POST if there is a body."""

    def exchange() -> bytes:
        link = http.client.HTTPConnection(HOST, port, timeout=5 * PATIENCE)
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {key}"} if key else {})
        content = body if body is None or isinstance(body, bytes) else msgspec.json.encode(body)
        try:
            link.request("GET" if body is None else "POST", path, content, headers)
            response = link.getresponse()
            answer = response.read()
        finally:
            link.close()
        if response.status >= 300:
            raise ConnectionError(f"{path} answered {response.status}: {answer!r}")
        return answer

    return await asyncio.to_thread(exchange)
