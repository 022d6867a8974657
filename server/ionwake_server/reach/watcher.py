"""One worker's view of the station."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from starlette.requests import HTTPConnection

from ionwake_server import clock
from ionwake_server.reach.station import Station
from ionwake_server.wire.reach import Reach

T = TypeVar("T")

POLL_SECONDS = 1.0
LOOPBACK = ("127.", "::1", "::ffff:127.")
STATION_GONE = (OSError, EOFError)
"""The first process was killed, so this one is about to stop too, even if it is only starting."""


class ReachWatcher:
    def __init__(self, station: Station) -> None:
        self.current = Reach(
            loopback_only=False, addresses=(), lan_url=None, public_url=None, visited_at=None
        )
        with suppress(*STATION_GONE):
            self.current = station.reach()
        self.listeners: list[Callable[[], None]] = []
        """Each is called after `current` has changed."""
        self._station = station
        self._visited_at: int | None = None
        self._asking = asyncio.Lock()

    async def ask(self, action: Callable[[Station], T]) -> T:
        """Call the station off the event loop. `current` then shows what came of it."""
        result = await asyncio.to_thread(action, self._station)
        await self.refresh()
        return result

    async def refresh(self) -> None:
        async with self._asking:
            reach = await asyncio.to_thread(self._station.reach, self._visited_at)
        if reach != self.current:
            self.current = reach
            for listener in self.listeners:
                listener()

    def note_visit(self, connection: HTTPConnection) -> None:
        """One request from another device shows that no firewall is in the way."""
        ours = (connection.scope.get("server") or ("",))[0]
        if connection.client and connection.client.host != ours and not ours.startswith(LOOPBACK):
            self._visited_at = clock.now()


@asynccontextmanager
async def watch(station: Station) -> AsyncIterator[ReachWatcher]:
    watcher = ReachWatcher(station)

    async def poll() -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            with suppress(*STATION_GONE):
                await watcher.refresh()

    polling = asyncio.create_task(poll())
    try:
        yield watcher
    finally:
        polling.cancel()
