import psutil
import pytest

from tests.engines.browsers import ENGINES, LAPTOP, PHONE
from tests.support.processes import Server


@pytest.fixture(scope="package", autouse=True)
def only_loopback():
    if [name for name, state in psutil.net_if_stats().items() if state.isup] != ["lo"]:
        pytest.fail("Firefox could reach the network from here. Run `make test-engines`.", pytrace=False)


@pytest.fixture(scope="package")
def server(only_loopback, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), "--no-rate-limit", "--host", "0.0.0.0") as running:
        yield running


@pytest.fixture(scope="package", params=ENGINES)
def engine(request, only_loopback):
    return ENGINES[request.param]


@pytest.fixture(scope="package")
def phone_browser(engine, tmp_path_factory):
    with engine(PHONE, tmp_path_factory.mktemp("phone")) as screen:
        yield screen


@pytest.fixture(scope="package")
def laptop_browser(engine, tmp_path_factory):
    with engine(LAPTOP, tmp_path_factory.mktemp("laptop")) as screen:
        yield screen


def without_errors(screen):
    """An error in the page's console fails the test."""
    earlier = len(screen.errors())
    yield screen
    assert screen.errors()[earlier:] == []
    screen.driver.get("about:blank")


@pytest.fixture
def phone(phone_browser):
    yield from without_errors(phone_browser)


@pytest.fixture
def laptop(laptop_browser):
    yield from without_errors(laptop_browser)
