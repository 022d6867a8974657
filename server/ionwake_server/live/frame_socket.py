"""A socket that takes ready-made frames and never makes its writer wait.

Through ASGI, each message would be framed once for each spectator, and one stuck phone would stall the loop
that sends to all. `handle_connect` hands this socket to the route. It, `forget_handshake` and the `Inbox` use
uvicorn's internals, which is why its version is pinned. docs/performance.md has what the last two save.
"""

import asyncio
import os
import sys
from typing import Any, cast

import msgspec
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Request

from ionwake_server import limits, metrics
from ionwake_server.live.inbox import Inbox
from ionwake_server.wire.messages import Goodbye
from ionwake_server.wire.problems import CloseCode

EXTENSION = "ionwake.frame_socket"
CLOSE_SECONDS = 10


def frame_of(message: msgspec.Struct) -> bytes:
    payload = msgspec.json.encode(message)
    if 126 <= len(payload) < 1 << 16:  # Nearly every view, framed here with one copy fewer.
        return b"\x81\x7e" + len(payload).to_bytes(2) + payload
    return Frame(Opcode.TEXT, payload).serialize(mask=False)


class FrameSocket(WebSocketsSansIOProtocol):
    # In a crowd, each attribute that has to be looked up in a dict is a miss in the processor's cache.
    __slots__ = (
        "_close_deadline",
        "_closing",
        "_descriptor",
        "_meter",
        "_stall",
        "_transport",
        "_view",
        "_view_held",
    )

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.queue = cast(Any, Inbox())
        self._transport = cast(asyncio.Transport, transport)
        self._closing: asyncio.Task[None] | None = None
        self._close_deadline: asyncio.TimerHandle | None = None
        self._stall: asyncio.TimerHandle | None = None
        self._view = self._meter = b""
        self._view_held = False
        plain = not transport.get_extra_info("sslcontext") and sys.platform != "win32"
        self._descriptor: int | None = transport.get_extra_info("socket").fileno() if plain else None

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self._transport.is_closing():
            extension: Any = self
            self.scope["extensions"][EXTENSION] = extension

    def forget_handshake(self) -> None:
        """Once the socket is accepted. Its headers would otherwise stay in memory with it."""
        self.request.headers.clear()
        self.response.headers.clear()
        self.scope["headers"].clear()  # type: ignore[attr-defined]

    def put(self, frame: bytes) -> None:
        """Send a frame that must not be skipped."""
        if self._closing or self._transport.is_closing():
            return
        self._transport.write(frame)
        if self._stall and self._transport.get_write_buffer_size() > limits.BACKLOG_BYTES:
            self._drop()

    def put_view(self, frame: bytes) -> None:
        """Send a view, unless it has this one. While the client is behind, only the newest is kept."""
        transport = self._transport
        if frame is self._view or self._closing or transport.is_closing():
            return
        self._view = frame
        if self._stall:
            self._view_held = True
        elif self._descriptor is None or transport.get_write_buffer_size():
            transport.write(frame)
        else:
            # Nothing is queued and the descriptor is still this socket's, so the transport's bookkeeping
            # can be skipped. It gets what the kernel does not take, and so meets any error itself.
            try:
                sent = os.write(self._descriptor, frame)
            except OSError:
                sent = 0
            if sent < len(frame):
                transport.write(frame[sent:])

    def put_meter(self, frame: bytes) -> None:
        if frame is not self._meter:
            self._meter = frame
            self.put(frame)

    def hang_up(self, code: CloseCode, message: str) -> None:
        self.put(frame_of(Goodbye(code, message)))
        self._closing = self._closing or asyncio.create_task(self._close(code))

    async def finish_hanging_up(self) -> None:
        """Before the route returns, or uvicorn would end the socket without the close code."""
        if self._closing:
            await self._closing

    def pause_writing(self) -> None:
        # uvicorn is not told, or it would hold a close back until the client had caught up.
        self._stall = asyncio.get_running_loop().call_later(limits.STALL_SECONDS, self._drop)

    def resume_writing(self) -> None:
        self._end_stall()
        if self._view_held:
            held, self._view, self._view_held = self._view, b"", False
            self.put_view(held)

    def connection_lost(self, exc: Exception | None) -> None:
        self._end_stall()
        if self._close_deadline:
            self._close_deadline.cancel()
        super().connection_lost(exc)

    async def _close(self, code: CloseCode) -> None:
        if not self._transport.is_closing():
            await self.send({"type": "websocket.close", "code": code})
            # uvicorn's own timer would wait for the client to read what is queued.
            self._close_deadline = asyncio.get_running_loop().call_later(CLOSE_SECONDS, self._transport.abort)

    def _end_stall(self) -> None:
        if self._stall:
            self._stall.cancel()
            self._stall = None

    def _drop(self) -> None:
        metrics.SLOW_READERS.inc()
        self._transport.abort()
