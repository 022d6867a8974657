"""One run of one case, on a new server."""

import asyncio
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from subprocess import PIPE
from typing import NamedTuple

from bench.processes import ROOT, Process
from bench.samples import Samples

SLOWEST = "another table's slowest command, ms"


class Trial(NamedTuple):
    name: str
    server: Process
    tiny: bool
    samples: Samples

    def add(self, measure: str, value: float) -> None:
        """A further figure, which is printed beside the case's own."""
        self.samples.add(measure, self.name, value)

    @asynccontextmanager
    async def neighbour(self) -> AsyncIterator[None]:
        """Another table plays meanwhile, from a process of its own so that this one's work is not timed."""
        program = (sys.executable, "-m", "bench.neighbour", str(self.server.port))
        player = await asyncio.create_subprocess_exec(*program, stdin=PIPE, stdout=PIPE, cwd=ROOT)
        assert player.stdout
        try:
            await player.stdout.readline()
            yield
        finally:
            slowest, _ = await player.communicate(b"\n")
        if player.returncode:
            raise ChildProcessError("The other table could not play.")
        self.add(SLOWEST, float(slowest))


class Case(NamedTuple):
    title: str
    """It completes "while one table has"."""
    play: Callable[[Trial], Awaitable[None]]
    """Sets its table up, and then does its worst within `trial.neighbour()`."""
