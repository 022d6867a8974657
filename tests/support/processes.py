"""Real Redis and Ionwake processes, on loopback."""

import os
import re
import secrets
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile

import httpx
import psutil
import redis

from ionwake_server.host.redis.embedded import DURABLE
from ionwake_server.host.redis.program import find_redis
from ionwake_server.web.host_key import HEADER as HOST_KEY_HEADER
from tests.support.client import request
from tests.support.forking import Fork
from tests.support.stores import on_the_test_store
from tests.support.waiting import PATIENCE, wait_for

IONWAKE = [sys.executable, "-m", "ionwake_server"]

FORKED = ["ionwake, forked"]
"""A quicker start, under pytest: see `forking.py`. Forks share one hash seed and one locale."""

USUAL = FORKED if "pytest" in sys.modules and sys.platform == "linux" else IONWAKE

WINDOWS = sys.platform == "win32"

PORTS = range(10000, 32000, 100)
"""In blocks, below the range of outgoing connections: none may take a port while its process restarts."""


def _own_ports():
    while True:
        first = secrets.choice(PORTS)
        # Holding the first port until we exit keeps the block from tests in other processes.
        with socket.socket() as claim:
            try:
                claim.bind(("127.0.0.1", first))
            except OSError:
                continue
            claim.detach()
        yield from range(first + 1, first + PORTS.step)


_ports = _own_ports()


def free_port():
    while True:
        port = next(_ports)
        with suppress(OSError), socket.socket() as probe:
            probe.bind(("127.0.0.1", port))
            return port


def environment(**variables):
    """Without the developer's own settings, which may name their real tables."""
    return {name: value for name, value in os.environ.items() if not name.startswith("IONWAKE_")} | variables


def spawn(command, **details):
    if "env" in details:
        details["env"] = on_the_test_store(command, details["env"])
    if command[:1] == FORKED:
        return Fork(command[1:], **details)
    return subprocess.Popen(command, stdin=subprocess.DEVNULL, **details)


def ionwake(*arguments, program=USUAL, **variables):
    """Runs one command to its end."""
    command = [*program, *map(str, arguments)]
    with TemporaryFile("w+", encoding="utf-8") as stdout, TemporaryFile("w+", encoding="utf-8") as stderr:
        process = spawn(command, cwd=Path.cwd(), env=environment(**variables), stdout=stdout, stderr=stderr)
        try:
            status = process.wait(PATIENCE)
        finally:
            process.kill()
        stdout.seek(0)
        stderr.seek(0)
        return subprocess.CompletedProcess(command, status, stdout.read(), stderr.read())


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


class Process:
    """A program that can be stopped, killed and started again on the same port and files."""

    def __init__(self, command, folder, **variables):
        self.command = [str(part) for part in command]
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.variables = variables
        self.process = None

    def answers(self):
        raise NotImplementedError

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.kill()
            raise

    def __exit__(self, *_):
        self.stop()

    def launch(self, command):
        with (self.folder / "output.log").open("ab") as output:
            self.process = spawn(
                command, cwd=self.folder, env=environment(**self.variables), stdout=output, stderr=output
            )

    def start(self):
        self.launch(self.command)
        wait_for(lambda: self.process.poll() is not None or self.answers(), f"{self.command} to answer")
        assert self.process.poll() is None, self.log()
        return self

    def stop(self, how=signal.SIGTERM):
        """Returns the exit status."""
        self.ask_to_stop(how)
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()

    def ask_to_stop(self, how):
        self.process.send_signal(how)

    def kill(self):
        # On Windows, a virtual environment's programs are launchers, which the real one outlives a little.
        launched = self.children() if WINDOWS and self.process.poll() is None else []
        self.process.kill()
        self.process.wait(PATIENCE)
        wait_for(lambda: not any(map(alive, launched)), f"what {self.command} started to end")

    @contextmanager
    def frozen(self):
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def restart(self):
        self.stop()
        self.start()

    def children(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def log(self):
        return (self.folder / "output.log").read_text("utf-8")


class RedisServer(Process):
    def __init__(self, folder, *options, base=("--save", "", *DURABLE)):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        address = ["--bind", "127.0.0.1", "--port", self.port]
        super().__init__([find_redis(), *address, *base, *options], folder, LC_ALL="C")

    def __exit__(self, *_):
        self.kill()  # Redis may decline a SIGTERM, or wait for its replica.

    def call(self, *command):
        with redis.Redis.from_url(self.url, decode_responses=True) as client:
            return client.execute_command(*command)

    def answers(self):
        try:
            return self.call("PING")
        except redis.AuthenticationError:
            return True
        except (redis.ConnectionError, redis.TimeoutError):
            return False


class Server(Process):
    """`ionwake serve`, with its embedded Redis unless the flags name another."""

    def __init__(self, folder, *flags, data_dir=None, program=USUAL, **variables):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data_dir = data_dir or Path(folder) / "data"
        address = ["--host", "127.0.0.1", "--port", self.port]
        super().__init__(
            [*program, "serve", *address, "--data-dir", self.data_dir, *flags], folder, **variables
        )

    def answers(self):
        with suppress(httpx.TransportError):
            return self.health() == 200
        return False

    def ask_to_stop(self, how):
        """On Windows a SIGTERM kills, so this presses the host's Stop."""
        if not WINDOWS:
            super().ask_to_stop(how)
        elif self.process.poll() is None:
            with suppress(httpx.TransportError):  # It is stopping already.
                request("POST", f"{self.url}/api/host/stop", headers={HOST_KEY_HEADER: self.host_key()})

    def host_key(self):
        """As printed at the last start."""
        return re.findall(r"#/host\?key=(\S+)", self.log())[-1]

    def workers(self):
        """With `--workers`. One that has died, and has not been replaced, is left out."""
        found = []
        for child in self.children():
            with suppress(psutil.NoSuchProcess):
                found += [child] if "--multiprocessing-fork" in child.cmdline() else []
        return found

    def health(self):
        return request("GET", f"{self.url}/healthz").status_code

    def embedded_redis(self):
        """The Redis process, or None while there is none."""
        with suppress(psutil.NoSuchProcess):
            return next((c for c in self.children() if c.name() == "redis-server" and alive(c)), None)
