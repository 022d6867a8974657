"""Calls to one Redis. All that are waiting go as one pipeline, which ends with WAIT if there is a replica.

docs/performance.md has what a round trip for each call would cost.
"""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from redis.asyncio import Redis
from redis.exceptions import RedisError, ResponseError

from ionwake_server.store.errors import Unavailable
from ionwake_server.store.tables import TIMEOUT_SECONDS

logger = logging.getLogger(__name__)

Args = Sequence[bytes | str | int]
REPLICA_TIMEOUT_MS = 2000
COUNT_REPLICAS_EVERY = 1.0
NEED_A_REPLICA = ("EVAL", "SET")


class _Call(NamedTuple):
    args: Args
    asking: bool
    reply: asyncio.Future[Any]


class BatchedConnection:
    """Never retries: a write that is sent twice can happen twice."""

    def __init__(self, client: Redis, name: str) -> None:
        self._client = client
        self._name = name
        self._waiting: list[_Call] = []
        self._work = asyncio.Event()
        self._replicas = 0
        self._count_due = 0.0
        self._away = False
        self._task = asyncio.create_task(self._run())

    def call(self, args: Args, *, asking: bool = False) -> asyncio.Future[Any]:
        """A script gets the number of replicas as its last argument, and answers once one has its writes."""
        reply = asyncio.get_running_loop().create_future()
        self._waiting.append(_Call(args, asking, reply))
        self._work.set()
        return reply

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])
        with suppress(RedisError):
            await self._client.aclose()

    async def _run(self) -> None:
        while True:
            if not self._waiting:
                self._work.clear()
                alarm = asyncio.get_running_loop().call_later(COUNT_REPLICAS_EVERY, self._work.set)
                await self._work.wait()
                alarm.cancel()
            batch, self._waiting = self._waiting, []
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    if self._away or time.monotonic() >= self._count_due:
                        await self._count_replicas()
                    if batch:
                        await self._send(batch)
            except Exception as error:  # Of any kind: if this task ended, every call would hang.
                self._fail(batch, error)
            except asyncio.CancelledError:
                for call in batch + self._waiting:
                    call.reply.cancel()
                raise

    async def _count_replicas(self) -> None:
        """Doing so while idle also finds a dead connection before a roll does."""
        fields = (await self._client.info("replication")).values()
        self._replicas = sum(isinstance(field, dict) and field.get("state") == "online" for field in fields)
        self._count_due = time.monotonic() + COUNT_REPLICAS_EVERY
        if self._away:
            self._away = False
            logger.info("Redis at %s is back", self._name)

    async def _send(self, batch: list[_Call]) -> None:
        pipeline = self._client.pipeline(transaction=False)
        places = []
        for args, asking, _ in batch:
            if asking:
                pipeline.execute_command("ASKING")
            places.append(len(pipeline))
            pipeline.execute_command(*((*args, self._replicas) if args[0] == "EVAL" else args))
        if self._replicas:
            pipeline.wait(1, REPLICA_TIMEOUT_MS)
        replies = await pipeline.execute(raise_on_error=False)
        confirmed = not self._replicas or (isinstance(replies[-1], int) and replies[-1] > 0)
        for call, place in zip(batch, places, strict=True):
            reply = replies[place]
            if call.reply.done():
                continue
            if isinstance(reply, ResponseError):
                call.reply.set_exception(reply)
            elif confirmed or call.args[0] not in NEED_A_REPLICA:
                call.reply.set_result(reply)
            else:
                call.reply.set_exception(Unavailable("no replica confirmed the write"))

    def _fail(self, batch: list[_Call], error: Exception) -> None:
        reason = str(error) or "no answer"
        if not self._away:
            self._away = True
            unexpected = not isinstance(error, RedisError | OSError)
            logger.warning("Redis at %s is away: %s", self._name, reason, exc_info=unexpected)
        batch, self._waiting = batch + self._waiting, []
        for call in batch:
            with suppress(asyncio.InvalidStateError):
                call.reply.set_exception(Unavailable(reason))
