import pytest

from tests.server.host_page.hosts import SET_UPS
from tests.support.processes import Server


@pytest.fixture(scope="module", params=SET_UPS)
def server(request, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("hosted"), "--no-rate-limit", *SET_UPS[request.param]) as running:
        yield running
