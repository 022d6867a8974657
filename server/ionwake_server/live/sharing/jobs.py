"""Doing once what many ask for."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

Result = TypeVar("Result")


class SharedJobs(Generic[Result]):
    """Whoever asks for a job while it runs gets its result. One who gives up does not end it."""

    def __init__(self) -> None:
        self._running: dict[Hashable, asyncio.Task[Result]] = {}

    def run(self, key: Hashable, job: Callable[[], Awaitable[Result]]) -> Awaitable[Result]:
        # A coroutine's frame would hold the task, and an error's traceback would close the cycle.
        if key not in self._running:
            task = self._running[key] = asyncio.create_task(self._run(key, job))
            task.add_done_callback(_mark_as_heard)
        return asyncio.shield(self._running[key])

    def cancel(self) -> None:
        for task in self._running.values():
            task.cancel()

    async def _run(self, key: Hashable, job: Callable[[], Awaitable[Result]]) -> Result:
        try:
            return await job()
        finally:
            del self._running[key]


class FreshJob:
    """Each caller gets a run that begins after the call. All who come during one run share the next."""

    def __init__(self) -> None:
        self._runs: SharedJobs[object] = SharedJobs()
        self._begun = self._ended = 0

    def run(self, job: Callable[[], Awaitable[object]]) -> Awaitable[object]:
        return self._runs.run(self._begun + 1, lambda: self._run_next(job))

    def cancel(self) -> None:
        self._runs.cancel()

    async def _run_next(self, job: Callable[[], Awaitable[object]]) -> None:
        if self._ended < self._begun:
            # Its failure is ours too, or a store that is away would be waited for twice.
            await self._runs.run(self._begun, job)
        self._begun += 1
        try:
            await job()
        finally:
            self._ended += 1


def _mark_as_heard(task: asyncio.Task[Result]) -> None:
    if not task.cancelled():
        task.exception()
