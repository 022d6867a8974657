"""Reading a table's hook, and changing it only from what was read."""

import logging
import time
from typing import NamedTuple

import msgspec

from ionwake_server.discord.hook import Hook
from ionwake_server.store.hooks import HookStore, StoredHook

logger = logging.getLogger(__name__)


class Reading(NamedTuple):
    hook: Hook
    stored: StoredHook
    received_at: float

    @property
    def now(self) -> int:
        """By the store's clock."""
        return self.stored.now + int(1000 * (time.monotonic() - self.received_at))


class HookRecords:
    def __init__(self, store: HookStore) -> None:
        self._store = store

    async def read(self, table: str) -> Reading | None:
        stored = await self._store.read(table)
        return (
            Reading(msgspec.json.decode(stored.record, type=Hook), stored, time.monotonic())
            if stored
            else None
        )

    async def swap(self, table: str, seen: Reading | None, hook: Hook | None) -> bool:
        """False if another has changed it since. The GM's consoles hear only of what they would show."""
        before, after = (
            each and (each.state, each.problem, each.gaps) for each in (seen and seen.hook, hook)
        )
        swapped = await self._store.swap(
            table,
            seen.stored.record if seen else None,
            msgspec.json.encode(hook) if hook else None,
            cursor=hook.cursor.seq if hook and hook.state != "stopped" else None,
            news=before != after,
        )
        if swapped and seen and hook and hook.problem != seen.hook.problem:
            logger.info("Discord, for table %s: %s", table, hook.problem or "It takes posts again.")
        return swapped
