"""Prometheus metrics. With `PROMETHEUS_MULTIPROC_DIR` set, a scrape adds up all workers."""

import os

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead

COMMANDS = Counter("ionwake_commands", "Commands answered, by `accepted` or the refusal's code.", ["answer"])
COMMAND_SECONDS = Histogram(
    "ionwake_command_seconds",
    "From receiving a command to answering it.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5),
)
SOCKETS = Gauge("ionwake_sockets", "Open sockets.", ["audience"], multiprocess_mode="livesum")
TABLES = Gauge("ionwake_tables", "Tables in memory.", multiprocess_mode="livesum")
SLOW_READERS = Counter("ionwake_slow_readers", "Sockets dropped because they stopped reading.")


def forget_worker(pid: int) -> None:
    """Drops a dead worker's sockets and tables. What it counted stays in the totals."""
    mark_process_dead(pid)  # type: ignore[no-untyped-call]


def scrape() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
