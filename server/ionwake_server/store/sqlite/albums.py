"""A table's pictures."""

from collections.abc import Collection
from sqlite3 import Connection

import msgspec

from ionwake_server.store.album import Album, Picture, decode_uploads
from ionwake_server.store.sqlite.logs import head


def picture(db: Connection, table: str, id: str) -> bytes | None:
    row = db.execute(
        "SELECT data FROM pictures JOIN tables USING (key) WHERE tables.id = ? AND pictures.id = ?",
        (table, id),
    ).fetchone()
    return row[0] if row else None


def album(db: Connection, table: str) -> Album:
    version, uploads = db.execute(
        "SELECT albums.version, uploads FROM albums JOIN tables USING (key) WHERE id = ?", (table,)
    ).fetchone() or (0, None)
    return Album(version, decode_uploads(uploads))


def commit(
    db: Connection, table: str, new: Album, add: Picture | None, drop: Collection[str], seq: int
) -> bool:
    now = head(db, table)
    if not now or (drop and now.length != seq):
        return False
    (version,) = db.execute("SELECT version FROM albums WHERE key = ?", (now.key,)).fetchone() or (0,)
    if version != new.version:
        return False
    if add:
        db.execute("INSERT OR REPLACE INTO pictures VALUES (?, ?, ?)", (now.key, *add))
    db.executemany("DELETE FROM pictures WHERE key = ? AND id = ?", [(now.key, id) for id in drop])
    uploads = msgspec.json.encode(new.uploads)
    db.execute("INSERT OR REPLACE INTO albums VALUES (?, ?, ?)", (now.key, version + 1, uploads))
    return True
