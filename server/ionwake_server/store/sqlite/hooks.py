"""Webhooks in SQLite."""

from collections.abc import Callable
from sqlite3 import Connection

from ionwake_server import clock
from ionwake_server.store.hooks import HookStore, StoredHook
from ionwake_server.store.sqlite.logs import head
from ionwake_server.store.sqlite.worker import Worker

# Made with the first hook, and with no new schema version: an earlier release can use the file as before,
# and the trigger deletes a hook with its table there too.
SCHEMA = (
    "CREATE TABLE hooks (key INTEGER PRIMARY KEY, record BLOB NOT NULL, cursor INTEGER)",
    """CREATE TRIGGER hook_goes_with_table AFTER UPDATE OF id ON tables WHEN new.id IS NULL
    BEGIN DELETE FROM hooks WHERE key = new.key; END""",
)


class SqliteHooks(HookStore):
    def __init__(self, reader: Worker, writer: Worker, tell: Callable[[str, bytes], None]) -> None:
        self._reader = reader
        self._writer = writer
        self._tell = tell

    async def read(self, table: str) -> StoredHook | None:
        return await self._reader.call(_read, table)

    async def swap(
        self, table: str, old: bytes | None, new: bytes | None, *, cursor: int | None, news: bool
    ) -> bool:
        def announce(position: bytes | None) -> None:
            if position and news:
                self._tell(table, position)

        return bool(
            await self._writer.call_then(lambda db: _swap(db, table, old, new, cursor, news), announce)
        )

    async def behind(self) -> list[str]:
        return await self._reader.call(_behind)


def _has_hooks(db: Connection) -> bool:
    return bool(db.execute("SELECT 1 FROM sqlite_master WHERE name = 'hooks'").fetchone())


def _read(db: Connection, table: str) -> StoredHook | None:
    if not (_has_hooks(db) and (now := head(db, table))):
        return None
    row = db.execute("SELECT record FROM hooks WHERE key = ?", (now.key,)).fetchone()
    return StoredHook(row[0], now.length, clock.now()) if row else None


def _swap(
    db: Connection, table: str, old: bytes | None, new: bytes | None, cursor: int | None, news: bool
) -> bytes | None:
    """The table's `SEQ VERSION` afterwards, or None if nothing was written."""
    now, stored = head(db, table), _read(db, table)
    if not now or (stored.record if stored else None) not in (old, new):
        return None
    for statement in () if _has_hooks(db) else SCHEMA:
        db.execute(statement)
    if new is None:
        db.execute("DELETE FROM hooks WHERE key = ?", (now.key,))
    else:
        db.execute("INSERT OR REPLACE INTO hooks VALUES (?, ?, ?)", (now.key, new, cursor))
    if news:
        db.execute("UPDATE tables SET version = version + 1 WHERE key = ?", (now.key,))
    return b"%d %d" % (now.length, now.version + news)


def _behind(db: Connection) -> list[str]:
    if not _has_hooks(db):
        return []
    rows = db.execute(
        """SELECT id FROM hooks JOIN tables USING (key)
        WHERE cursor < (SELECT max(seq) FROM entries WHERE key = hooks.key)"""
    )
    return [id for (id,) in rows]
