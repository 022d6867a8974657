"""Taking the port, and running the app in one process or several."""

import errno
import logging
import multiprocessing
import os
import signal
import socket
import sys
import tempfile
from contextlib import suppress
from functools import partial
from ipaddress import IPv4Network, ip_network
from typing import Any

import uvicorn
from uvicorn.supervisors import Multiprocess

from ionwake_server import metrics
from ionwake_server.app import UVICORN_OPTIONS, create_app
from ionwake_server.host.failure import Failure
from ionwake_server.reach.station import Station, shared_with_workers
from ionwake_server.settings import Settings
from ionwake_server.system import open_files
from ionwake_server.system.event_loop import LOOP

log = logging.getLogger(__name__)

BACKLOG = 4096
SPARE_PORTS = 1000  # Windows reserves ports by the hundred for Hyper-V and WSL.

# uvicorn's own lines at INFO hold each request's address, so only its warnings are shown.
LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {"format": "%(asctime)s %(levelname)s %(message)s", "datefmt": "%Y-%m-%d %H:%M:%S"}
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"ionwake_server": {"level": "INFO"}},
}


def stop_on_signals() -> None:
    # uvicorn raises the signal again once it has stopped; unwinding then stops Redis too.
    for stop in signal.SIGINT, signal.SIGTERM:
        signal.signal(stop, lambda *_: sys.exit(0))
    # Under nohup it is ignored already, and must stay so.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


class PortTaken(Failure):
    pass


def listen_from(host: str, port: int) -> socket.socket:
    """On the first free port. They are tried in order, since a browser remembers its seats for each port."""
    for candidate in range(port, port + SPARE_PORTS):
        with suppress(PortTaken):
            return listen(host, candidate)
    return listen(host, 0)


def listen(host: str, port: int) -> socket.socket:
    six = ":" in host
    try:
        if port and host in ("0.0.0.0", "::"):
            # Windows and macOS would let both listen, and send this machine's browser to the other program.
            socket.create_server(("127.0.0.1", port)).close()
        return socket.create_server(
            (host, port),
            family=socket.AF_INET6 if six else socket.AF_INET,
            backlog=BACKLOG,
            dualstack_ipv6=host == "::",
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortTaken(
                f"Port {port} is taken. Stop what uses it, or choose another with --port."
            ) from error
        if error.errno == errno.EACCES and sys.platform == "win32":
            raise PortTaken(
                f"Windows keeps port {port} for itself or another program. Choose another with --port."
            ) from error
        reason = (error.strerror or str(error)).partition(" (")[0]
        raise Failure(f"Cannot listen on {host}, port {port}: {reason}. Check --host and --port.") from error


def run(settings: Settings, station: Station, listeners: list[socket.socket]) -> None:
    """Returns, or raises `SystemExit`, once a signal has stopped every worker."""
    open_files.allow_many()
    config = uvicorn.Config(
        partial(create_app, settings, station if settings.workers == 1 else shared_with_workers(station)),
        factory=True,
        loop=LOOP,
        workers=settings.workers,
        backlog=BACKLOG,
        lifespan="on",
        log_config=LOGGING,
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=[name for each in settings.trusted_proxies for name in _both_spellings(each)],
        timeout_graceful_shutdown=5,
        timeout_worker_healthcheck=60,
        callback_notify=partial(_every_second, open_files.Lookout()),
        timeout_notify=0,
        **UVICORN_OPTIONS,
    )
    if settings.workers == 1:
        uvicorn.Server(config).run(listeners)
        return
    # The workers add up their metrics through files.
    with tempfile.TemporaryDirectory(prefix="ionwake-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        _Supervisor(config, listeners).run()


class _Supervisor(Multiprocess):
    def __init__(self, config: uvicorn.Config, sockets: list[socket.socket]) -> None:
        # Left to itself, uvicorn's answers a closed terminal or a quit key by starting new workers.
        kept = (signal.Signals["SIGHUP"], signal.Signals["SIGQUIT"])
        handlers = {number: signal.getsignal(number) for number in kept}
        super().__init__(config, sockets)
        for number, handler in handlers.items():
            signal.signal(number, handler)

    def keep_subprocess_alive(self) -> None:
        # With a worker's end of the pipe open here too, asking one that dies takes the whole timeout.
        for worker in self.processes:
            worker.child_conn.close()
        before = {worker.pid for worker in self.processes}
        super().keep_subprocess_alive()
        for pid in filter(None, before - {worker.pid for worker in self.processes}):
            log.warning("Worker %d died or stopped answering, and another has taken its place", pid)
            metrics.forget_worker(pid)


def _both_spellings(proxies: str) -> list[str]:
    """A socket on `::` knows an IPv4 client as `::ffff:192.0.2.1`, and so may a proxy's header."""
    network = ip_network(proxies)
    if isinstance(network, IPv4Network):
        return [proxies, f"::ffff:{network.network_address}/{96 + network.prefixlen}"]
    if mapped := network.network_address.ipv4_mapped:
        return [proxies, f"{mapped}/{network.prefixlen - 96}"]
    return [proxies]


async def _every_second(lookout: open_files.Lookout) -> None:
    _stop_if_orphaned()
    lookout.look()


def _stop_if_orphaned() -> None:
    """A worker that outlived a killed parent would hold the port against the next start."""
    parent = multiprocessing.parent_process()
    if parent and not parent.is_alive():
        signal.raise_signal(signal.SIGTERM)
