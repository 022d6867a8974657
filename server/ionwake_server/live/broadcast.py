"""Sockets that all get the same news, and need only the newest."""

import asyncio
from collections.abc import Iterable

from ionwake_server.live.frame_socket import FrameSocket

SLICE = 256
"""Sockets written to between two turns of the event loop, so that players never wait behind a crowd."""


class Broadcast:
    def __init__(self) -> None:
        self.sockets: dict[FrameSocket, None] = {}
        self._has_news = False
        self._round: asyncio.Task[None] | None = None

    def serve(self, sockets: Iterable[FrameSocket]) -> None:
        """Sends the newest to those that lack it."""
        raise NotImplementedError

    def add(self, socket: FrameSocket) -> None:
        self.sockets[socket] = None
        self.serve((socket,))

    def announce(self) -> None:
        """Whoever has not had the last news yet skips it."""
        if len(self.sockets) <= SLICE:
            self.serve(self.sockets)
        else:
            self._has_news = True
            self._round = self._round or asyncio.create_task(self._go_round())

    async def _go_round(self) -> None:
        while self._has_news:
            self._has_news, sockets = False, list(self.sockets)
            for start in range(0, len(sockets), SLICE):
                self.serve(sockets[start : start + SLICE])
                await asyncio.sleep(0)
        self._round = None
