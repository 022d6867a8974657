"""Sockets that all get the same frame, and need only the newest."""

import asyncio
from collections.abc import Callable

from ionwake_server.live.line import Line

SLICE = 256
"""Sockets written to between two turns of the event loop, so that players never wait behind a crowd."""


class Crowd:
    def __init__(self, send: Callable[[Line, bytes], None]) -> None:
        """`send` must pass over a socket that has closed or already has the frame."""
        self._send = send
        self.lines: dict[Line, None] = {}
        self.newest = b""
        self._round: asyncio.Task[None] | None = None

    def add(self, line: Line) -> None:
        self.lines[line] = None
        if self.newest:
            self._send(line, self.newest)

    def show(self, frame: bytes) -> None:
        """Whoever has not had the last frame yet skips it."""
        self.newest = frame
        if len(self.lines) <= SLICE:
            self._serve(list(self.lines))
        elif self._round is None:
            self._round = asyncio.create_task(self._go_round())

    async def _go_round(self) -> None:
        served = None
        while served is not self.newest:
            served, lines = self.newest, list(self.lines)
            for start in range(0, len(lines), SLICE):
                self._serve(lines[start : start + SLICE])
                await asyncio.sleep(0)
        self._round = None

    def _serve(self, lines: list[Line]) -> None:
        newest, send = self.newest, self._send
        for line in lines:
            send(line, newest)
