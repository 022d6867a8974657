"""Gets each table's posts to its channel, in order and at most once, from any number of processes.

A process takes the hook's lease for one message, sends it, and then writes the cursor as it gives the lease
back. Whoever adds an entry starts on that at once; a sweep finds what a dead process has left.
"""

import asyncio
import logging
import math
import time
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ionwake_rules.refusal import Refusal, illegal
from ionwake_server.access.keys import new_id
from ionwake_server.discord import posts
from ionwake_server.discord.address import ORIGIN
from ionwake_server.discord.answers import PAUSED, Answer
from ionwake_server.discord.backlog import Batch, next_batch
from ionwake_server.discord.embeds import message_body
from ionwake_server.discord.hook import NOTICEABLE_WAIT, Lease
from ionwake_server.discord.records import HookRecords, Reading
from ionwake_server.live.table import LiveTable
from ionwake_server.live.tables import Tables
from ionwake_server.store.errors import Unavailable

if TYPE_CHECKING:
    from ionwake_server.discord.sender import Sender

logger = logging.getLogger(__name__)

REQUEST_SECONDS = 10.0
LEASE_SECONDS = 16.0
SWEEP_EVERY = 5.0
RETRY_EVERY = 0.25
TEST_PATIENCE = 3.0
CLOSING_PATIENCE = 3.0
AFTER_A_FAULT = 60.0
REQUESTS_A_SECOND = 40
"""Discord allows an address 50."""


class Courier:
    def __init__(self, tables: Tables, stand_in: str | None) -> None:
        self.records = HookRecords(tables.store.hooks)
        self._tables = tables
        self._origin = stand_in or ORIGIN
        self._sender: asyncio.Task[Sender] | None = None
        self._next_request_at = 0.0
        self._woken: dict[str, asyncio.Event] = {}
        self._rounds: set[asyncio.Task[None]] = set()
        self._deliveries: set[asyncio.Task[Answer | None]] = set()
        self._sweeper = asyncio.create_task(self._sweep())
        tables.on_entry = self._on_entry

    def wake(self, table: str) -> None:
        if table not in self._woken and not self._sweeper.cancelling():
            self._woken[table] = asyncio.Event()
            task = asyncio.create_task(self._post_all(table))
            self._rounds.add(task)
            task.add_done_callback(self._rounds.discard)
        elif woken := self._woken.get(table):
            woken.set()

    async def test(self, table: LiveTable) -> Answer:
        """It takes its turn like any message, but does not sit out the pause after a failure."""
        await self._ready_sender()
        deadline = time.monotonic() + TEST_PATIENCE
        while time.monotonic() < deadline:
            seen = await self.records.read(table.id)
            if seen is None or seen.hook.state == "stopped":
                raise illegal("Paste a webhook URL first.")
            hook = seen.hook
            wait = max((hook.limited_until - seen.now) / 1000, self._next_request_at - time.monotonic())
            if wait > TEST_PATIENCE:
                raise Refusal("limit", f"{PAUSED} Try again in {math.ceil(wait)} s.")
            if hook.lease and hook.lease.until <= seen.now:
                await self.records.swap(table.id, seen, hook.abandoned(seen.now))
            elif not hook.lease and hook.limited_until <= seen.now:
                batch = Batch(posts.greeting(table.state.game.name), hook.cursor, hook.cursor)
                if answer := await self._send(table.id, seen, batch):
                    self.wake(table.id)
                    return answer
            await asyncio.sleep(RETRY_EVERY)
        raise Refusal("limit", "Another post is on its way to Discord. Try again in a moment.")

    async def aclose(self) -> None:
        """A message on its way gets a moment to be answered, or the GM would hear that it may be missing."""
        for task in (self._sweeper, *self._rounds):
            task.cancel()
        if self._deliveries:
            await asyncio.wait(self._deliveries, timeout=CLOSING_PATIENCE)
        for delivery in self._deliveries:
            delivery.cancel()
        await asyncio.wait([self._sweeper, *self._rounds, *self._deliveries])
        if self._sender:
            await (await self._sender).close()

    def _on_entry(self, table: LiveTable) -> None:
        if table.access.discord:
            self.wake(table.id)

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_EVERY)
            with suppress(Unavailable):
                for table in await self._tables.store.hooks.behind():
                    self.wake(table)

    async def _post_all(self, table: str) -> None:
        woken = self._woken[table]
        try:
            while (wait := await self._step(table)) is not None or woken.is_set():
                with suppress(TimeoutError):
                    async with asyncio.timeout(wait):
                        await woken.wait()
                woken.clear()
        except (Unavailable, Refusal):
            pass  # The sweep comes back to a table that still exists.
        except Exception:
            logger.exception("Cannot post table %s to Discord", table)
            await asyncio.sleep(AFTER_A_FAULT)
        finally:
            del self._woken[table]

    async def _step(self, table: str) -> float | None:
        """The seconds until the next step, or None if this process has nothing to do."""
        seen = await self.records.read(table)
        if seen is None or seen.hook.state == "stopped" or seen.stored.length <= seen.hook.cursor.seq:
            return None
        hook = seen.hook
        if hook.lease:
            if hook.lease.until > seen.now:
                return None  # Its holder looks at the log again when it has done.
            await self.records.swap(table, seen, hook.abandoned(seen.now))
            return 0
        if (wait := max(hook.limited_until, hook.retry_at) - seen.now) > 0:
            return wait / 1000
        batch = await next_batch((await self._tables.open(table)).table, hook.cursor)
        if not batch.embeds:
            await self.records.swap(table, seen, replace(hook, cursor=batch.end))
        elif (pause := self._next_request_at - time.monotonic()) > NOTICEABLE_WAIT:
            await self.records.swap(table, seen, hook.paused(pause, seen.now))
        else:
            await self._send(table, seen, batch)
        return 0

    async def _send(self, table: str, seen: Reading, batch: Batch) -> Answer | None:
        """None if nothing was sent, because another process came first."""
        sender = await self._ready_sender()
        while (wait := self._next_request_at - time.monotonic()) > 0:  # noqa: ASYNC110 - it waits for a time
            await asyncio.sleep(wait)
        self._next_request_at = time.monotonic() + 1 / REQUESTS_A_SECOND
        delivery = asyncio.create_task(self._deliver(sender, table, seen, batch))
        self._deliveries.add(delivery)
        delivery.add_done_callback(self._deliveries.discard)
        return await asyncio.shield(delivery)

    async def _deliver(self, sender: "Sender", table: str, seen: Reading, batch: Batch) -> Answer | None:
        lease = Lease(new_id("l"), seen.now + int(1000 * LEASE_SECONDS), batch.end)
        hook = replace(seen.hook, cursor=batch.start, lease=lease).with_gaps(seen.now, skipped=batch.skipped)
        answer, leased = None, False
        with suppress(Unavailable):
            if not (leased := await self.records.swap(table, seen, hook)):
                return None
        # A request that outlasted its lease could be overtaken by the next one.
        if leased and lease.until - seen.now > 1000 * REQUEST_SECONDS:
            answer = await sender.send(hook.address, message_body(batch.embeds), REQUEST_SECONDS)
            if answer.for_all:
                self._next_request_at = time.monotonic() + answer.wait
        await self._give_back(table, lease, answer)
        return answer

    async def _give_back(self, table: str, lease: Lease, answer: Answer | None) -> None:
        """Outlasts a store that is away, since nobody else knows what became of the message."""
        while True:
            with suppress(Unavailable):
                seen = await self.records.read(table)
                if seen is None or seen.hook.lease != lease:
                    return
                hook = seen.hook.answered(answer, seen.now) if answer else replace(seen.hook, lease=None)
                if await self.records.swap(table, seen, hook):
                    return
            await asyncio.sleep(RETRY_EVERY)

    async def _ready_sender(self) -> "Sender":
        # In a thread, since importing httpx and reading the certificates would hold up every table.
        self._sender = self._sender or asyncio.create_task(asyncio.to_thread(_new_sender, self._origin))
        return await asyncio.shield(self._sender)


def _new_sender(origin: str) -> "Sender":
    from ionwake_server.discord.sender import Sender

    return Sender(origin)
