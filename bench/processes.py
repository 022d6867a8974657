"""A server's process, and what it and its children cost."""

import asyncio
import gc
import os
import socket
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import cache
from pathlib import Path

import psutil

from bench.wire import HOST, PATIENCE

ROOT = Path(__file__).parent.parent
PEERS = ROOT / "bench" / "peers"
NPM = [sys.executable, str(ROOT / "scripts" / "npm.py")]


class Process:
    def __init__(self, pid: int, port: int) -> None:
        self.port = port
        parent = psutil.Process(pid)
        self.family = [parent, *parent.children(recursive=True)]
        """For Ionwake this includes its Redis."""

    def cpu_seconds(self) -> float:
        return sum(times.user + times.system for times in (each.cpu_times() for each in self.family))

    def kernel_seconds(self) -> float:
        return sum(each.cpu_times().system for each in self.family)

    def memory_bytes(self) -> int:
        return sum(each.memory_info().rss for each in self.family)


@asynccontextmanager
async def running(command: Sequence[str | Path]) -> AsyncIterator[Process]:
    """Adds a free port as the command's last argument, and waits until HTTP is answered there."""
    gc.collect()  # The last run's sockets, since the collector is off.
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    # The developer's own settings could name their real tables, and are not the defaults.
    variables = {name: value for name, value in os.environ.items() if not name.startswith("IONWAKE_")}
    with tempfile.TemporaryFile() as log:
        child = await asyncio.create_subprocess_exec(
            *command, str(port), env=variables | {"NODE_ENV": "production"}, stdout=log, stderr=log
        )
        try:
            async with asyncio.timeout(PATIENCE):
                while not await _answers(port):
                    if child.returncode is not None:
                        raise ChildProcessError(f"{command} ended with status {child.returncode}.")
                    await asyncio.sleep(0.05)
            yield Process(child.pid, port)
        except Exception as error:
            log.seek(0)
            error.add_note(f"The server's output ends:\n{log.read()[-2000:].decode(errors='replace')}")
            raise
        finally:
            with suppress(ProcessLookupError):
                child.terminate()
            await child.wait()


async def _answers(port: int) -> bool:
    with suppress(OSError):
        reader, writer = await asyncio.open_connection(HOST, port)
        writer.write(f"GET /healthz HTTP/1.1\r\nHost: {HOST}\r\n\r\n".encode())
        try:
            return bool(await reader.readline())
        finally:
            writer.close()
    return False


@cache
def node() -> str:
    """Installs the peers if need be, and returns the path of the Node.js that runs them."""
    installed = PEERS / "node_modules" / ".package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < (PEERS / "package-lock.json").stat().st_mtime:
        install = ["ci", "--prefix", str(PEERS), "--ignore-scripts", "--no-audit", "--no-fund"]
        subprocess.run([*NPM, *install], check=True, stdout=sys.stderr)
    said = subprocess.check_output([*NPM, "exec", "--call", "node --print process.execPath"], text=True)
    return said.splitlines()[-1]
