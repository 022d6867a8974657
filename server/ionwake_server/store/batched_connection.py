"""One connection to one Redis, over which all that is waiting goes as one batch and so shares one fsync."""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from redis.asyncio.connection import AbstractConnection
from redis.exceptions import NoScriptError, RedisError, ResponseError

from ionwake_server.store.errors import Unavailable
from ionwake_server.store.scripts import SCRIPTS

logger = logging.getLogger(__name__)

Args = Sequence[bytes | str | int]
PATIENCE = 5.0
REPLICA_PATIENCE_MS = 2000
CHECK_EVERY = 1.0
NEED_A_REPLICA = ("EVALSHA", "SET")


class _Call(NamedTuple):
    args: Args
    asking: bool
    reply: asyncio.Future[Any]


class BatchedConnection:
    """Never retries: a write that is sent twice can happen twice."""

    def __init__(self, connection: AbstractConnection, name: str) -> None:
        self._connection = connection
        self._name = name
        self._waiting: list[_Call] = []
        self._work = asyncio.Event()
        self._replicas = 0
        self._check_due = 0.0
        self._away = False
        self._task = asyncio.create_task(self._run())

    def call(self, args: Args, *, asking: bool = False) -> asyncio.Future[Any]:
        """A script's reply comes only once a replica, if there is one, has what the script wrote."""
        reply = asyncio.get_running_loop().create_future()
        self._waiting.append(_Call(args, asking, reply))
        self._work.set()
        return reply

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])
        await self._connection.disconnect(nowait=True)

    async def _run(self) -> None:
        while True:
            if not self._waiting:
                self._work.clear()
                alarm = asyncio.get_running_loop().call_later(CHECK_EVERY, self._work.set)
                await self._work.wait()
                alarm.cancel()
            batch, self._waiting = self._waiting, []
            try:
                async with asyncio.timeout(PATIENCE):
                    if not self._connection.is_connected or time.monotonic() >= self._check_due:
                        await self._check()
                    if batch:
                        await self._exchange(batch)
            except (RedisError, OSError) as error:
                await self._connection.disconnect(nowait=True)
                self._fail(batch, error)
            except asyncio.CancelledError:
                for call in batch + self._waiting:
                    call.reply.cancel()
                raise

    async def _check(self) -> None:
        """Count the replicas. Doing so while idle also finds a dead connection before a roll does."""
        loads = [] if self._connection.is_connected else [("SCRIPT", "LOAD", each.source) for each in SCRIPTS]
        replies = await self._ask([*loads, ("INFO", "replication")])
        for reply in replies:
            if isinstance(reply, ResponseError):
                raise reply
        self._replicas = replies[-1].count(b"state=online")
        self._check_due = time.monotonic() + CHECK_EVERY
        if self._away:
            self._away = False
            logger.info("Redis at %s is back", self._name)

    async def _exchange(self, batch: list[_Call]) -> None:
        commands: list[Args] = []
        places = []
        for args, asking, _ in batch:
            if asking:
                commands.append(("ASKING",))
            places.append(len(commands))
            commands.append((*args, self._replicas) if args[0] == "EVALSHA" else args)
        if self._replicas:
            commands.append(("WAIT", 1, REPLICA_PATIENCE_MS))
        replies = await self._ask(commands)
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
        if any(isinstance(reply, NoScriptError) for reply in replies):
            await self._connection.disconnect(nowait=True)

    async def _ask(self, commands: Sequence[Args]) -> list[Any]:
        await self._connection.send_packed_command(
            self._connection.pack_commands(commands), check_health=False
        )
        replies = []
        for _ in commands:
            try:
                replies.append(await self._connection.read_response())
            except ResponseError as error:
                replies.append(error)
        return replies

    def _fail(self, batch: list[_Call], error: Exception) -> None:
        reason = str(error) or "no answer"
        if not self._away:
            self._away = True
            logger.warning("Redis at %s is away: %s", self._name, reason)
        batch, self._waiting = batch + self._waiting, []
        for call in batch:
            with suppress(asyncio.InvalidStateError):
                call.reply.set_exception(Unavailable(reason))
