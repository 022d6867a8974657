"""Background work that is asked for often and must run only once at a time."""

import asyncio
from collections.abc import Awaitable, Callable

from ionwake_rules.refusal import Refusal
from ionwake_server.errors import ServerOutdated
from ionwake_server.store.errors import Unavailable

RETRY_EVERY = 0.25


class CoalescedTask:
    """Runs again if it was asked for while it ran, and keeps trying while the store is away."""

    def __init__(self, work: Callable[[], Awaitable[object]]) -> None:
        self._work: Callable[[], Awaitable[object]] | None = work
        self._asked = False
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._asked = True
        self.start_unless_running()

    def start_unless_running(self) -> None:
        if self._task is None and self._work:
            self._asked = True
            self._task = asyncio.create_task(self._run())

    def stop(self) -> None:
        """The work is usually a method of this task's owner, which is not freed while it is held here."""
        self._work = None
        if self._task:
            self._task.cancel()
            self._task = None

    async def _run(self) -> None:
        try:
            while self._asked and self._work:
                self._asked = False
                try:
                    await self._work()
                except ServerOutdated:
                    pass  # Trying again cannot help, and the table has closed its sockets.
                except (Unavailable, Refusal):
                    self._asked = True
                    await asyncio.sleep(RETRY_EVERY)
        finally:
            self._task = None
