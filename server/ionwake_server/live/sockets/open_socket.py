"""An open WebSocket's messages, pings and close. While it is idle, it has no task."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from websockets import protocol
from websockets.frames import CloseCode, Frame, Opcode

from ionwake_server import limits
from ionwake_server.live.sharing.door import door_for

logger = logging.getLogger(__name__)

PING_EVERY = 20
"""Well within the 60 s after which proxies close an idle link."""
PONG_WITHIN = 30
CLOSE_SECONDS = 10

socket_door = door_for(64)
"""For what can happen to a whole crowd's sockets in one instant, such as closing."""


class Listener(Protocol):
    async def hear(self, data: bytes | str) -> None:
        """One message at a time, in the order sent."""

    def end(self) -> None:
        """After the last."""


class OpenSocket(asyncio.Protocol):
    __slots__ = (
        "_connections",
        "_fragments",
        "_inbox",
        "_is_text",
        "_listener",
        "_lost",
        "_parser",
        "_reader",
        "_timer",
        "_transport",
        "closing",
    )

    def __init__(self, transport: asyncio.Transport, connections: set[Any]) -> None:
        """`connections` are those that uvicorn shuts down, and then waits for."""
        self.closing = self._lost = self._is_text = False
        self._transport, self._connections = transport, connections
        self._parser = protocol.Protocol(protocol.SERVER, max_size=limits.FRAME_BYTES)
        self._fragments: bytearray | None = None
        self._inbox: deque[bytes | str] | None = None
        self._listener: Listener | None = None
        self._reader: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(PING_EVERY, self._ping)
        transport.set_protocol(self)
        connections.add(self)

    def listen(self, listener: Listener) -> None:
        self._listener = listener

    def close(self, code: int, last_frame: bytes = b"") -> None:
        """Nothing more is sent or heard. What is queued goes first, if the client reads it in time."""
        if not self.closing:
            self.closing = True
            socket_door().take(partial(self._send_close, code, last_frame))

    def shutdown(self) -> None:
        self.close(CloseCode.SERVICE_RESTART)
        socket_door().take(self._transport.close)

    def retire(self, within: float) -> None:
        """uvicorn calls this, but a WebSocket cannot ask its client to move."""

    def data_received(self, data: bytes) -> None:
        self._parser.receive_data(data)
        frames: list[Any] = self._parser.events_received()
        for frame in frames:
            if self.closing:
                break
            if frame.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT):
                self._receive(frame)
            elif frame.opcode is Opcode.PONG:
                self._after(PING_EVERY, self._ping)
        self._flush()

    def eof_received(self) -> bool:
        self._hang_up_soon()
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self.closing = self._lost = True
        self._timer.cancel()
        if self._reader is None:
            socket_door().take(self._end)

    def is_catching_up(self) -> bool:
        """Whether a ping may still be waiting behind what was sent before it."""
        return False

    def _write(self, data: bytes) -> None:
        self._transport.write(data)

    def _receive(self, frame: Frame) -> None:
        if frame.opcode is not Opcode.CONT:
            self._is_text = frame.opcode is Opcode.TEXT
        data = frame.data
        if self._fragments is not None or not frame.fin:
            data = self._fragments = self._fragments or bytearray()
            data += frame.data
            if not frame.fin:
                return
            self._fragments = None
        try:
            message = str(data, "utf-8") if self._is_text else bytes(data)
        except UnicodeDecodeError:
            self._fail(CloseCode.INVALID_DATA)
            return
        if self._reader is None:
            self._reader = asyncio.create_task(self._read(message))
        elif self._inbox is None:
            self._inbox = deque([message])
            self._transport.pause_reading()
        else:
            self._inbox.append(message)

    async def _read(self, message: bytes | str) -> None:
        assert self._listener
        try:
            await self._listener.hear(message)
            while self._inbox:
                # Other sockets have their turn, however fast this one sends.
                await asyncio.sleep(0)
                await self._listener.hear(self._inbox.popleft())
        except Exception:
            logger.exception("A socket's message failed")
            self._fail(CloseCode.INTERNAL_ERROR)
        finally:
            paused, self._inbox, self._reader = self._inbox is not None, None, None
            if self._lost:
                self._end()
            elif paused and not self._transport.is_closing():
                self._transport.resume_reading()

    def _end(self) -> None:
        listener, self._listener = self._listener, None
        self._connections.discard(self)
        # Its generator refers to it, so it would wait for a full collection.
        self._parser.parser.close()
        if listener:
            listener.end()

    def _flush(self) -> None:
        for data in self._parser.data_to_send():
            if self._transport.is_closing():
                return
            if data == protocol.SEND_EOF:
                self._hang_up_soon()
            else:
                self._write(data)

    def _send_close(self, code: int, last_frame: bytes) -> None:
        if self._parser.state is protocol.OPEN and not self._transport.is_closing():
            self._write(last_frame)
            self._parser.send_close(code)
            self._flush()
            self._after(CLOSE_SECONDS, self._transport.abort)

    def _hang_up_soon(self) -> None:
        self.closing = True
        socket_door().take(self._hang_up)

    def _hang_up(self) -> None:
        if not self._transport.is_closing():
            self._transport.close()
            if self._transport.get_write_buffer_size():
                self._after(CLOSE_SECONDS, self._transport.abort)

    def _fail(self, code: CloseCode, reason: str = "") -> None:
        if self._parser.state is protocol.OPEN:
            self._parser.fail(code, reason)
            self._flush()

    def _ping(self) -> None:
        if not self.closing:
            self._parser.send_ping(b"ionwake")
            self._after(PONG_WITHIN, self._miss_pong)
            self._flush()

    def _miss_pong(self) -> None:
        if self.is_catching_up():
            self._after(PONG_WITHIN, self._miss_pong)
        else:
            self._fail(CloseCode.INTERNAL_ERROR, "keepalive ping timeout")

    def _after(self, seconds: float, act: Callable[[], None]) -> None:
        self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, act)
