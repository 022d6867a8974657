"""Getting a data directory's SQLite file ready, or saying why it cannot be used."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from ionwake_server.host.data_directory import (
    SQLITE,
    SQLITE_FILE,
    Build,
    keeping_data_in,
    record_writer,
    refuse_foreign_redis_files,
    store_in,
    written_by,
)
from ionwake_server.host.failure import Failure
from ionwake_server.store.errors import Damaged
from ionwake_server.store.sqlite import database, sweeping


def claim_file(data_dir: Path, *, every_page: bool) -> Path:
    """For the holder of the directory's lock. The file is made only where there has never been one."""
    file = data_dir / SQLITE_FILE
    with _explained(file):
        if recorded := written_by(data_dir):
            _require_present(file)
        else:
            refuse_foreign_redis_files(data_dir)
            if store_in(data_dir):
                _require_present(file)
            database.create(file)
        database.check(file, every_page=every_page)
        if not recorded:
            record_writer(data_dir, Build(SQLITE, sqlite3.sqlite_version_info[:2]))
    # If this cannot be written, the tables may still be readable, and drafts expire by themselves.
    with (
        suppress(sqlite3.Error),
        closing(database.connect(file)) as db,
        database.transaction(db, writing=True),
    ):
        sweeping.forget_unfinished(db)
    return file


def running_file(data_dir: Path) -> Path:
    """The file of whichever process holds the directory."""
    file = data_dir / SQLITE_FILE
    with _explained(file):
        _require_present(file)
        database.check(file, every_page=False)
    return file


def _require_present(file: Path) -> None:
    if not file.exists():
        raise Failure(f"{file} is missing. Put it back, or restore a backup to a new --data-dir.")


@contextmanager
def _explained(file: Path) -> Iterator[None]:
    try:
        with keeping_data_in(file.parent):
            yield
    except database.NewerSchema as error:
        raise Failure(
            f"{file} was written by a newer Ionwake. Its schema is version {error}, "
            f"and this one reads {database.SCHEMA_VERSION}. Upgrade Ionwake."
        ) from None
    except Damaged as error:
        raise Failure(str(error)) from None
    except sqlite3.Error as error:
        if database.is_damage(error):
            raise Failure(str(Damaged(file, error))) from None
        raise Failure(
            f"Cannot open {file}: {error}. Check that the disk has room, and that nothing else is using it."
        ) from None
