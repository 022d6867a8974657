-- Everything of a table hangs on its `key`, and it exists only while it has an `id`. So one small write
-- makes or deletes a table of any size, and its rows are written before, or removed after, a few at a time.
CREATE TABLE tables (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT UNIQUE,
  version INTEGER NOT NULL DEFAULT 0,
  access BLOB,
  -- Set while the table is being written. With neither this nor an id, its rows are rubbish.
  draft_until REAL
);

CREATE TABLE entries (key INTEGER NOT NULL, seq INTEGER NOT NULL, entry BLOB NOT NULL, PRIMARY KEY (key, seq));

CREATE TABLE commands (
  key INTEGER NOT NULL, command TEXT NOT NULL, seq INTEGER NOT NULL, PRIMARY KEY (key, command)
) WITHOUT ROWID;

CREATE TABLE albums (key INTEGER PRIMARY KEY, version INTEGER NOT NULL, uploads BLOB NOT NULL);

CREATE TABLE pictures (key INTEGER NOT NULL, id TEXT NOT NULL, data BLOB NOT NULL, PRIMARY KEY (key, id));

-- Join codes, hand-over codes and intents, each with the id of the table that it leads to.
CREATE TABLE pointers (
  kind TEXT NOT NULL, name TEXT NOT NULL, id TEXT NOT NULL, expires REAL, PRIMARY KEY (kind, name)
) WITHOUT ROWID;

-- One row, which the health check rewrites.
CREATE TABLE probe (key INTEGER PRIMARY KEY, filler BLOB NOT NULL);
