"""The pictures that go with a log into an export or a fork."""

from collections.abc import AsyncIterator

from ionwake_server.live.table import LiveTable
from ionwake_server.store.album import Picture
from ionwake_server.store.errors import Unavailable
from ionwake_server.store.tables import TableStore


async def ids_to_carry(store: TableStore, table: LiveTable, seq: int) -> list[str]:
    """Those that the log names up to `seq`, and the table still has."""
    held = {each.picture for each in (await store.album(table.id)).uploads}
    return sorted(id for id, first in table.pictures.named.items() if first <= seq and id in held)


async def read_pictures(store: TableStore, table: str, ids: list[str]) -> AsyncIterator[Picture]:
    for id in ids:
        if (data := await store.picture(table, id)) is None:
            raise Unavailable("a picture was cleared out meanwhile")
        yield Picture(id, data)
