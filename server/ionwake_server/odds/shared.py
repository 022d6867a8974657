"""Work that goes on for as long as anyone awaits it."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

T = TypeVar("T")

LINGER_SECONDS = 0.25
"""A page drops its question at every command and asks anew, though a vote or a note leaves it the same."""


@dataclass
class _Work(Generic[T]):
    task: asyncio.Task[T]
    askers: int = 0
    ending: asyncio.TimerHandle | None = None


class Shared(Generic[T]):
    def __init__(self) -> None:
        self._begun: dict[Hashable, _Work[T]] = {}

    async def result(self, key: Hashable, begin: Callable[[], Coroutine[object, object, T]]) -> T:
        """Calls `begin` unless the work of this key is under way."""
        work = self._begun.get(key)
        if work is None:
            work = self._begun[key] = _Work(asyncio.create_task(begin()))
            work.task.add_done_callback(partial(self._finished, key, work))
        if work.ending:
            work.ending.cancel()
        work.askers += 1
        try:
            return await asyncio.shield(work.task)
        finally:
            work.askers -= 1
            if not work.askers and not work.task.done():
                work.ending = asyncio.get_running_loop().call_later(LINGER_SECONDS, self._drop, key, work)

    def _drop(self, key: Hashable, work: _Work[T]) -> None:
        if self._begun.get(key) is work:
            del self._begun[key]
        work.task.cancel()

    def _finished(self, key: Hashable, work: _Work[T], task: asyncio.Task[T]) -> None:
        self._drop(key, work)
        if not task.cancelled():
            task.exception()  # If every asker has left, it is nobody's error.
