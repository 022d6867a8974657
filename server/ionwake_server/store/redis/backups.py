"""Whole tables as Redis holds them, for listing, backing up and restoring."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
import redis
from redis.exceptions import RedisClusterException

from ionwake_server.store.album import Picture, Upload, decode_uploads
from ionwake_server.store.backups import BackupStore, Snapshot, pages_of
from ionwake_server.store.errors import Unavailable
from ionwake_server.store.redis.keys import album_key, code_key, hook_key, log_key, record_key
from ionwake_server.store.redis.pages import ENTRIES
from ionwake_server.store.redis.url import RedisUrl
from ionwake_server.store.tables import PAGE

AT_ONE_INSTANT = "return {redis.call('XLEN', KEYS[1]), redis.call('HGETALL', KEYS[2])}"
GLANCE = "return {redis.call('XLEN', KEYS[1]), redis.call('HMGET', KEYS[2], 'version', 'access')}"


@contextmanager
def open_redis_backups(url: str, *, cluster: bool) -> Iterator[BackupStore]:
    checked = RedisUrl(url, cluster=cluster)
    try:
        with (redis.RedisCluster if cluster else redis.Redis).from_url(checked.usable, protocol=2) as client:
            yield RedisBackups(client)
    except (redis.ConnectionError, redis.TimeoutError, RedisClusterException) as error:
        raise Unavailable(f"cannot reach Redis at {checked.name()}: {error}") from error
    except redis.RedisError as error:
        raise Unavailable(f"Redis at {checked.name()} answered: {error}") from error


class RedisBackups(BackupStore):
    def __init__(self, client: redis.Redis | redis.RedisCluster) -> None:
        self._redis: Any = client

    def snapshots(self) -> Iterator[Snapshot]:
        return filter(None, map(self.snapshot, self._ids()))

    def glances(self) -> Iterator[Snapshot]:
        for table in self._ids():
            length, (version, access) = self._redis.eval(GLANCE, 2, log_key(table), record_key(table))
            if version:
                yield Snapshot(table, length, {"access": (access or b"").decode(errors="replace")})

    def _ids(self) -> list[str]:
        before, after = record_key("*").split("*")
        keys = self._redis.scan_iter(record_key("*"), count=1000)
        return sorted({key.decode().removeprefix(before).removesuffix(after) for key in keys})

    def snapshot(self, table: str) -> Snapshot | None:
        length, flat = self._redis.eval(AT_ONE_INSTANT, 2, log_key(table), record_key(table))
        record = {name.decode(): value.decode() for name, value in zip(flat[::2], flat[1::2], strict=True)}
        return Snapshot(table, length, record) if "version" in record else None

    def entries(self, snapshot: Snapshot) -> Iterator[bytes]:
        return self.entries_after(snapshot, 0)

    def entries_after(self, snapshot: Snapshot, seq: int) -> Iterator[bytes]:
        log = log_key(snapshot.table)
        while page := self._redis.eval(ENTRIES, 1, log, seq + 1, min(seq + PAGE, snapshot.length), 0):
            yield from page
            seq += len(page)

    def uploads(self, table: str) -> list[Upload]:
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
        # The table exists once it has a version, so that is written last.
        log, fields = log_key(table), dict(record)
        version = fields.pop("version")
        self._redis.unlink(log, record_key(table), album_key(table), hook_key(table))
        for id, data in pictures:
            self._redis.hset(album_key(table), id, data)
        if uploads:
            self._redis.hset(
                album_key(table), mapping={"uploads": msgspec.json.encode(uploads), "version": 1}
            )
        for page in pages_of(enumerate(entries, 1), lambda each: len(each[1])):
            with self._redis.pipeline(transaction=False) as pipeline:
                for seq, entry in page:
                    pipeline.xadd(log, {"entry": entry}, id=f"{seq}-0")
                pipeline.execute()
        for items in pages_of(fields.items()):
            self._redis.hset(record_key(table), mapping=dict(items))
        self._redis.hset(record_key(table), "version", version)

    def claim_code(self, code: str, table: str) -> bool:
        if self._redis.set(code_key(code), table, nx=True, get=True) not in (None, table.encode()):
            return False
        self._redis.persist(code_key(code))  # The table may have given it up since the backup.
        return True
