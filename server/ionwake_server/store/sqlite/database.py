"""The file: making it, checking it and connecting to it. Every call blocks."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path
from sqlite3 import Connection
from urllib.parse import quote

from ionwake_server.store.errors import Damaged, Unavailable

SCHEMA_VERSION = 1
APPLICATION_ID = int.from_bytes(b"Ionw")
LOCK_PATIENCE = 2.0
"""A write may wait this long behind one that waits as long, and still end within the store's timeout."""

PRAGMAS = (
    "synchronous = FULL",
    # On macOS, a plain fsync leaves the write in the drive's cache.
    "fullfsync = ON",
    "checkpoint_fullfsync = ON",
    # Where builds default to ON, deleting a table would first write as many zeros.
    "secure_delete = FAST",
    f"journal_size_limit = {4 << 20}",
)


class NewerSchema(Exception):
    """Holds the file's schema version."""


def connect(file: Path, patience: float = LOCK_PATIENCE) -> Connection:
    """Never creates the file."""
    # Slashes are escaped too, or a Windows share's path would be read as a host.
    address = f"file:{quote(os.fsencode(file), safe='')}?mode=rw"
    db = sqlite3.connect(address, uri=True, timeout=patience, isolation_level=None)
    try:
        for pragma in PRAGMAS:
            db.execute(f"PRAGMA {pragma}").fetchall()
    except sqlite3.Error:
        db.close()
        raise
    return db


@contextmanager
def transaction(db: Connection, *, writing: bool) -> Iterator[None]:
    """What it wrote is on disk when it ends."""
    db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
    try:
        yield
        db.commit()
    finally:
        db.rollback()


def create(file: Path) -> None:
    """Leaves a file that holds anything as it is, and finishes one whose making was cut short."""
    if not file.exists():
        file.touch(0o600)
    with closing(connect(file)) as db:
        if db.execute("SELECT 1 FROM sqlite_master").fetchall():
            return
        db.executescript(
            f"""
            PRAGMA auto_vacuum = INCREMENTAL;
            PRAGMA journal_mode = WAL;
            BEGIN;
            {(files(__package__) / "schema.sql").read_text("utf-8")}
            PRAGMA application_id = {APPLICATION_ID};
            PRAGMA user_version = {SCHEMA_VERSION};
            COMMIT;
            """
        )


def check(file: Path, *, every_page: bool) -> None:
    """Raises `NewerSchema`, `Damaged` or SQLite's own error."""
    # SQLite would take it for a new database, and delete the log beside it.
    if not file.stat().st_size:
        raise Damaged(file, "it is empty")
    with closing(connect(file)) as db:
        if pragma(db, "application_id") != APPLICATION_ID:
            raise Damaged(file, "it is not Ionwake's")
        if (version := pragma(db, "user_version")) > SCHEMA_VERSION:
            raise NewerSchema(version)
        if every_page and db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            raise Damaged(file, "some of its pages cannot be read")


def pragma(db: Connection, name: str) -> int:
    [(value,)] = db.execute(f"PRAGMA {name}")
    return int(value)


def has_code(error: BaseException, *codes: int) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in codes


def as_unavailable(file: Path, error: Exception) -> Unavailable:
    return Damaged(file, error) if is_damage(error) else Unavailable(f"{file}: {error}")


def is_damage(error: Exception) -> bool:
    return has_code(error, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
