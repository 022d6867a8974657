"""Calls to one Redis. All that are waiting go as one pipeline, which ends with WAIT if there is a replica.

docs/performance.md has what a round trip for each call would cost.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.resources import files
from typing import Any, NamedTuple

from redis.asyncio import Redis
from redis.exceptions import OutOfMemoryError, ReadOnlyError, RedisError, ResponseError

from ionwake_server.store.errors import Unavailable
from ionwake_server.store.redis.keys import log_key, publish_command, record_key
from ionwake_server.store.redis.replicas import Replicas
from ionwake_server.store.tables import TIMEOUT_SECONDS

logger = logging.getLogger(__name__)

Args = Sequence[bytes | str | int]
REPLICA_TIMEOUT_MS = 2000
LOOK_EVERY = 1.0
NEED_A_REPLICA = ("EVAL", "SET")
PROBE = (files(__package__) / "probe.lua").read_bytes()
MAY_NOT_PUBLISH = (
    "Redis at %s does not let this user publish. Play goes on, but other servers see it up to a second late, "
    "and reactions are lost. Grant &ionwake:* and +publish, or +spublish in a cluster."
)


class _Call(NamedTuple):
    args: Args
    asking: bool
    reply: asyncio.Future[Any]


class BatchedConnection:
    """Never retries: a write that is sent twice can happen twice."""

    def __init__(self, client: Redis, name: str, *, cluster: bool) -> None:
        self.refusal: str | None = None
        """Why Redis would not store a write, as of the last look."""
        self.on_doubt: Callable[[], None] = lambda: None
        """Hears that Redis is away, that `refusal` has come or gone, or that wake-ups are being lost."""
        self.on_replaced: Callable[[], None] = lambda: None
        """Hears that the address leads to another Redis."""
        self._client = client
        self._cluster = cluster
        self._probe = ("EVAL", PROBE, 0, log_key("TABLE"), record_key("TABLE"), publish_command(cluster))
        self._name = name
        self._waiting: list[_Call] = []
        self._work = asyncio.Event()
        self._replicas = Replicas(name)
        self._look_due = 0.0
        self._history: object = None
        self._may_publish = True
        self._away = False
        self._task = asyncio.create_task(self._run())

    def call(self, args: Args, *, asking: bool = False) -> asyncio.Future[Any]:
        """A script gets the number of replicas as its last argument, and answers once one has its writes."""
        reply = asyncio.get_running_loop().create_future()
        self._waiting.append(_Call(args, asking, reply))
        self._work.set()
        return reply

    async def check(self) -> None:
        """Raises unless a write would be stored."""
        await self.call(self._probe)

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])
        with suppress(RedisError):
            await self._client.aclose()

    async def _run(self) -> None:
        while True:
            if not self._waiting:
                self._work.clear()
                pause = LOOK_EVERY if self._away else self._look_due - time.monotonic()
                alarm = asyncio.get_running_loop().call_later(max(pause, 0.01), self._work.set)
                await self._work.wait()
                alarm.cancel()
            batch, self._waiting = self._waiting, []
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    if self._away or time.monotonic() >= self._look_due:
                        await self._look()
                    if sendable := self._sendable(batch):
                        await self._send(sendable)
            except Exception as error:  # Of any kind: if this task ended, every call would hang.
                self._fail(batch, error)
            except asyncio.CancelledError:
                for call in batch + self._waiting:
                    call.reply.cancel()
                raise

    async def _look(self) -> None:
        """Asks what Redis would do with a write. While idle, that finds a dead link before a roll does."""
        if not self._cluster and (self._away or self.refusal):
            # After a failover the same address leads to another Redis, but an open link stays with the old.
            await self._client.connection_pool.disconnect()
        pipeline = self._client.pipeline(transaction=False)
        pipeline.info("replication")
        pipeline.execute_command(*self._probe)
        info, probed = await pipeline.execute(raise_on_error=False)
        self._look_due = time.monotonic() + LOOK_EVERY
        if isinstance(info, ResponseError):
            raise info
        is_master = info["role"] == "master"
        if not (is_master or self._cluster):
            # Not even for reading: a replica may lack a table, or hold entries that a failover took back.
            raise ConnectionError("it is a replica")
        if self._away:
            self._away = False
            logger.info("Redis at %s is back", self._name)
        self._replicas.look(info)
        # A cluster's replica redirects every call, so it refuses none.
        if is_master:
            self._note_history(info.get("master_replid"))
            self._note_probe(probed)
        else:
            self._replicas.obstacle = None
            self._note_refusal(None)

    def _note_history(self, history: object) -> None:
        if self._history not in (None, history) and not self._cluster:
            self.on_replaced()
        self._history = history

    def _note_probe(self, probed: int | ResponseError) -> None:
        failed = isinstance(probed, ResponseError)
        self._note_refusal(self._replicas.obstacle or (str(probed) if failed else None))
        if not failed:
            if self._may_publish and not probed:
                logger.warning(MAY_NOT_PUBLISH, self._name)
            self._may_publish = bool(probed)
        if not self._may_publish:
            self.on_doubt()

    def _note_refusal(self, refusal: str | None) -> None:
        before, self.refusal = self.refusal, refusal
        if refusal == before:
            return
        if refusal:
            logger.warning("Cannot write to Redis at %s: %s", self._name, refusal)
        else:
            logger.info("Can write to Redis at %s again", self._name)
        self.on_doubt()

    def _sendable(self, batch: list[_Call]) -> list[_Call]:
        """Fails at once what no replica would confirm."""
        if obstacle := self._replicas.obstacle:
            for call in batch:
                if call.args[0] in NEED_A_REPLICA and not call.reply.done():
                    call.reply.set_exception(Unavailable(obstacle))
            return [call for call in batch if call.args[0] not in NEED_A_REPLICA]
        return batch

    async def _send(self, batch: list[_Call]) -> None:
        pipeline = self._client.pipeline(transaction=False)
        places = []
        replicas = 0 if self._replicas.obstacle else self._replicas.awaited
        for args, asking, _ in batch:
            if asking:
                pipeline.execute_command("ASKING")
            places.append(len(pipeline))
            pipeline.execute_command(*((*args, replicas) if args[0] == "EVAL" else args))
        if replicas:
            pipeline.wait(1, REPLICA_TIMEOUT_MS)
        replies = await pipeline.execute(raise_on_error=False)
        confirmed = not replicas or (isinstance(replies[-1], int) and replies[-1] > 0)
        if not confirmed:
            self._replicas.note_unconfirmed()
            self._look_due = 0
        for call, place in zip(batch, places, strict=True):
            reply = replies[place]
            if call.reply.done():
                continue
            if isinstance(reply, ResponseError):
                call.reply.set_exception(reply)
                if isinstance(reply, ReadOnlyError | OutOfMemoryError) and not self.refusal:
                    self._look_due = 0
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
            self.on_doubt()
        batch, self._waiting = batch + self._waiting, []
        for call in batch:
            with suppress(asyncio.InvalidStateError):
                call.reply.set_exception(Unavailable(reason))
