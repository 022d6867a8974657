"""Tables in Redis."""

from collections.abc import AsyncIterable, Collection
from contextlib import suppress
from importlib.resources import files
from typing import Any

import msgspec

from ionwake_server.shared_jobs import SharedJobs
from ionwake_server.store.album import Album, Picture, Upload, decode_uploads
from ionwake_server.store.errors import Unavailable
from ionwake_server.store.redis.ballots import RedisBallots
from ionwake_server.store.redis.hooks import RedisHooks
from ionwake_server.store.redis.keys import (
    album_key,
    ballots_key,
    code_key,
    hook_key,
    intent_key,
    log_key,
    publish_command,
    record_key,
)
from ionwake_server.store.redis.pages import CHANGES, ENTRIES
from ionwake_server.store.redis.shards import Shards
from ionwake_server.store.redis.subscriptions import Subscriptions
from ionwake_server.store.tables import DELETED, INTENT_SECONDS, PAGE, Changes, Listener, TableStore

# A script is sent whole each time, so that no Redis can have forgotten it.
COMMIT, CREATE, CREATE_PICTURE, COMMIT_ALBUM = (
    (files(__package__) / f"{name}.lua").read_bytes()
    for name in ("commit", "create", "create_picture", "commit_album")
)


class RedisTables(TableStore):
    def __init__(self, url: str, *, cluster: bool) -> None:
        self._shards = Shards(url, cluster=cluster)
        self._subscriptions = Subscriptions(self._shards)
        self._publish_command = publish_command(cluster)
        self._pictures: SharedJobs[bytes | None] = SharedJobs()
        """A crowd asks for a picture at the instant that it is shown."""
        self.ballots = RedisBallots(self._shards)
        self.hooks = RedisHooks(self._shards, self._publish_command)

    async def ping(self) -> None:
        await self._shards.ping()

    def can_write(self, table: str) -> bool:
        return self._shards.can_write(log_key(table))

    async def close(self) -> None:
        await self._subscriptions.close()
        await self._shards.close()

    def subscribe(self, table: str, listener: Listener) -> None:
        self._subscriptions.listen(log_key(table), listener)

    def unsubscribe(self, table: str) -> None:
        self._subscriptions.forget(log_key(table))

    async def changes(
        self, table: str, seq: int, version: int, command: str = "", count: int = PAGE, *, bulk: bool = False
    ) -> Changes | None:
        reply = await self._run(CHANGES, table, seq, version, command, 0 if bulk else count)
        if reply is None:
            return None
        length, current, access, first_seq, entries = reply
        if bulk and count and seq <= length:
            first = max(seq, 1)
            entries = await self._page(table, first, min(length, first + count - 1), known=seq)
        return Changes(length, int(current), access, int(first_seq) if first_seq else None, entries)

    async def commit(
        self,
        table: str,
        seq: int,
        version: int,
        *,
        command: str = "",
        entry: bytes = b"",
        access: bytes = b"",
    ) -> bool:
        return bool(
            await self._run(COMMIT, table, seq, version, command, entry, access, self._publish_command)
        )

    async def create(
        self,
        table: str,
        pages: AsyncIterable[list[bytes]],
        access: bytes,
        pictures: AsyncIterable[Picture] | None = None,
    ) -> None:
        uploads = []
        if pictures:
            async for id, data in pictures:
                await self._run_with_album(CREATE_PICTURE, table, id, data)
                uploads.append(Upload(id, len(data), "gm", at=0))
        seq = 0
        held: list[bytes] = []
        async for page in pages:
            if held:
                await self._write_page(table, seq, held, b"", uploads)
            seq, held = seq + len(held), page
        await self._write_page(table, seq, held, access, uploads)

    async def entries(self, table: str, after: int, last: int) -> list[bytes]:
        return await self._page(table, after + 1, min(last, after + PAGE))

    async def picture(self, table: str, id: str) -> bytes | None:
        return await self._pictures.run((table, id), lambda: self._read_picture(table, id))

    async def album(self, table: str) -> Album:
        key = album_key(table)
        version, uploads = await self._shards.call(key, "HMGET", key, "version", "uploads")
        return Album(int(version or 0), decode_uploads(uploads))

    async def commit_album(
        self, table: str, album: Album, *, add: Picture | None, drop: Collection[str], seq: int
    ) -> bool:
        uploads = msgspec.json.encode(album.uploads)
        return bool(
            await self._run_with_album(
                COMMIT_ALBUM, table, album.version, seq, uploads, *(add or ("", b"")), *drop
            )
        )

    async def delete(self, table: str) -> None:
        keys = (key(table) for key in (log_key, record_key, album_key, ballots_key, hook_key))
        await self._shards.call(log_key(table), "UNLINK", *keys)
        with suppress(Unavailable):  # The table is gone, whether or not anyone hears.
            await self.publish(table, DELETED)

    async def publish(self, table: str, message: bytes) -> None:
        await self._shards.call(log_key(table), self._publish_command, log_key(table), message)

    async def reserve_code(self, code: str, table: str, seconds: int | None = None) -> bool:
        expiry = ("EX", seconds) if seconds else ()
        return bool(await self._shards.call(code_key(code), "SET", code_key(code), table, "NX", *expiry))

    async def release_code(self, code: str, table: str, after_seconds: int = 0) -> None:
        if await self.table_of_code(code) == table:
            await self._shards.call(code_key(code), "EXPIRE", code_key(code), after_seconds)

    async def table_of_code(self, code: str) -> str | None:
        return await self._table_at(code_key(code))

    async def note_intent(self, intent: str, table: str) -> bool:
        key = intent_key(intent)
        return bool(await self._shards.call(key, "SET", key, table, "NX", "EX", INTENT_SECONDS))

    async def table_of_intent(self, intent: str) -> str | None:
        return await self._table_at(intent_key(intent))

    async def _page(self, table: str, first: int, last: int, known: int = 0) -> list[bytes]:
        key = log_key(table)
        page: list[bytes] = await self._shards.call(
            key, "EVAL", ENTRIES, 1, key, first, last, known, bulk=True
        )
        if not page:
            raise Unavailable("the table's log is gone")
        return page

    async def _read_picture(self, table: str, id: str) -> bytes | None:
        key = album_key(table)
        data: bytes | None = await self._shards.call(key, "HGET", key, id, bulk=True)
        return data

    async def _table_at(self, key: str) -> str | None:
        table: bytes | None = await self._shards.call(key, "GET", key)
        return table.decode() if table else None

    async def _write_page(
        self, table: str, seq: int, page: list[bytes], access: bytes, uploads: list[Upload]
    ) -> None:
        listed = msgspec.json.encode(uploads) if access else b""
        if not await self._run_with_album(CREATE, table, seq, access, len(uploads), listed, *page):
            raise Unavailable("part of the new table was lost")

    async def _run(self, script: bytes, table: str, *args: bytes | str | int) -> Any:
        log = log_key(table)
        return await self._shards.call(log, "EVAL", script, 2, log, record_key(table), *args)

    async def _run_with_album(self, script: bytes, table: str, *args: bytes | str | int) -> Any:
        log = log_key(table)
        return await self._shards.call(
            log, "EVAL", script, 3, log, record_key(table), album_key(table), *args
        )
