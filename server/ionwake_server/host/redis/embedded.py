"""The Redis that Ionwake runs for itself: durable, on a private socket, and gone when Ionwake is."""

import logging
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import quote

import redis

from ionwake_server.host.data_directory import keeping_data_in
from ionwake_server.host.failure import Failure
from ionwake_server.host.redis.program import (
    build_of,
    claim_files,
    find_redis,
    log_checker,
    redis_environment,
)

log = logging.getLogger(__name__)

DURABLE = ("--appendonly", "yes", "--appendfsync", "always", "--maxmemory-policy", "noeviction")
LONGEST_SOCKET_PATH = 103  # macOS; Linux allows 107 bytes.
PREDECESSOR_PATIENCE = 30
REPAIR = Path(__file__).with_name("repair_log.sh")

# Redis ends when its standard input closes, which the kernel sees to even if we are killed outright.
TETHER = 'exec 3<&0; (read -r _ <&3; kill 0) & exec "$@"'


def running_url(data_dir: Path) -> str:
    """The address of the Redis of whichever process holds the data directory."""
    return (data_dir / "redis.url").read_text()


@contextmanager
def embedded_redis(data_dir: Path, named_program: str | None) -> Iterator[str]:
    """Needs the directory's lock. Yields the URL of a loaded Redis, and restarts it if it dies."""
    if sys.platform == "win32":
        raise Failure("Redis has no Windows build. Use --store sqlite or --redis-url.")
    with ExitStack() as stack:
        with keeping_data_in(data_dir):
            program = find_redis(named_program)
            claim_files(data_dir, build_of(program))
            socket_path = data_dir / "redis.sock"
            if len(os.fsencode(socket_path)) > LONGEST_SOCKET_PATH:
                short = stack.enter_context(tempfile.TemporaryDirectory(prefix="ionwake-", dir="/tmp"))
                socket_path = Path(short, "redis.sock")
            url = f"unix://{quote(str(socket_path))}"
            (data_dir / "redis.url").write_text(url)
            supervisor = _RedisSupervisor(program, data_dir, socket_path)
            supervisor.start()
        stack.callback(supervisor.stop)
        supervisor.wait_until_loaded(url)
        supervisor.watcher.start()
        yield url


class _RedisSupervisor:
    def __init__(self, program: Path, data_dir: Path, socket_path: Path) -> None:
        self._data_dir = data_dir
        self._log = data_dir / "redis.log"
        self._checker = log_checker(program)
        self._command = [str(program), "--port", "0", "--unixsocket", str(socket_path)]
        self._command += ["--unixsocketperm", "600", "--save", "", "--loglevel", "warning", *DURABLE]
        self._stopping = threading.Event()
        self.watcher = threading.Thread(target=self._restart_when_it_dies, daemon=True)

    def start(self) -> None:
        # Redis inherits this lock, so that a new one never opens files that the last is still closing.
        with (self._data_dir / "redis.lock").open("w") as lock, self._log.open("ab") as output:
            deadline = time.monotonic() + PREDECESSOR_PATIENCE
            while not _try_to_lock(lock.fileno()):
                if time.monotonic() > deadline:
                    raise Failure(f"An earlier Redis still has {self._data_dir} open. Stop it.")
                time.sleep(0.05)
            self._repair_log(lock.fileno())
            self._process = subprocess.Popen(
                ["/bin/sh", "-c", TETHER, "sh", *self._command],
                cwd=self._data_dir,
                env=redis_environment(),
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                pass_fds=[lock.fileno()],
                start_new_session=True,  # Ctrl-C must not reach Redis before the server has finished.
            )

    def wait_until_loaded(self, url: str) -> None:
        with redis.Redis.from_url(url) as client:
            while self._process.poll() is None:
                try:
                    client.dbsize()
                    return
                except (redis.ConnectionError, redis.TimeoutError):
                    time.sleep(0.02)
        last_words = self._log.read_text(errors="replace").strip().rpartition("\n")[2]
        raise Failure(
            f"Redis did not start. If its files are damaged, restore a backup to a new --data-dir. "
            f"{self._log} ends: {last_words}"
        )

    def stop(self) -> None:
        self._stopping.set()
        if self.watcher.is_alive():
            self.watcher.join()
        self._release()

    def _repair_log(self, lock: int) -> None:
        if self._checker is None:
            return
        repair = subprocess.run(
            ["/bin/sh", REPAIR, self._checker],
            cwd=self._data_dir,
            env=redis_environment(),
            capture_output=True,
            pass_fds=[lock],
            check=False,
        )
        said = os.fsdecode(repair.stderr).strip()
        if repair.returncode:
            raise Failure(said or "The check of Redis's log was interrupted. Try again.")
        if said:
            log.warning(said)

    def _restart_when_it_dies(self) -> None:
        while not self._stopping.wait(0.5):
            if self._process.poll() is None:
                continue
            log.warning("Redis stopped (see %s). Starting it again.", self._log)
            self._release()
            try:
                self.start()
            except (OSError, Failure) as error:
                log.error("Could not start Redis: %s", error)

    def _release(self) -> None:
        assert self._process.stdin
        self._process.stdin.close()
        self._process.wait()


def _try_to_lock(descriptor: int) -> bool:
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True
    raise Failure("Redis has no Windows build. Use --store sqlite, or --redis-url.")
