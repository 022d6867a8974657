"""The worker processes, where tables take turns. Each starts when first needed, and ends with the server."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

import anyio
import anyio.to_process

from ionwake_rules.refusal import Refusal
from ionwake_server.odds.jobs import warm_up

Args = TypeVarTuple("Args")
T = TypeVar("T")

PROCESSES = 2
MAX_WAITING = 100
"""Of one table's jobs."""
JOB_SECONDS = 120
GRACE_SECONDS = 1.0
"""Stopping a job kills its process. One that nobody awaits gets about as long as a new process would take."""
TOO_SLOW = "The forecast took too long. The scene is very large, or the server is busy with other work."


class Workers:
    def __init__(self) -> None:
        self._free = asyncio.Semaphore(PROCESSES)
        self._lanes: WeakValueDictionary[str, Lane] = WeakValueDictionary()

    def lane(self, table: str) -> "Lane":
        return self._lanes.setdefault(table, Lane(self._free))


class Lane:
    """One table's jobs. Only the first waits for a process, so the rest are behind every other table's."""

    def __init__(self, free: asyncio.Semaphore) -> None:
        self._free, self._first = free, asyncio.Lock()
        self._waiting = 0
        self._running: asyncio.Task[Any] | None = None

    async def run(self, job: Callable[[*Args], T], *args: *Args) -> T:
        await self._take_turn()
        wanted = anyio.CancelScope()
        running = asyncio.create_task(_in_process(wanted, job, *args))
        self._running = running
        running.add_done_callback(self._end_turn)
        try:
            return await asyncio.shield(running)
        except asyncio.CancelledError:
            wanted.deadline = anyio.current_time() + GRACE_SECONDS
            raise

    async def _take_turn(self) -> None:
        if self._waiting >= MAX_WAITING:
            raise Refusal("limit", "This table has too many forecasts to work out. Try again in a moment.")
        self._waiting += 1
        try:
            await self._first.acquire()
            try:
                await self._free.acquire()
            except asyncio.CancelledError:
                self._first.release()
                raise
        finally:
            self._waiting -= 1

    def _end_turn(self, running: asyncio.Task[Any]) -> None:
        if not running.cancelled():
            running.exception()  # If its asker has left, it is nobody's error.
        self._running = None
        self._free.release()
        self._first.release()


async def _in_process(wanted: anyio.CancelScope, job: Callable[[*Args], T], *args: *Args) -> T:
    # anyio's own limit is the number of cores, and with one of those a table would wait for another's job.
    limiter = anyio.CapacityLimiter(1)
    try:
        with anyio.fail_after(JOB_SECONDS):
            # A process that is still starting is worth keeping, whoever leaves.
            await anyio.to_process.run_sync(warm_up, cancellable=True, limiter=limiter)
            with wanted:
                return await anyio.to_process.run_sync(job, *args, cancellable=True, limiter=limiter)
    except TimeoutError:
        raise Refusal("limit", TOO_SLOW) from None
    except anyio.BrokenWorkerProcess:
        raise Refusal("unavailable", "The forecast was interrupted. Try again.") from None
    raise asyncio.CancelledError
