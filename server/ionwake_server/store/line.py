"""Waiting for a turn at the store."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from ionwake_server.store.errors import Unavailable


class Line:
    """Lets a few jobs use the store at once. If it fails one, those in line fail without waiting for it."""

    def __init__(self, at_once: int) -> None:
        self._places = asyncio.Semaphore(at_once)
        self._failures = 0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        failures = self._failures
        async with self._places:
            if self._failures > failures:
                raise Unavailable("the store is away")
            try:
                yield
            except Unavailable:
                self._failures += 1
                raise
