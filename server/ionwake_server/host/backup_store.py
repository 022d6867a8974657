"""Whole tables as Redis holds them, for listing, backing up and restoring."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple, TypeVar

import msgspec

from ionwake_server.host.preflight import Client
from ionwake_server.store.album import Picture, Upload, decode_uploads
from ionwake_server.store.tables import PAGE, album_key, code_key, log_key, record_key

Item = TypeVar("Item")

AT_ONE_INSTANT = "return {redis.call('XLEN', KEYS[1]), redis.call('HGETALL', KEYS[2])}"


class Snapshot(NamedTuple):
    """A log only grows, so its first `length` entries go with this record whenever they are read."""

    table: str
    length: int
    record: dict[str, str]


class BackupStore:
    def __init__(self, client: Client) -> None:
        self._redis: Any = client

    def snapshots(self) -> Iterator[Snapshot]:
        before, after = record_key("*").split("*")
        for key in sorted(set(self._redis.scan_iter(record_key("*"), count=1000))):
            if snapshot := self.snapshot(key.decode().removeprefix(before).removesuffix(after)):
                yield snapshot

    def snapshot(self, table: str) -> Snapshot | None:
        length, flat = self._redis.eval(AT_ONE_INSTANT, 2, log_key(table), record_key(table))
        record = {name.decode(): value.decode() for name, value in zip(flat[::2], flat[1::2], strict=True)}
        return Snapshot(table, length, record) if "version" in record else None

    def entries(self, snapshot: Snapshot) -> Iterator[bytes]:
        """Stops short if the table is deleted meanwhile."""
        for first in range(1, snapshot.length + 1, PAGE):
            last = min(first + PAGE - 1, snapshot.length)
            for _, fields in self._redis.xrange(log_key(snapshot.table), f"{first}-0", f"{last}-0"):
                yield fields[b"entry"]

    def uploads(self, table: str) -> list[Upload]:
        """Read after a snapshot, they have every picture that its log uses."""
        return decode_uploads(self._redis.hget(album_key(table), "uploads"))

    def picture(self, table: str, id: str) -> bytes | None:
        data: bytes | None = self._redis.hget(album_key(table), id)
        return data

    def put(
        self,
        table: str,
        record: dict[str, str],
        entries: Iterable[bytes],
        uploads: list[Upload],
        pictures: Iterable[Picture],
    ) -> None:
        """For a table that does not exist. It does once it has a version, so that is written last."""
        log, fields = log_key(table), dict(record)
        version = fields.pop("version")
        self._redis.unlink(log, record_key(table), album_key(table))
        for id, data in pictures:
            self._redis.hset(album_key(table), id, data)
        if uploads:
            self._redis.hset(
                album_key(table), mapping={"uploads": msgspec.json.encode(uploads), "version": 1}
            )
        for page in _pages(enumerate(entries, 1)):
            with self._redis.pipeline(transaction=False) as pipeline:
                for seq, entry in page:
                    pipeline.xadd(log, {"entry": entry}, id=f"{seq}-0")
                pipeline.execute()
        for items in _pages(fields.items()):
            self._redis.hset(record_key(table), mapping=dict(items))
        self._redis.hset(record_key(table), "version", version)

    def claim_code(self, code: str, table: str) -> bool:
        """False if another table has the code."""
        return self._redis.set(code_key(code), table, nx=True, get=True) in (None, table.encode())


def _pages(items: Iterable[Item]) -> Iterator[list[Item]]:
    rest = iter(items)
    while page := list(islice(rest, PAGE)):
        yield page
