"""A socket that takes ready-made frames and never makes its writer wait.

This leans on uvicorn's internals, which is why its version is pinned. Through ASGI, each message would be
framed once for each spectator, and one stuck phone would stall the loop that sends to all.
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


def frame_of(message: msgspec.Struct) -> bytes:
    payload = msgspec.json.encode(message)
    if 126 <= len(payload) < 1 << 16:  # Nearly every view, framed here with one copy fewer.
        return b"\x81\x7e" + len(payload).to_bytes(2) + payload
    return Frame(Opcode.TEXT, payload).serialize(mask=False)


class FrameSocket(WebSocketsSansIOProtocol):
    # In a crowd, each attribute that has to be looked up in a dict is a miss in the processor's cache.
    __slots__ = ("_descriptor", "_meter", "_stall", "_view", "_view_held", "close_sent", "transport")

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.queue = cast(Any, Inbox())
        self._stall: asyncio.TimerHandle | None = None
        self._view = self._meter = b""
        self._view_held = False
        plain = self.scheme == "ws" and sys.platform != "win32"
        self._descriptor: int | None = transport.get_extra_info("socket").fileno() if plain else None

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            extension: Any = self
            self.scope["extensions"][EXTENSION] = extension

    def forget_handshake(self) -> None:
        """Once the socket is accepted. Its headers would otherwise stay in memory with it."""
        self.request.headers.clear()
        self.response.headers.clear()
        self.scope["headers"].clear()  # type: ignore[attr-defined]

    def put(self, frame: bytes) -> None:
        """Send a frame that must not be skipped."""
        if self.close_sent or self.transport.is_closing():
            return
        self.transport.write(frame)
        if self._stall and self.transport.get_write_buffer_size() > limits.BACKLOG_BYTES:
            self._drop()

    def put_view(self, frame: bytes) -> None:
        """Send a view, unless it has this one. While the client is behind, only the newest is kept."""
        transport = self.transport
        if frame is self._view or self.close_sent or transport.is_closing():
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
        if self.close_sent or self.transport.is_closing():
            return
        self.conn.send_close(code)
        self.put(b"".join(self.conn.data_to_send()))
        self.close_sent = True
        self.close_timer = self.loop.call_later(self.close_timeout, self.transport.abort)
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code})
        # The client's answer to our close must be read, or the socket lingers until the timer.
        self.read_paused = False
        self.transport.resume_reading()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stall = self.loop.call_later(limits.STALL_SECONDS, self._drop)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._end_stall()
        if self._view_held:
            held, self._view, self._view_held = self._view, b"", False
            self.put_view(held)

    def connection_lost(self, exc: Exception | None) -> None:
        self._end_stall()
        super().connection_lost(exc)

    def _end_stall(self) -> None:
        if self._stall:
            self._stall.cancel()
            self._stall = None

    def _drop(self) -> None:
        metrics.SLOW_READERS.inc()
        self.transport.abort()
