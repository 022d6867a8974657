"""Codes and intents: names that lead to a table, for good or for a while."""

import time
from sqlite3 import Connection
from typing import Literal

Kind = Literal["code", "intent"]


def table_of(db: Connection, kind: Kind, name: str) -> str | None:
    row = db.execute(
        "SELECT id FROM pointers WHERE kind = ? AND name = ? AND (expires IS NULL OR expires > ?)",
        (kind, name, time.time()),
    ).fetchone()
    return row[0] if row else None


def reserve(db: Connection, kind: Kind, name: str, table: str, seconds: int | None) -> bool:
    if table_of(db, kind, name):
        return False
    expires = time.time() + seconds if seconds else None
    db.execute("INSERT OR REPLACE INTO pointers VALUES (?, ?, ?, ?)", (kind, name, table, expires))
    return True


def release_code(db: Connection, code: str, table: str, after_seconds: int) -> None:
    if table_of(db, "code", code) != table:
        return
    if after_seconds:
        expires = time.time() + after_seconds
        db.execute("UPDATE pointers SET expires = ? WHERE kind = 'code' AND name = ?", (expires, code))
    else:
        db.execute("DELETE FROM pointers WHERE kind = 'code' AND name = ?", (code,))


def claim_code(db: Connection, code: str, table: str) -> bool:
    release_code(db, code, table, 0)
    return reserve(db, "code", code, table, None)
