"""Sockets that all get the same frame, and need only the newest."""

import asyncio
from collections.abc import Callable

from ionwake_server.live.frame_socket import FrameSocket

SLICE = 256
"""Sockets written to between two turns of the event loop, so that players never wait behind a crowd."""


class Broadcast:
    def __init__(self, send: Callable[[FrameSocket, bytes], None]) -> None:
        """`send` must pass over a socket that has closed or already has the frame."""
        self._send = send
        self.sockets: dict[FrameSocket, None] = {}
        self.newest = b""
        self._round: asyncio.Task[None] | None = None

    def add(self, socket: FrameSocket) -> None:
        self.sockets[socket] = None
        if self.newest:
            self._send(socket, self.newest)

    def show(self, frame: bytes) -> None:
        """Whoever has not had the last frame yet skips it."""
        self.newest = frame
        if len(self.sockets) <= SLICE:
            self._serve(list(self.sockets))
        elif self._round is None:
            self._round = asyncio.create_task(self._go_round())

    async def _go_round(self) -> None:
        served = None
        while served is not self.newest:
            served, sockets = self.newest, list(self.sockets)
            for start in range(0, len(sockets), SLICE):
                self._serve(sockets[start : start + SLICE])
                await asyncio.sleep(0)
        self._round = None

    def _serve(self, sockets: list[FrameSocket]) -> None:
        newest, send = self.newest, self._send
        for socket in sockets:
            send(socket, newest)
