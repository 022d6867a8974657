"""Webhooks in Redis."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from importlib.resources import files
from typing import Any

from ionwake_server.store.backups import pages_of
from ionwake_server.store.errors import Unavailable
from ionwake_server.store.hooks import HookStore, StoredHook
from ionwake_server.store.redis.keys import hook_key, log_key, record_key
from ionwake_server.store.redis.shards import Shards

READ, SWAP = ((files(__package__) / f"hook_{name}.lua").read_bytes() for name in ("read", "swap"))
INDEX = "ionwake:hooks"


class RedisHooks(HookStore):
    def __init__(self, shards: Shards, publish: str) -> None:
        self._shards = shards
        self._publish = publish

    async def read(self, table: str) -> StoredHook | None:
        if (reply := await self._run(READ, table)) is None:
            return None
        record, length, (seconds, microseconds) = reply
        return StoredHook(record, length, 1000 * int(seconds) + int(microseconds) // 1000)

    async def swap(
        self, table: str, old: bytes | None, new: bytes | None, *, cursor: int | None, news: bool
    ) -> bool:
        # In a cluster the index is on another node, so no script can write both. It is added to before,
        # in case this process dies, and after, in case `behind` has tidied it meanwhile.
        if old is None:
            await self._index("SADD", table)
        at, publish = "" if cursor is None else cursor, self._publish if news else ""
        swapped = await self._run(SWAP, table, old or b"", new or b"", at, publish)
        if old is None:
            await self._index("SADD", table)
        return bool(swapped)

    async def behind(self) -> list[str]:
        found = []
        for page in pages_of(member.decode() for member in await self._index("SMEMBERS")):
            lagging = await asyncio.gather(*map(self._is_behind, page))
            found += [table for table, lags in zip(page, lagging, strict=True) if lags]
        return found

    async def _is_behind(self, table: str) -> bool:
        hook, log = hook_key(table), log_key(table)
        # One node that is away must not hold up the tables of the others.
        with suppress(Unavailable):
            cursor = await self._shards.call(hook, "HGET", hook, "cursor")
            if cursor:
                return bool(await self._shards.call(log, "XLEN", log) > int(cursor))
            if cursor is None:
                await self._index("SREM", table)
                if await self._shards.call(hook, "EXISTS", hook):
                    await self._index("SADD", table)
        return False

    def _index(self, command: str, *members: str) -> Awaitable[Any]:
        return self._shards.call(INDEX, command, INDEX, *members)

    def _run(self, script: bytes, table: str, *args: bytes | str | int) -> Awaitable[Any]:
        hook = hook_key(table)
        return self._shards.call(hook, "EVAL", script, 3, log_key(table), record_key(table), hook, *args)
