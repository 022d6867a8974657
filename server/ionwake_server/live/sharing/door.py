"""Small steps that a crowd asks for all at once, a few in each turn of the event loop."""

import asyncio
from collections import deque
from collections.abc import Callable
from functools import lru_cache


class Door:
    def __init__(self, loop: asyncio.AbstractEventLoop, steps_a_turn: int) -> None:
        self._loop, self._steps_a_turn = loop, steps_a_turn
        self._waiting: deque[Callable[[], None]] = deque()
        self._entered = 0

    def enter(self) -> bool:
        """Whether one more step may be taken in this turn."""
        if self._entered == self._steps_a_turn:
            return False
        if not self._entered:
            self._loop.call_soon(self._next_turn)
        self._entered += 1
        return True

    def take(self, step: Callable[[], None]) -> None:
        """At once if there is room, and always in the order asked."""
        if not self._waiting and self.enter():
            step()
        else:
            self._waiting.append(step)

    def _next_turn(self) -> None:
        self._entered = 0
        while self._waiting and self.enter():
            self._waiting.popleft()()


def door_for(steps_a_turn: int) -> Callable[[], Door]:
    """Gives the running loop's one door of this kind."""
    door_of = lru_cache(maxsize=1)(lambda loop: Door(loop, steps_a_turn))
    return lambda: door_of(asyncio.get_running_loop())
