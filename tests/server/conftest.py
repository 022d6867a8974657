import pytest

from tests.support.client import create_table


@pytest.fixture
def table(server):
    return create_table(server.url)


@pytest.fixture
def gm(table):
    with table.connect() as client:
        yield client
