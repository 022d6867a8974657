"""A data directory's lock, and its record of which store wrote it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Literal

import msgspec
from filelock import FileLock, Timeout

from ionwake_server.host.failure import Failure, InUse
from ionwake_server.host.files import replacing

StoreKind = Literal["redis", "sqlite"]

RECORD = "written-by.json"
SQLITE = "SQLite"
SQLITE_FILE = "tables.sqlite"
REDIS_FILES = ("*.rdb", "*.aof", "appendonlydir")


class Build(msgspec.Struct, frozen=True):
    """The record. Its shape must stay: releases that know only Redis refuse any other `kind` by name."""

    kind: str
    version: tuple[int, int]

    def __str__(self) -> str:
        return f"{self.kind} {self.version[0]}.{self.version[1]}"


@contextmanager
def locked(data_dir: Path) -> Iterator[None]:
    """Makes the directory if need be. Raises `InUse` if another process holds it."""
    with ExitStack() as stack:
        with keeping_data_in(data_dir):
            data_dir.mkdir(0o700, parents=True, exist_ok=True)
            try:
                stack.enter_context(FileLock(data_dir / "ionwake.lock", timeout=0))
            except Timeout:
                raise InUse(
                    f"Another Ionwake is using {data_dir}. Stop it, or use another --data-dir."
                ) from None
        yield


@contextmanager
def keeping_data_in(data_dir: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Failure(f"Cannot keep data in {data_dir}: {error.strerror}.") from error


def written_by(data_dir: Path) -> Build | None:
    record = data_dir / RECORD
    with keeping_data_in(data_dir):
        try:
            return msgspec.json.decode(record.read_bytes(), type=Build) if record.exists() else None
        except (msgspec.DecodeError, UnicodeError) as error:
            raise Failure(f"{record} is damaged. Restore a backup to a new --data-dir.") from error


def record_writer(data_dir: Path, build: Build) -> None:
    with replacing(data_dir / RECORD) as file:
        file.write(msgspec.json.encode(build))


def store_in(data_dir: Path) -> StoreKind | None:
    """None if Ionwake has kept nothing there. An SQLite file that was copied in alone counts."""
    if writer := written_by(data_dir):
        return "sqlite" if writer.kind == SQLITE else "redis"
    return "sqlite" if any(data_dir.glob(f"{SQLITE_FILE}*")) else None


def refuse_foreign_redis_files(data_dir: Path) -> None:
    if any(any(data_dir.glob(pattern)) for pattern in REDIS_FILES):
        raise Failure(f"{data_dir} holds Redis files that Ionwake did not write. Use another --data-dir.")
