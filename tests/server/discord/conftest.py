import pytest

from tests.support.discord import Discord
from tests.support.processes import Server


@pytest.fixture(scope="module")
def discord():
    """Any request that breaks one of Discord's limits fails the file."""
    with Discord() as running:
        yield running
    assert running.faults() == []


@pytest.fixture(scope="module")
def server(tmp_path_factory, discord):
    with Server(tmp_path_factory.mktemp("server"), "--no-rate-limit", *discord.flags) as running:
        yield running


@pytest.fixture
def channel(discord, table):
    return discord.channel().connect(table)
