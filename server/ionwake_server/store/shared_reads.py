"""A crowd asks for a picture at the instant that it is shown, so they share one read."""

import asyncio
from collections.abc import Callable, Coroutine


class SharedReads:
    def __init__(self, read: Callable[[str, str], Coroutine[None, None, bytes | None]]) -> None:
        self._read = read
        self._running: dict[tuple[str, str], asyncio.Task[bytes | None]] = {}

    async def read(self, table: str, id: str) -> bytes | None:
        if (task := self._running.get((table, id))) is None:
            task = self._running[table, id] = asyncio.create_task(self._read(table, id))
            task.add_done_callback(lambda _: self._running.pop((table, id)))
        return await asyncio.shield(task)
