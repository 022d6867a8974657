"""Whole tables in SQLite, through a connection of their own. No transaction lasts, so play goes on."""

import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import AnyStr, Concatenate, ParamSpec, TypeVar

from ionwake_server.store.album import Picture, Upload
from ionwake_server.store.backups import BackupStore, Snapshot
from ionwake_server.store.sqlite import albums, drafts, logs, pointers
from ionwake_server.store.sqlite.database import as_unavailable, connect, transaction
from ionwake_server.store.tables import PAGE, TIMEOUT_SECONDS

Result = TypeVar("Result")
Arguments = ParamSpec("Arguments")

PIECE_BYTES = 256 * 1024
PIECE_ROWS = 1000


@contextmanager
def open_sqlite_backups(file: Path) -> Iterator[BackupStore]:
    try:
        with closing(connect(file, TIMEOUT_SECONDS)) as db:
            yield SqliteBackups(db)
    except sqlite3.Error as error:
        raise as_unavailable(file, error) from error


class SqliteBackups(BackupStore):
    def __init__(self, db: Connection) -> None:
        self._db = db

    def snapshots(self) -> Iterator[Snapshot]:
        return filter(None, map(self.snapshot, logs.table_ids(self._db)))

    def glances(self) -> Iterator[Snapshot]:
        return iter(logs.glances(self._db))

    def snapshot(self, table: str) -> Snapshot | None:
        with transaction(self._db, writing=False):
            return logs.snapshot(self._db, table)

    def entries(self, snapshot: Snapshot) -> Iterator[bytes]:
        return self.entries_after(snapshot, 0)

    def entries_after(self, snapshot: Snapshot, seq: int) -> Iterator[bytes]:
        while page := logs.entries(self._db, snapshot.table, seq + 1, snapshot.length, PAGE):
            yield from page
            seq += len(page)

    def uploads(self, table: str) -> list[Upload]:
        return albums.album(self._db, table).uploads

    def picture(self, table: str, id: str) -> bytes | None:
        return albums.picture(self._db, table, id)

    def put(
        self,
        table: str,
        record: dict[str, str],
        entries: Iterable[bytes],
        uploads: list[Upload],
        pictures: Iterable[Picture],
    ) -> None:
        commands = dict(record)
        access, version = commands.pop("access").encode(), int(commands.pop("version"))
        key, seq = self._write(drafts.begin), 0
        try:
            for picture in pictures:
                self._write(drafts.add_picture, key, picture)
            for piece in _pieces(entries):
                self._write(drafts.add_entries, key, seq, piece)
                seq += len(piece)
            for ids in _pieces(sorted(commands)):
                self._write(drafts.add_commands, key, [(id, int(commands[id])) for id in ids])
            self._write(drafts.finish, key, table, access, version, uploads)
        except BaseException:
            with suppress(sqlite3.Error):
                self._write(drafts.give_up, key)
            raise

    def claim_code(self, code: str, table: str) -> bool:
        return self._write(pointers.claim_code, code, table)

    def _write(
        self,
        work: Callable[Concatenate[Connection, Arguments], Result],
        *args: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Result:
        with transaction(self._db, writing=True):
            began = time.monotonic()
            result = work(self._db, *args, **named)
        # SQLite has no queue for its lock, so a running server gets it only in a pause.
        time.sleep(time.monotonic() - began)
        return result


def _pieces(items: Iterable[AnyStr]) -> Iterator[list[AnyStr]]:
    piece: list[AnyStr] = []
    size = 0
    for item in items:
        piece.append(item)
        size += len(item)
        if size >= PIECE_BYTES or len(piece) == PIECE_ROWS:
            yield piece
            piece, size = [], 0
    if piece:
        yield piece
