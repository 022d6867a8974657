"""One connection on a thread of its own. All calls that are waiting share a transaction, and so one fsync."""

import asyncio
import logging
import sqlite3
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from sqlite3 import Connection
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from ionwake_server.store.errors import Unavailable
from ionwake_server.store.sqlite.database import as_unavailable, connect, has_code, transaction
from ionwake_server.store.tables import TIMEOUT_SECONDS

logger = logging.getLogger(__name__)

Result = TypeVar("Result")
Arguments = ParamSpec("Arguments")


class _Call(NamedTuple):
    work: Callable[[Connection], Any]
    then: Callable[[Any], None] | None
    reply: asyncio.Future[Any]


class Worker:
    def __init__(self, file: Path, *, writing: bool, at_once: int = sys.maxsize) -> None:
        self.wrote_at: float | None = None
        """When it last changed the file, unless it has failed since."""
        self.failing = False
        self._file = file
        self._writing = writing
        self._at_once = at_once
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._db: Connection | None = None
        self._waiting: list[_Call] = []
        self._work = asyncio.Event()
        self._task = asyncio.create_task(self._run())

    async def call(
        self,
        work: Callable[Concatenate[Connection, Arguments], Result],
        *args: Arguments.args,
        **named: Arguments.kwargs,
    ) -> Result:
        return await self.call_then(lambda db: work(db, *args, **named), None)

    async def call_then(
        self, work: Callable[[Connection], Result], then: Callable[[Result], None] | None
    ) -> Result:
        """`then` hears of a success even if the caller has stopped waiting for it."""
        if self._task.done():
            raise Unavailable("the store is closed")
        reply: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Call(work, then, reply))
        self._work.set()
        try:
            return await reply
        finally:
            del reply  # It holds any error, whose traceback holds this frame and its callers' tables.

    async def between_transactions(self, work: Callable[[Connection], Result]) -> Result:
        try:
            return await asyncio.wrap_future(self._thread.submit(lambda: work(self._connection())))
        except sqlite3.Error as error:
            raise as_unavailable(self._file, error) from error

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])
        await asyncio.wrap_future(self._thread.submit(self._disconnect))
        self._thread.shutdown(wait=False)

    async def _run(self) -> None:
        batch: list[_Call] = []
        try:
            while await self._work.wait():
                batch, self._waiting = self._waiting[: self._at_once], self._waiting[self._at_once :]
                if not self._waiting:
                    self._work.clear()
                if batch:
                    await self._settle(batch)
                batch = []
        finally:
            for call in batch + self._waiting:
                call.reply.cancel()

    async def _settle(self, batch: list[_Call]) -> None:
        running = asyncio.wrap_future(self._thread.submit(self._attempt, batch))
        while not (await asyncio.wait([running], timeout=TIMEOUT_SECONDS))[0]:
            stuck, self._waiting = batch + self._waiting, []
            for call in stuck:
                self._fail(call, TimeoutError("the disk does not answer"))
        results, wrote = running.result()
        if wrote:
            self.wrote_at = time.monotonic()
        if self.failing and (wrote if self._writing else not any(map(_is_error, results))):
            self.failing = False
            logger.info("Can %s %s again", self._verb, self._file)
        for call, result in zip(batch, results, strict=True):
            if _is_error(result):
                self._fail(call, result)
                continue
            if not call.reply.done():
                call.reply.set_result(result)
            if call.then:
                call.then(result)

    def _attempt(self, batch: list[_Call]) -> tuple[list[Any], bool]:
        """Each call's result or error, and whether anything was written."""
        try:
            db = self._connection()
            before = db.total_changes
            with transaction(db, writing=self._writing):
                results = [call.work(db) for call in batch]
        except Exception as error:  # Of any kind: if the task ended, every call would hang.
            if len(batch) == 1 or has_code(error, sqlite3.SQLITE_BUSY):
                return [error] * len(batch), False
            # All were rolled back. A picture that does not fit must not take a roll with it.
            alone = [self._attempt([call]) for call in batch]
            return [result for (result,), _ in alone], any(wrote for _, wrote in alone)
        return results, db.total_changes > before

    def _fail(self, call: _Call, error: Exception) -> None:
        if isinstance(error, sqlite3.Error | TimeoutError):
            if not self.failing:
                logger.warning("Cannot %s %s: %s", self._verb, self._file, error)
            self.failing, self.wrote_at = True, None
            error = as_unavailable(self._file, error)
        if not call.reply.done():
            call.reply.set_exception(error)

    def _connection(self) -> Connection:
        self._db = self._db or connect(self._file)
        return self._db

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()

    @property
    def _verb(self) -> str:
        return "write to" if self._writing else "read"


def _is_error(result: object) -> bool:
    return isinstance(result, Exception)
