from contextlib import ExitStack
from itertools import count

import pytest

from tests.support.processes import RedisServer, Server
from tests.support.proxy import Proxy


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
