"""The event loop that a server runs on.

Windows has two. The selector's stops at 512 sockets, and cannot start the forecasts' processes. The
proactor's takes a client's reset for its own failure: during an accept it stops listening for good, and
during a close it logs a traceback and counts the connection as open for ever. This is the proactor's, mended.
"""

import asyncio
import logging
import socket
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

log = logging.getLogger(__name__)

LOOP = f"{__name__}:windows_loop" if sys.platform == "win32" else "auto"
"""As uvicorn's `loop` names it."""

# A client that has left shows as any of several errors, so only a long run of them is taken for a fault.
FAILURES_IN_A_ROW = 1000
PAUSE_SECONDS = 1

Accepted = tuple[socket.socket, Any]


class Connection(socket.socket):
    def shutdown(self, how: int) -> None:
        with suppress(OSError):
            super().shutdown(how)


async def next_client(listener: socket.socket, accept: Callable[[], Awaitable[Accepted]]) -> Accepted:
    """Fails only once the listener is closed."""
    failures = 0
    while True:
        try:
            accepted, address = await accept()
        except OSError as error:
            if listener.fileno() == -1:
                raise
            failures += 1
            if lasting := failures % FAILURES_IN_A_ROW == 0:
                log.warning("Cannot accept connections: %s", error)
            await asyncio.sleep(PAUSE_SECONDS if lasting else 0)
        else:
            connection = Connection(accepted.family, accepted.type, accepted.proto, accepted.detach())
            connection.setblocking(False)
            return connection, address


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            accept_once = super().accept
            return asyncio.ensure_future(next_client(listener, lambda: accept_once(listener)))

    def windows_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(_report)
        return loop

    def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """Each accept has a task of asyncio's beside it, which fails with it and which nobody awaits."""
        task = context.get("future")
        if not (isinstance(task, asyncio.Task) and getattr(task.get_coro(), "__name__", "") == "accept_coro"):
            loop.default_exception_handler(context)
