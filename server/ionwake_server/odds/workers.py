"""The worker processes. Each starts when it is first needed, and ends with the server."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

import anyio
import anyio.to_process

from ionwake_rules.refusal import Refusal

Args = TypeVarTuple("Args")
T = TypeVar("T")

PROCESSES = 2
MAX_WAITING = 100
JOB_SECONDS = 120
TOO_SLOW = "The forecast took too long. The scene is very large, or the server is busy with other work."


class Workers:
    def __init__(self) -> None:
        self._free = anyio.Semaphore(PROCESSES)

    async def run(self, job: Callable[[*Args], T], *args: *Args) -> T:
        if self._free.statistics().tasks_waiting >= MAX_WAITING:
            raise Refusal("limit", "The server has too many forecasts to work out. Try again in a moment.")
        try:
            async with self._free:
                # Cancelling a job kills its process, which is worth it only for one that has run too long.
                with anyio.fail_after(JOB_SECONDS, shield=True):
                    return await anyio.to_process.run_sync(job, *args, cancellable=True)
        except TimeoutError:
            raise Refusal("limit", TOO_SLOW) from None
        except anyio.BrokenWorkerProcess:
            raise Refusal("unavailable", "The forecast was interrupted. Try again.") from None
