"""Long work in slices of time. All of it together gets one slice for each turn of the event loop."""

import asyncio
from functools import lru_cache
from time import perf_counter

SLICE_SECONDS = 0.003
REST_SECONDS = 0.015
"""Long enough for a command that waited to go to the store and back."""


class Pace:
    """One for each table, so that tables take turns however many jobs each has."""

    def __init__(self) -> None:
        self._in_line = asyncio.Lock()
        self._slice_ends = 0.0

    def begin(self) -> None:
        """A slice out of turn, for work that is usually short and that a command may be waiting for."""
        self._slice_ends = perf_counter() + SLICE_SECONDS

    async def keep(self) -> None:
        """Returns at once while the slice lasts."""
        if perf_counter() >= self._slice_ends:
            await self._wait(0)

    async def rest(self) -> None:
        """Beside a step that cannot be sliced, so that no command waits for two of them."""
        await self._wait(REST_SECONDS)

    async def _wait(self, seconds: float) -> None:
        async with self._in_line:
            if seconds:
                await asyncio.sleep(seconds)
            async with _line_of_tables(asyncio.get_running_loop()):
                await asyncio.sleep(0)
        self.begin()


@lru_cache(maxsize=1)
def _line_of_tables(_loop: asyncio.AbstractEventLoop) -> asyncio.Lock:
    return asyncio.Lock()
