"""Starts `ionwake` by forking an interpreter that has imported it, since the imports are most of a start.

A fork is a process of its own, with its own arguments, environment, folder, signals and exit status. This
file is also the program of that interpreter. `multiprocessing`'s fork server would not do: its children skip
the interpreter's exit, and the server would take them for its own workers.
"""

import atexit
import gc
import importlib
import json
import os
import runpy
import select
import signal
import socket
import struct
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import IO, Any

PRELOADED = ("ionwake_server.cli", "ionwake_server.app", "anyio._backends._asyncio", "uvloop")
NUMBER = struct.Struct("i")


class Fork:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(
        self, arguments: Sequence[str], cwd: Path, env: Mapping[str, str], stdout: IO[Any], stderr: IO[Any]
    ) -> None:
        self.args = arguments
        self.returncode: int | None = None
        self._link, far_end = socket.socketpair()
        with far_end:
            socket.send_fds(_forker(), [b"."], [far_end.fileno(), stdout.fileno(), stderr.fileno()])
        self._link.sendall(json.dumps([arguments, str(cwd), env]).encode())
        self._link.shutdown(socket.SHUT_WR)
        self.pid = self._read_number()

    def poll(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self.wait(0)
        return self.returncode

    def wait(self, timeout: float) -> int:
        if self.returncode is None:
            poller = select.poll()
            poller.register(self._link, select.POLLIN)
            if not poller.poll(timeout * 1000):
                raise subprocess.TimeoutExpired(self.args, timeout)
            with self._link:
                self.returncode = self._read_number()
        return self.returncode

    def send_signal(self, number: int) -> None:
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self) -> None:
        self.send_signal(signal.SIGTERM)

    def kill(self) -> None:
        self.send_signal(signal.SIGKILL)

    def _read_number(self) -> int:
        return int(NUMBER.unpack(self._link.recv(NUMBER.size, socket.MSG_WAITALL))[0])


@cache
def _forker() -> socket.socket:
    """The socket of the interpreter that forks. It ends when this closes."""
    ours, theirs = socket.socketpair()
    with theirs:
        forker = subprocess.Popen([sys.executable, "-P", __file__], stdin=theirs, stdout=subprocess.DEVNULL)
    atexit.register(forker.wait)
    atexit.register(ours.close)
    return ours


def _fork_on_request() -> None:
    """Returns only in a fork that is to become `ionwake`."""
    with socket.socket(fileno=os.dup(0)) as requests:
        while files := socket.recv_fds(requests, 1, 3)[1]:
            if os.fork() == 0:
                break
            for file in files:
                os.close(file)
            with suppress(ChildProcessError):
                while os.waitpid(-1, os.WNOHANG)[0]:
                    pass
        else:
            sys.exit()

    # Only a parent learns an exit status, so this process stays behind to pass it on.
    with socket.socket(fileno=files[0]) as link, link.makefile("rb") as request:
        arguments, cwd, env = json.load(request)
        if pid := os.fork():
            with suppress(OSError):
                link.sendall(NUMBER.pack(pid))
                link.sendall(NUMBER.pack(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])))
            os._exit(0)

    for standard, file in enumerate([os.open(os.devnull, os.O_RDONLY), *files[1:]]):
        os.dup2(file, standard)
        os.close(file)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.argv[1:] = arguments


if __name__ == "__main__":
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    for module in PRELOADED:
        importlib.import_module(module)
    gc.freeze()  # A collection would copy every page that a fork shares.
    _fork_on_request()
    signal.signal(signal.SIGINT, on_interrupt)
    runpy.run_module("ionwake_server", run_name="__main__", alter_sys=True)
