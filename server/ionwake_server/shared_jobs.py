"""Doing once what many ask for."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import Generic, TypeVar

Result = TypeVar("Result")
WOKEN_A_TURN = 32
"""A crowd that went on all in one turn of the event loop would hold every command up."""


class SharedJobs(Generic[Result]):
    """Whoever asks for a job while it runs gets its result. One who gives up does not end it."""

    def __init__(self) -> None:
        self._running: dict[Hashable, tuple[asyncio.Task[Result], deque[asyncio.Future[Result]]]] = {}

    def run(self, key: Hashable, job: Callable[[], Awaitable[Result]]) -> Awaitable[Result]:
        # A coroutine's frame would hold the future, and an error's traceback would close the cycle.
        if key not in self._running:
            task, waiting = self._running[key] = asyncio.create_task(self._run(key, job)), deque()
            task.add_done_callback(partial(_wake, waiting))
        answer: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._running[key][1].append(answer)
        return answer

    def cancel(self) -> None:
        for task, _ in self._running.values():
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


def _wake(waiting: deque[asyncio.Future[Result]], task: asyncio.Task[Result]) -> None:
    error = None if task.cancelled() else task.exception()
    for _ in range(min(len(waiting), WOKEN_A_TURN)):
        if (answer := waiting.popleft()).done():
            continue
        if task.cancelled():
            answer.cancel()
        elif error:
            answer.set_exception(error)
        else:
            answer.set_result(task.result())
    if waiting:
        task.get_loop().call_soon(_wake, waiting, task)
