"""A table's log and record. Here and in the modules beside it, the caller holds a transaction."""

from contextlib import closing
from sqlite3 import Connection
from typing import NamedTuple

from ionwake_server.store.backups import Snapshot
from ionwake_server.store.tables import PAGE_BYTES, PROOF_BYTES, Changes


class Head(NamedTuple):
    key: int
    length: int
    version: int
    first_seq: int | None


def head(db: Connection, table: str, command: str = "") -> Head | None:
    row = db.execute(
        """SELECT key, (SELECT ifnull(max(seq), 0) FROM entries WHERE key = tables.key), version,
            (SELECT seq FROM commands WHERE key = tables.key AND command = ?)
        FROM tables WHERE id = ?""",
        (command, table),
    ).fetchone()
    return Head(*row) if row else None


def changes(db: Connection, table: str, seq: int, version: int, command: str, count: int) -> Changes | None:
    if not (now := head(db, table, command)):
        return None
    access = _access(db, now.key) if version != now.version else None
    page = entries(db, table, seq, now.length, count, known=seq) if count else []
    return Changes(now.length, now.version, access, now.first_seq, page)


def entries(db: Connection, table: str, first: int, last: int, count: int, known: int = 0) -> list[bytes]:
    """A page. Of the entry at `known`, it has only the start."""
    rows = db.execute(
        """SELECT seq, entry FROM entries JOIN tables USING (key)
        WHERE id = ? AND seq BETWEEN ? AND ? ORDER BY seq LIMIT ?""",
        (table, first, last, count),
    )
    page, size = [], 0
    with closing(rows):
        for seq, entry in rows:
            page.append(entry[:PROOF_BYTES] if seq == known else entry)
            if (size := size + len(page[-1])) >= PAGE_BYTES:
                break
    return page


def commit(
    db: Connection, table: str, seq: int, version: int, command: str, entry: bytes, access: bytes
) -> bool:
    now = head(db, table, command)
    if not now or (now.length, now.version, now.first_seq) != (seq, version, None):
        return False
    if entry:
        db.execute("INSERT INTO entries VALUES (?, ?, ?)", (now.key, seq + 1, entry))
        if command:
            db.execute("INSERT INTO commands VALUES (?, ?, ?)", (now.key, command, seq + 1))
    if access:
        db.execute("UPDATE tables SET access = ?, version = ? WHERE key = ?", (access, version + 1, now.key))
    return True


def delete(db: Connection, table: str) -> None:
    """Its rows are left for `sweeping`."""
    db.execute("UPDATE tables SET id = NULL, access = NULL WHERE id = ?", (table,))


def table_ids(db: Connection) -> list[str]:
    return [id for (id,) in db.execute("SELECT id FROM tables WHERE id NOT NULL ORDER BY id")]


def glances(db: Connection) -> list[Snapshot]:
    rows = db.execute(
        """SELECT id, (SELECT ifnull(max(seq), 0) FROM entries WHERE key = tables.key), access
        FROM tables WHERE id NOT NULL ORDER BY id"""
    )
    return [Snapshot(id, length, {"access": access.decode(errors="replace")}) for id, length, access in rows]


def snapshot(db: Connection, table: str) -> Snapshot | None:
    if not (now := head(db, table)):
        return None
    record = {"access": _access(db, now.key).decode(), "version": str(now.version)}
    commands = db.execute("SELECT command, CAST(seq AS TEXT) FROM commands WHERE key = ?", (now.key,))
    return Snapshot(table, now.length, record | dict(commands))


def _access(db: Connection, key: int) -> bytes:
    [(access,)] = db.execute("SELECT access FROM tables WHERE key = ?", (key,))
    return bytes(access)
