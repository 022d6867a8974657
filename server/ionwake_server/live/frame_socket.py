"""A socket that takes ready-made frames and never makes its writer wait."""

import asyncio
import os
import sys
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from itertools import repeat
from typing import Any

import msgspec
from websockets.frames import Frame, Opcode

from ionwake_server import limits, metrics
from ionwake_server.live.sockets.open_socket import OpenSocket, socket_door
from ionwake_server.wire.messages import Goodbye
from ionwake_server.wire.problems import CloseCode

_encode = msgspec.json.Encoder().encode


def frame_of(message: msgspec.Struct) -> bytes:
    payload = _encode(message)
    if len(payload) < 126:
        return b"\x81%c%b" % (len(payload), payload)
    if len(payload) < 1 << 16:
        return b"\x81\x7e" + len(payload).to_bytes(2) + payload
    return Frame(Opcode.TEXT, payload).serialize(mask=False)


@lru_cache(maxsize=8)
def _goodbye(code: CloseCode, message: str) -> bytes:
    return frame_of(Goodbye(code, message))


def put_in_turns(sockets: Iterable["FrameSocket"], frame: bytes) -> None:
    door = socket_door()
    for socket in sockets:
        door.take(partial(socket.put, frame))


class FrameSocket(OpenSocket):
    __slots__ = (
        "_backlog",
        "_descriptor",
        "_meter",
        "_queueing",
        "on_catching_up",
        "patched",
        "patches",
        "seq",
        "stall",
    )

    def __init__(self, transport: asyncio.Transport, connections: set[Any]) -> None:
        super().__init__(transport, connections)
        self.seq = -1
        """Of the view that it has."""
        self.patches = self.patched = False
        """Whether it has asked for patches, and whether that view came as one."""
        self.stall: asyncio.TimerHandle | None = None
        """Set while the client is behind with its reading."""
        self.on_catching_up: Callable[[FrameSocket], None] | None = None
        self._backlog = 0
        self._meter = b""
        plain = not transport.get_extra_info("sslcontext") and sys.platform != "win32"
        self._descriptor: int = transport.get_extra_info("socket").fileno() if plain else -1
        self._queueing = True
        """The transport may hold bytes that must go first."""

    def put(self, frame: bytes) -> None:
        if self.closing:
            return
        if self._queueing:
            self._put_behind(frame)
            return
        # Nothing is queued, so the transport's bookkeeping can be skipped. The descriptor is this socket's
        # until `connection_lost`. The transport gets what the kernel does not take, and so meets any error.
        try:
            sent = os.write(self._descriptor, frame)
        except OSError:
            sent = 0
        if sent < len(frame):
            self._write(frame[sent:])

    @staticmethod
    def put_to_each(sockets: Iterable["FrameSocket"], frame: bytes) -> None:
        """As `put`. Python runs slowly between system calls, so none runs between these."""
        direct: list[FrameSocket] = []
        for socket in sockets:
            if socket.closing or socket._queueing:
                socket.put(frame)
            else:
                direct.append(socket)
        writes = map(os.write, [socket._descriptor for socket in direct], repeat(frame))
        sent: list[int] = []
        while len(sent) < len(direct):
            try:
                sent.extend(writes)
            except OSError:
                sent.append(0)
        if sum(sent) < len(direct) * len(frame):
            for socket, taken in zip(direct, sent, strict=True):
                if taken < len(frame):
                    socket._write(frame[taken:])

    def put_meter(self, frame: bytes) -> None:
        if frame is not self._meter:
            self._meter = frame
            self.put(frame)

    def hang_up(self, code: CloseCode, message: str) -> None:
        self.close(code, _goodbye(code, message))

    def is_catching_up(self) -> bool:
        return self.stall is not None

    def pause_writing(self) -> None:
        self._backlog = 0
        self._watch_progress(None)

    def resume_writing(self) -> None:
        waiting = self.on_catching_up
        self._end_stall()
        if waiting:
            waiting(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._end_stall()
        super().connection_lost(exc)

    def _put_behind(self, frame: bytes) -> None:
        if self._descriptor < 0 or self._transport.is_closing() or self._transport.get_write_buffer_size():
            self._write(frame)
        else:
            self._queueing = False
            self.put(frame)

    def _write(self, data: bytes) -> None:
        self._queueing = True
        if self._transport.is_closing():
            return
        # The view that began the stall does not count, however large it is.
        if self.stall:
            self._backlog += len(data)
        if self.stall and self._backlog > limits.BACKLOG_BYTES:
            self._drop()
        else:
            self._transport.write(data)

    def _watch_progress(self, unread_before: int | None) -> None:
        unread = self._transport.get_write_buffer_size() - self._backlog
        if unread == unread_before:
            self._drop()
        else:
            loop = asyncio.get_running_loop()
            self.stall = loop.call_later(limits.STALL_SECONDS, self._watch_progress, unread)

    def _end_stall(self) -> None:
        if self.stall:
            self.stall.cancel()
        self.stall = self.on_catching_up = None

    def _drop(self) -> None:
        metrics.SLOW_READERS.inc()
        self.closing = True
        self._transport.abort()
