import secrets

import pytest

from ionwake_server.host.sqlite_file import claim_file
from ionwake_server.settings import Settings
from ionwake_server.store.opening import open_backup_store, open_table_store
from tests.store.stored import each
from tests.support.processes import RedisServer
from tests.support.stores import STORES


@pytest.fixture(scope="module", params=STORES)
def settings(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("store")
    if request.param == "sqlite":
        yield Settings(sqlite_file=claim_file(folder, every_page=True))
    else:
        with RedisServer(folder) as redis:
            yield Settings(redis_url=redis.url)


@pytest.fixture
async def store(settings):
    opened = open_table_store(settings)
    yield opened
    await opened.close()


@pytest.fixture
async def other(settings):
    """As another process has it."""
    opened = open_table_store(settings)
    yield opened
    await opened.close()


@pytest.fixture
def backups(settings):
    with open_backup_store(settings) as opened:
        yield opened


@pytest.fixture
def name():
    return "t" + secrets.token_hex(8)


@pytest.fixture
async def table(store, name):
    await store.create(name, each([b"one"]), b"keys")
    return name
