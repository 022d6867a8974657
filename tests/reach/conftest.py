import pytest

from tests.support.cloudflared import StandIn
from tests.support.processes import free_port


@pytest.fixture
def stand_in(tmp_path):
    return StandIn(tmp_path / "Zoë's programs", free_port()).install()
