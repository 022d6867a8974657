"""Every table as one ZIP file: its log, pictures, keys and command ids. docs/storage.md has the layout."""

import re
import time
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Annotated, Final, NamedTuple

import msgspec

from ionwake_events.complaints import complaint_of
from ionwake_events.entry import NewerFormatError, decode_entry
from ionwake_server import limits
from ionwake_server.access.record import Access
from ionwake_server.host.failure import Failure
from ionwake_server.host.files import replacing
from ionwake_server.store.album import Picture, Upload, id_of
from ionwake_server.store.backups import BackupStore

FORMAT: Final = 2
INDEX = "ionwake-backup.json"
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, OSError)
# Well above what a full table needs. A small ZIP file can unpack to any size.
LINE_BYTES = 2 * limits.ENTRY_BYTES
MEMBER_BYTES = 256 * limits.MB

TableId = Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9]{1,64}\Z")]


class Format(msgspec.Struct):
    format: int


class Index(Format):
    tables: dict[TableId, Annotated[int, msgspec.Meta(ge=1)]]
    """The number of entries in each."""
    uploads: dict[TableId, list[Upload]] = {}


class CheckedTable(NamedTuple):
    table: str
    length: int
    join_code: str


class Restored(NamedTuple):
    table: str
    length: int
    present: int | None = None
    """The length of the table that was already there, and was kept."""
    lost_code: bool = False

    def line(self) -> str:
        table, length, present, lost_code = self
        if present is not None:
            return f"Kept {table} as it is here, with {present} entries to the backup's {length}."
        advice = " Another table has its join code, so its GM must change the code." if lost_code else ""
        return f"Restored {table}, with {length} entries.{advice}"


def write_backup(store: BackupStore, path: Path) -> Index:
    with replacing(path) as file:
        return write_archive(store, file)


def write_archive(store: BackupStore, file: IO[bytes]) -> Index:
    index = Index(FORMAT, {}, {})
    with zipfile.ZipFile(file, "w") as archive:
        for snapshot in store.snapshots():
            archive.writestr(_member(f"{snapshot.table}/record.json"), msgspec.json.encode(snapshot.record))
            written = 0
            with archive.open(_member(f"{snapshot.table}/log.jsonl"), "w") as log:
                for entry in store.entries(snapshot):
                    written += 1
                    _require_readable(entry, snapshot.table, written)
                    log.write(entry + b"\n")
            if uploads := _write_pictures(store, snapshot.table, archive):
                index.uploads[snapshot.table] = uploads
            if written < snapshot.length:
                raise Failure(f"Table {snapshot.table} was deleted during the backup. Run it again.")
            index.tables[snapshot.table] = written
        archive.writestr(_member(INDEX), msgspec.json.encode(index))
    return index


def _write_pictures(store: BackupStore, table: str, archive: zipfile.ZipFile) -> list[Upload]:
    """Leaves out a picture that is cleared out meanwhile, and one that was damaged in the store."""
    uploads, written = store.uploads(table), set()
    for id in _ids_of(uploads):
        if (data := store.picture(table, id)) and id_of(data) == id:
            archive.writestr(_member(_picture_name(table, id)), data, zipfile.ZIP_STORED)
            written.add(id)
    return [each for each in uploads if each.picture in written]


def _ids_of(uploads: list[Upload]) -> list[str]:
    return sorted({each.picture for each in uploads})


def _picture_name(table: str, id: str) -> str:
    return f"{table}/pictures/{id}.webp"


def _require_readable(entry: bytes, table: str, seq: int) -> None:
    """A store cannot see damage inside an entry. With one, no table of the backup could be restored."""
    try:
        with suppress(NewerFormatError):
            decode_entry(entry)
    except (msgspec.DecodeError, UnicodeError):
        raise Failure(
            f"Table {table} is damaged at entry {seq}, so no backup was written. "
            f"Run `ionwake delete {table}`, and restore it from an earlier backup."
        ) from None


def _member(name: str) -> zipfile.ZipInfo:
    member = zipfile.ZipInfo(name, time.localtime()[:6])
    member.compress_type = zipfile.ZIP_DEFLATED
    return member


class Backup:
    """A file that has been read through and found whole. Anything less raises `Failure`."""

    def __init__(self, source: Path | IO[bytes]) -> None:
        path = source if isinstance(source, Path) else "That file"
        try:
            self._archive = zipfile.ZipFile(source)
            self._folder = _folder_of(self._archive)
            index = self._read(INDEX)
        except DAMAGE:
            raise Failure(
                f"{path} is not an Ionwake backup, or it is cut off or damaged. "
                "If your browser unpacked it, zip its folder again. "
                "(One table's export is imported in the app.) Nothing was restored."
            ) from None
        try:
            if (version := msgspec.json.decode(index, type=Format).format) > FORMAT:
                raise NewerFormatError(f"It is in format {version}, and this one reads {FORMAT}. Upgrade it.")
            self._index = msgspec.json.decode(index, type=Index)
            self.tables = [self._check(table, length) for table, length in self._index.tables.items()]
        except NewerFormatError as error:
            raise Failure(f"{path} comes from a newer Ionwake. {error} Nothing was restored.") from None
        except msgspec.ValidationError as error:
            fault = complaint_of(error).sentence("record")
            raise Failure(f"{path} is damaged. {fault} Nothing was restored.") from None
        except DAMAGE as error:
            raise Failure(f"{path} is damaged: {error}. Nothing was restored.") from None

    def restore(self, store: BackupStore) -> Iterator[Restored]:
        """A table that is already there is never overwritten."""
        for table, length, join_code in self.tables:
            if present := store.snapshot(table):
                yield Restored(table, length, present.length)
                continue
            has_code = store.claim_code(join_code, table)
            uploads = self._index.uploads.get(table, [])
            store.put(table, self._record(table), self._entries(table), uploads, self._pictures(table))
            yield Restored(table, length, lost_code=not has_code)

    def _check(self, table: str, length: int) -> CheckedTable:
        record = self._record(table)
        numbers = (record[name] for name in {"version", *record} - {"access"})
        if not all(re.fullmatch(r"[1-9][0-9]{0,12}", number) for number in numbers):
            raise ValueError(f"the record of table {table} has a bad number")
        seq = 0
        for seq, stored in enumerate(self._entries(table), 1):
            if decode_entry(stored).seq != seq:
                raise ValueError(f"table {table} lacks entry {seq}")
        if seq != length:
            raise ValueError(f"table {table} has {seq} of its {length} entries")
        for id, data in self._pictures(table):
            if id_of(data) != id:
                raise ValueError(f"picture {id} of table {table} was changed")
        return CheckedTable(table, length, msgspec.json.decode(record["access"], type=Access).join_code)

    def _record(self, table: str) -> dict[str, str]:
        return msgspec.json.decode(self._read(f"{table}/record.json"), type=dict[str, str])

    def _pictures(self, table: str) -> Iterator[Picture]:
        for id in _ids_of(self._index.uploads.get(table, [])):
            yield Picture(id, self._read(_picture_name(table, id)))

    def _entries(self, table: str) -> Iterator[bytes]:
        with self._archive.open(f"{self._folder}{table}/log.jsonl") as log:
            while line := log.readline(LINE_BYTES):
                if len(line) == LINE_BYTES:
                    raise ValueError(f"an entry of table {table} is too large")
                if entry := line.rstrip():
                    yield entry

    def _read(self, name: str) -> bytes:
        with self._archive.open(self._folder + name) as member:
            if len(data := member.read(MEMBER_BYTES)) == MEMBER_BYTES:
                raise ValueError(f"its {name} is too large")
        return data


def _folder_of(archive: zipfile.ZipFile) -> str:
    """Safari unpacks a download. Zipped again, the backup is inside a folder."""
    names = archive.namelist()
    if INDEX in names:
        return ""
    folders = [name.removesuffix(INDEX) for name in names if name.endswith(f"/{INDEX}")]
    if len(folders) > 1:
        raise Failure(
            f"That holds {len(folders)} backups. Zip each one's folder alone. Nothing was restored."
        )
    return "".join(folders)
