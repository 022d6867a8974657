"""Removing what no table needs, and giving its space back to the disk, a little at a time."""

import time
from sqlite3 import Connection

from ionwake_server.store.sqlite.database import pragma

# What names a row, and how many of them are about a megabyte's work.
STEPS = {"pictures": ("id", 2), "entries": ("seq", 512), "commands": ("command", 4096), "albums": ("key", 1)}
PAGES_A_STEP = 256


def forget_unfinished(db: Connection) -> None:
    """For whoever has just taken the directory: what a killed process was making will never be finished."""
    db.execute("UPDATE tables SET draft_until = NULL WHERE draft_until NOT NULL")
    db.execute(
        "DELETE FROM pointers WHERE kind = 'code' AND id NOT IN (SELECT id FROM tables WHERE id NOT NULL)"
    )


def expire(db: Connection) -> None:
    db.execute("UPDATE tables SET draft_until = NULL WHERE draft_until < ?", (time.time(),))
    db.execute("DELETE FROM pointers WHERE expires < ?", (time.time(),))


def step(db: Connection) -> bool:
    """False if there was nothing left to do."""
    if rubbish := db.execute("SELECT key FROM tables WHERE id IS NULL AND draft_until IS NULL").fetchone():
        _remove_some(db, *rubbish)
        return True
    free = pragma(db, "freelist_count")
    # Python's sqlite3 stops this pragma after its first page, whatever number it is given.
    for _ in range(min(free, PAGES_A_STEP)):
        db.execute("PRAGMA incremental_vacuum(1)").close()
    return pragma(db, "freelist_count") < free


def shrink(db: Connection) -> None:
    """Outside a transaction. The file gets shorter only when its log is written back to it."""
    db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()


def _remove_some(db: Connection, key: int) -> None:
    for rows, (name, count) in STEPS.items():
        some = f"SELECT {name} FROM {rows} WHERE key = :key LIMIT {count}"
        if db.execute(f"DELETE FROM {rows} WHERE key = :key AND {name} IN ({some})", {"key": key}).rowcount:
            return
    db.execute("DELETE FROM tables WHERE key = ?", (key,))
