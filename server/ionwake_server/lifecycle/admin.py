"""What the host's commands do to tables. Running servers notice by themselves."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

import msgspec

from ionwake_server.access.invites import replace_gm_token
from ionwake_server.live.feeds.feed import MeterSource
from ionwake_server.live.tables import Tables
from ionwake_server.settings import Settings

logger = logging.getLogger(__name__)


@asynccontextmanager
async def open_tables(
    settings: Settings, meter_source: Callable[[str], MeterSource] | None = None
) -> AsyncIterator[Tables]:
    tables = Tables(settings, meter_source)
    try:
        yield tables
    finally:
        await tables.close()


async def recover_gm_token(tables: Tables, table: str) -> str:
    """Every earlier token of the GM's stops working."""
    return await replace_gm_token((await tables.open(table)).table)


async def delete_table(tables: Tables, table: str) -> None:
    code = None
    # A table whose keys are damaged must be deletable too. Its code then leads nowhere.
    with suppress(msgspec.DecodeError, UnicodeError):
        code = (await tables.read_access(table))[0].join_code
    await tables.store.delete(table)
    if code:
        await tables.store.release_code(code, table)


async def delete_and_log(tables: Tables, table: str) -> None:
    """For a server. A command prints a line of its own."""
    await delete_table(tables, table)
    logger.info("Deleted table %s", table)
