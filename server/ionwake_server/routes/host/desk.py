"""What the routes of the host's page share in one process."""

import asyncio
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout
from starlette.requests import Request

from ionwake_rules.refusal import illegal
from ionwake_server.access.keys import digest
from ionwake_server.lifecycle.headcount import Headcount
from ionwake_server.lifecycle.summaries import Summaries
from ionwake_server.live.tables import Tables
from ionwake_server.settings import Settings
from ionwake_server.store.backups import BackupStore
from ionwake_server.store.opening import open_backup_store
from ionwake_server.web.host_key import require_host

T = TypeVar("T")


class HostDesk:
    def __init__(self, settings: Settings, tables: Tables) -> None:
        server = digest(f"server {settings.host_key}")[:16]
        self.headcount = Headcount(tables, server, settings.workers)
        self._settings = settings
        self._summaries = Summaries()
        self._summarising = ThreadPoolExecutor(1, "summaries")
        self._lock_file = Path(tempfile.gettempdir(), f"ionwake-{server}.lock")

    def close(self) -> None:
        self.headcount.close()
        self._summarising.shutdown(wait=False, cancel_futures=True)
        with suppress(OSError):
            self._lock_file.unlink()

    async def summarise(self, work: Callable[[Summaries, BackupStore], T]) -> T:
        job = self._summarising.submit(self._in_store, lambda store: work(self._summaries, store))
        return await asyncio.wrap_future(job)

    async def with_store(self, work: Callable[[BackupStore], T]) -> T:
        return await asyncio.to_thread(self._in_store, work)

    @contextmanager
    def backup_turn(self) -> Iterator[None]:
        """For one request at a time, among all of this server's workers."""
        try:
            turn = FileLock(self._lock_file).acquire(blocking=False)
        except Timeout:
            raise illegal("A backup is already being made or restored. Try again when it is done.") from None
        with turn:
            yield

    def _in_store(self, work: Callable[[BackupStore], T]) -> T:
        with open_backup_store(self._settings) as store:
            return work(store)


def host_desk(request: Request) -> HostDesk:
    """Refuses anybody but the host."""
    require_host(request)
    desk: HostDesk = request.app.state.host_desk
    return desk
