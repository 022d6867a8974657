"""The tables in memory: each is loaded when it is first opened, and dropped when it has been idle."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import msgspec

from ionwake_server import metrics
from ionwake_server.access.record import Access
from ionwake_server.errors import ServerOutdated, unknown_key, unknown_table
from ionwake_server.live.feeds.feed import MeterSource
from ionwake_server.live.room import Room
from ionwake_server.live.table import LiveTable
from ionwake_server.settings import Settings
from ionwake_server.shared_jobs import SharedJobs
from ionwake_server.store.opening import open_table_store

SWEEP_EVERY = 5.0


class Tables:
    def __init__(self, settings: Settings, meter_source: Callable[[str], MeterSource] | None = None) -> None:
        self.store = open_table_store(settings)
        self.on_entry: Callable[[LiveTable], None] = lambda _table: None
        self._idle_seconds = settings.idle_seconds
        self._meter_source = meter_source
        self._rooms: dict[str, Room] = {}
        self._loading: SharedJobs[Room] = SharedJobs()
        self._sweeper = asyncio.create_task(self._sweep())

    async def open(self, table: str, digest: str | None = None) -> Room:
        """The table as the store has it now. A stranger's `digest` is refused before any log is read."""
        room = self._rooms.get(table)
        if room and room.table.lost:
            self._drop(table)
            room = None
        if room is None:
            access, version = await self.read_access(table)
            if digest is not None and digest not in access.grants():
                raise unknown_key()
            load = partial(self._load, table, access, version)
            room = self._rooms.get(table) or await self._loading.run(table, load)
        room.used_at = time.monotonic()
        await room.table.catch_up()
        return room

    def occupied(self) -> list[Room]:
        return [room for room in self._rooms.values() if not room.empty]

    async def close(self) -> None:
        self._sweeper.cancel()
        self._loading.cancel()
        for table, room in list(self._rooms.items()):
            room.table.cancel_reads()
            self._drop(table)
        await self.store.close()

    async def read_access(self, table: str) -> tuple[Access, int]:
        changes = (
            await self.store.changes(table, 0, 0, count=0) if table.isalnum() and len(table) <= 64 else None
        )
        if changes is None or changes.access is None:
            raise unknown_table()
        return msgspec.json.decode(changes.access, type=Access), changes.version

    async def _load(self, id: str, access: Access, version: int) -> Room:
        table = LiveTable(self.store, id, access, version)
        # Such a table is kept too, or each try to open it would fold its log and report it again.
        with suppress(ServerOutdated):
            await table.load()
        table.on_entry = self.on_entry
        room = self._rooms[table.id] = Room(
            table, self.store, self._meter_source and self._meter_source(table.id)
        )
        self.store.subscribe(table.id, room.on_message)
        metrics.TABLES.inc()
        return room

    def _drop(self, table: str) -> None:
        self._rooms.pop(table).close()
        self.store.unsubscribe(table)
        metrics.TABLES.dec()

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(min(SWEEP_EVERY, self._idle_seconds))
            self._drop_idle()

    def _drop_idle(self) -> None:
        idle_since = time.monotonic() - self._idle_seconds
        for table, room in list(self._rooms.items()):
            if room.table.lost or (room.empty and room.used_at < idle_since):
                self._drop(table)
            elif not room.empty:
                room.presence_update.start()
                room.resync.start()  # A writer may have been unable to wake us.
