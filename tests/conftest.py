import gc
import os
from contextlib import ExitStack
from itertools import count

import pytest

from tests.support.cloudflared import StandIn
from tests.support.processes import WINDOWS, RedisServer, Server, free_port
from tests.support.proxy import Proxy

MOST_WORKERS = 12
OTHER_SYSTEM = "posix" if WINDOWS else "windows"
POSIX_FIXTURES = {"redis", "stand_in", "start_redis"}
POSIX_PARAMETERS = {"redis", "two workers"}
POSIX_MARKERS = {"cluster", "downloads", "faults", "hosting"}

if WINDOWS:  # These are for POSIX throughout, and cannot even be imported.
    collect_ignore = ["downloads", "engines", "faults", "host/test_lifetime.py", "host/test_power_cut.py"]


def pytest_xdist_auto_num_workers(config):
    """Two for each core, since a test spends much of its time waiting."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return int(os.environ.get("PYTEST_XDIST_AUTO_NUM_WORKERS", min(2 * cores, MOST_WORKERS)))


def pytest_configure(config):
    # A server works out its odds at nice 19, and would get no processor beside other tests at 0.
    if hasattr(config, "workerinput") and not WINDOWS:
        os.nice(max(0, 15 - os.nice(0)))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        for need in {"browser", "cluster"}.intersection(item.fixturenames):
            item.add_marker(need)
        if _needs_posix(item):
            item.add_marker("posix")
    config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker(OTHER_SYSTEM)])
    items[:] = [item for item in items if not item.get_closest_marker(OTHER_SYSTEM)]
    # A long file that starts last would keep one worker busy and the others idle.
    long = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(key=lambda item: item.path not in long)


def _needs_posix(item):
    parameters = item.callspec.id.split("-") if hasattr(item, "callspec") else ()
    return (
        POSIX_FIXTURES.intersection(item.fixturenames)
        or POSIX_MARKERS.intersection(marker.name for marker in item.iter_markers())
        or POSIX_PARAMETERS.intersection(parameters)
    )


def pytest_collection_finish():
    """Tests hold thousands of decoded views, and the collector would walk them over and over."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server without rate limits, shared by every test that leaves it running."""
    with Server(tmp_path_factory.mktemp("server"), "--no-rate-limit") as running:
        yield running


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def start_server(tmp_path, cleanup):
    """Starts a server of the test's own. It has rate limits unless a flag lifts them."""
    numbers = count()
    return lambda *flags, **details: cleanup.enter_context(
        Server(tmp_path / f"server{next(numbers)}", *flags, **details)
    )


@pytest.fixture
def start_redis(tmp_path, cleanup):
    numbers = count()
    return lambda *options: cleanup.enter_context(RedisServer(tmp_path / f"redis{next(numbers)}", *options))


@pytest.fixture
def redis_url(start_redis):
    return start_redis().url


@pytest.fixture
def start_proxy(cleanup):
    return lambda port: cleanup.enter_context(Proxy(port))


@pytest.fixture
def stand_in(tmp_path):
    """For cloudflared. A server that is started with its `variables` finds it."""
    return StandIn(tmp_path / "Zoë's programs", free_port()).install()
