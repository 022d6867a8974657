"""Tables in SQLite. One thread writes, one reads for commands, and one reads the past and pictures."""

import asyncio
import time
from collections.abc import AsyncIterable, Collection
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from ionwake_server.shared_jobs import SharedJobs
from ionwake_server.store.album import Album, Picture, Upload
from ionwake_server.store.errors import Unavailable
from ionwake_server.store.sqlite import albums, drafts, logs, pointers, sweeping
from ionwake_server.store.sqlite.ballots import MemoryBallots
from ionwake_server.store.sqlite.database import pragma
from ionwake_server.store.sqlite.hooks import SqliteHooks
from ionwake_server.store.sqlite.worker import Worker
from ionwake_server.store.tables import (
    BULK_CALLS,
    DELETED,
    INTENT_SECONDS,
    PAGE,
    Changes,
    Listener,
    TableStore,
)

WATCH_EVERY = 0.2
SWEEP_EVERY = 60.0
PROBE_AFTER = 1.0
PROBE_BYTES = 32 * 1024
"""More than a roll writes."""


class SqliteTables(TableStore):
    def __init__(self, file: Path) -> None:
        self._writer = Worker(file, writing=True)
        self._reader = Worker(file, writing=False)
        self._bulk_reader = Worker(file, writing=False, at_once=BULK_CALLS)
        self._pictures: SharedJobs[bytes | None] = SharedJobs()
        """A crowd asks for a picture at the instant that it is shown."""
        self.hooks = SqliteHooks(self._reader, self._writer, self._tell)
        self._listeners: dict[str, Listener] = {}
        self.ballots: MemoryBallots = MemoryBallots()
        self._can_write = True
        chores = self._watch(), self._watch_writes(), self._keep_sweeping()
        self._chores = [asyncio.create_task(chore) for chore in chores]

    async def ping(self) -> None:
        """Only a write shows that the disk has room. Anyone may ask, so a recent one will do."""
        wrote_at = self._writer.wrote_at
        if wrote_at is None or time.monotonic() > wrote_at + PROBE_AFTER:
            await self._writer.call(_probe)

    def can_write(self, table: str) -> bool:
        return self._can_write

    async def close(self) -> None:
        self._listeners.clear()
        for task in self._chores:
            task.cancel()
        await asyncio.wait(self._chores)
        await self._bulk_reader.close()
        await self._reader.close()
        await self._writer.close()

    def subscribe(self, table: str, listener: Listener) -> None:
        self._listeners[table] = listener
        self._tell(table, None)

    def unsubscribe(self, table: str) -> None:
        del self._listeners[table]
        self.ballots.forget(table)

    async def publish(self, table: str, message: bytes) -> None:
        self._tell(table, message)

    async def changes(
        self, table: str, seq: int, version: int, command: str = "", count: int = PAGE, *, bulk: bool = False
    ) -> Changes | None:
        reader = self._bulk_reader if bulk else self._reader
        return await reader.call(logs.changes, table, seq, version, command, count)

    async def commit(
        self,
        table: str,
        seq: int,
        version: int,
        *,
        command: str = "",
        entry: bytes = b"",
        access: bytes = b"",
    ) -> bool:
        def announce(written: bool) -> None:
            if written:
                self._tell(table, b"%d %d" % (seq + bool(entry), version + bool(access)))

        return await self._writer.call_then(
            lambda db: logs.commit(db, table, seq, version, command, entry, access), announce
        )

    async def create(
        self,
        table: str,
        pages: AsyncIterable[list[bytes]],
        access: bytes,
        pictures: AsyncIterable[Picture] | None = None,
    ) -> None:
        write = self._writer.call
        key, seq, uploads = await write(drafts.begin), 0, []
        try:
            if pictures:
                async for picture in pictures:
                    await write(drafts.add_picture, key, picture)
                    uploads.append(Upload(picture.id, len(picture.data), "gm", at=0))
            async for page in pages:
                await write(drafts.add_entries, key, seq, page)
                seq += len(page)
            if not await write(drafts.finish, key, table, access, 1, uploads):
                raise Unavailable("there is such a table already")
        except Exception:
            with suppress(Unavailable):
                await write(drafts.give_up, key)
                await self._sweep()
            raise

    async def entries(self, table: str, after: int, last: int) -> list[bytes]:
        if page := await self._bulk_reader.call(logs.entries, table, after + 1, last, PAGE):
            return page
        raise Unavailable("the table's log is gone")

    async def delete(self, table: str) -> None:
        self.ballots.forget(table)
        await self._writer.call_then(lambda db: logs.delete(db, table), lambda _: self._tell(table, DELETED))
        with suppress(Unavailable):
            await self._sweep()

    async def picture(self, table: str, id: str) -> bytes | None:
        return await self._pictures.run(
            (table, id), lambda: self._bulk_reader.call(albums.picture, table, id)
        )

    async def album(self, table: str) -> Album:
        return await self._reader.call(albums.album, table)

    async def commit_album(
        self, table: str, album: Album, *, add: Picture | None, drop: Collection[str], seq: int
    ) -> bool:
        return await self._writer.call(albums.commit, table, album, add, drop, seq)

    async def reserve_code(self, code: str, table: str, seconds: int | None = None) -> bool:
        return await self._writer.call(pointers.reserve, "code", code, table, seconds)

    async def release_code(self, code: str, table: str, after_seconds: int = 0) -> None:
        await self._writer.call(pointers.release_code, code, table, after_seconds)

    async def table_of_code(self, code: str) -> str | None:
        return await self._reader.call(pointers.table_of, "code", code)

    async def note_intent(self, intent: str, table: str) -> bool:
        return await self._writer.call(pointers.reserve, "intent", intent, table, INTENT_SECONDS)

    async def table_of_intent(self, intent: str) -> str | None:
        return await self._reader.call(pointers.table_of, "intent", intent)

    def _tell(self, table: str, message: bytes | None) -> None:
        def deliver() -> None:
            if listener := self._listeners.get(table):
                listener(message)

        asyncio.get_running_loop().call_soon(deliver)

    async def _watch(self) -> None:
        """Notices the host's commands. SQLite's `data_version` changes when another connection writes."""
        seen = None
        while True:
            await asyncio.sleep(WATCH_EVERY)
            if not self._listeners:
                continue
            with suppress(Unavailable):
                now = await self._writer.between_transactions(lambda db: pragma(db, "data_version"))
                if now != seen:
                    seen = now
                    for table in self._listeners:
                        self._tell(table, None)

    async def _watch_writes(self) -> None:
        """After a failed write, keeps trying a small one: a picture may not fit where a roll does."""
        while True:
            await asyncio.sleep(WATCH_EVERY)
            if self._can_write == self._writer.failing:
                self._can_write = not self._writer.failing
                for table in self._listeners:
                    self._tell(table, None)
            if self._writer.failing:
                with suppress(Unavailable):
                    await self.ping()

    async def _keep_sweeping(self) -> None:
        while True:
            with suppress(Unavailable):
                await self._writer.call(sweeping.expire)
                await self._sweep()
            await asyncio.sleep(SWEEP_EVERY)

    async def _sweep(self) -> None:
        began = time.monotonic()
        while await self._writer.call(sweeping.step):
            # SQLite has no queue for its lock, so another process gets it only in a pause.
            await asyncio.sleep(time.monotonic() - began)
            began = time.monotonic()
        await self._writer.between_transactions(sweeping.shrink)


def _probe(db: Connection) -> None:
    db.execute("INSERT OR REPLACE INTO probe VALUES (1, randomblob(?))", (PROBE_BYTES,))
