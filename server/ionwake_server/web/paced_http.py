"""HTTP that begins only a few requests in each turn of the event loop.

Reading a request and routing it take about half a millisecond, so a crowd that asks at once would hold every
command up. This uses uvicorn's internals, which is why its version is pinned.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from functools import lru_cache, partial

from uvicorn.protocols.http.h11_impl import H11Protocol

REQUESTS_A_TURN = 8


class _Door:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.waiting: deque[Callable[[], None]] = deque()
        self._loop = loop
        self._entered = 0

    def enter(self) -> bool:
        if self._entered == REQUESTS_A_TURN:
            return False
        if not self._entered:
            self._loop.call_soon(self._next_turn)
        self._entered += 1
        return True

    def _next_turn(self) -> None:
        self._entered = 0
        while self.waiting and self.enter():
            self._loop.call_soon(self.waiting.popleft())


_door_of = lru_cache(maxsize=1)(_Door)


class PacedHttp(H11Protocol):
    def data_received(self, data: bytes) -> None:
        door = _door_of(self.loop)
        if (self.cycle and not self.cycle.response_complete) or door.enter():
            super().data_received(data)
        else:
            self._unset_keepalive_if_required()
            self.flow.pause_reading()
            door.waiting.append(partial(self._begin, data))

    def _begin(self, data: bytes) -> None:
        if not self.transport.is_closing():
            self.flow.resume_reading()
            super().data_received(data)
