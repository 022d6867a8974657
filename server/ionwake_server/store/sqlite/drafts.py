"""A table that is being written. It takes many short transactions, so that no other table waits long."""

import time
from collections.abc import Sequence
from sqlite3 import Connection

import msgspec

from ionwake_server.store.album import Picture, Upload
from ionwake_server.store.errors import Unavailable
from ionwake_server.store.sqlite.logs import head

DRAFT_SECONDS = 600
"""After this long without a write, its writer is taken to have died."""


def begin(db: Connection) -> int:
    key = db.execute("INSERT INTO tables (draft_until) VALUES (?)", (time.time() + DRAFT_SECONDS,)).lastrowid
    assert key
    return key


def add_entries(db: Connection, key: int, after: int, entries: Sequence[bytes]) -> None:
    _renew(db, key)
    db.executemany(
        "INSERT INTO entries VALUES (?, ?, ?)", [(key, *each) for each in enumerate(entries, after + 1)]
    )


def add_commands(db: Connection, key: int, commands: Sequence[tuple[str, int]]) -> None:
    _renew(db, key)
    db.executemany("INSERT INTO commands VALUES (?, ?, ?)", [(key, *each) for each in commands])


def add_picture(db: Connection, key: int, picture: Picture) -> None:
    _renew(db, key)
    db.execute("INSERT INTO pictures VALUES (?, ?, ?)", (key, *picture))


def finish(db: Connection, key: int, table: str, access: bytes, version: int, uploads: list[Upload]) -> bool:
    """False, and the draft is given up, if there is such a table already."""
    _renew(db, key)
    if head(db, table):
        give_up(db, key)
        return False
    if uploads:
        db.execute("INSERT INTO albums VALUES (?, 1, ?)", (key, msgspec.json.encode(uploads)))
    db.execute(
        "UPDATE tables SET id = ?, access = ?, version = ?, draft_until = NULL WHERE key = ?",
        (table, access, version, key),
    )
    return True


def give_up(db: Connection, key: int) -> None:
    db.execute("UPDATE tables SET draft_until = NULL WHERE key = ?", (key,))


def _renew(db: Connection, key: int) -> None:
    until = time.time() + DRAFT_SECONDS
    renewed = db.execute(
        "UPDATE tables SET draft_until = ? WHERE key = ? AND draft_until NOT NULL", (until, key)
    )
    if not renewed.rowcount:
        raise Unavailable("part of the new table was lost")
