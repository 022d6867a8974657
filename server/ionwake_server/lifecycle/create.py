"""Making a table: new, from another's past, or from an export."""

import logging
import tempfile
from collections.abc import AsyncIterable, AsyncIterator
from typing import Literal

import msgspec

from ionwake_events.entry import Entry, encode_entry
from ionwake_events.export import ExportError
from ionwake_rules.decide import create_table
from ionwake_rules.refusal import illegal, invalid
from ionwake_rules.seats import GM
from ionwake_server import clock
from ionwake_server.access.intents import Intent
from ionwake_server.access.invites import reserve_join_code
from ionwake_server.access.keys import digest, new_id, new_link
from ionwake_server.access.record import Access
from ionwake_server.lifecycle.import_check import check_export
from ionwake_server.store.album import Picture
from ionwake_server.store.tables import PAGE_BYTES, TableStore
from ionwake_server.wire.tables import Origin, TableCreated

logger = logging.getLogger(__name__)


async def create_from_entries(
    store: TableStore,
    pages: AsyncIterable[list[bytes]],
    kind: Literal["new", "import", "fork"] = "new",
    intent: Intent | None = None,
    pictures: AsyncIterable[Picture] | None = None,
) -> TableCreated:
    intent = intent or Intent()
    if intent.repeatable and (earlier := await _made_by(store, intent)):
        return earlier
    table, token = new_id("t"), intent.token("gm")
    links = {link.id: link for link in (new_link("watch"), new_link("overlay"))}
    code = await reserve_join_code(store, table)
    access = Access(digest(token), code, links, origin=Origin(kind, clock.now()))
    await store.create(table, pages, msgspec.json.encode(access), pictures)
    if intent.repeatable and not await store.note_intent(intent.id, table):
        # Another try ran at the same time and finished first. Nobody has heard of this table.
        await store.delete(table)
        await store.release_code(code, table)
        return await create_from_entries(store, pages, kind, intent, pictures)
    logger.info("Made table %s", table)
    return TableCreated(table, token, code, links["watch"].key)


async def _made_by(store: TableStore, intent: Intent) -> TableCreated | None:
    if not (table := await store.table_of_intent(intent.id)):
        return None
    changes, token = await store.changes(table, 0, 0, count=0), intent.token("gm")
    access = msgspec.json.decode(changes.access, type=Access) if changes and changes.access else None
    if access is None or access.gm != digest(token):
        raise illegal("The table that this request made has since been deleted, or given a new key.")
    return TableCreated(table, token, access.join_code, access.links["watch"].key)


async def create_empty(store: TableStore, name: str, intent: Intent | None = None) -> TableCreated:
    entry = Entry(seq=1, at=clock.now(), actor=GM.actor, command_id=None, events=tuple(create_table(name)))

    async def pages() -> AsyncIterator[list[bytes]]:
        yield [encode_entry(entry)]

    return await create_from_entries(store, pages(), "new", intent)


async def create_from_export(
    store: TableStore, chunks: AsyncIterable[bytes], intent: Intent | None = None
) -> TableCreated:
    """The store sees nothing until the whole file has been checked. Meanwhile it waits on disk."""
    with tempfile.TemporaryFile() as checked, tempfile.TemporaryFile() as checked_pictures:
        try:
            sizes = await check_export(chunks, checked, checked_pictures)
        except ExportError as error:
            raise invalid(f"{error} Nothing was imported.") from None
        checked.seek(0)
        checked_pictures.seek(0)

        async def pages() -> AsyncIterator[list[bytes]]:
            while lines := checked.readlines(PAGE_BYTES):
                yield [line.rstrip() for line in lines]

        async def pictures() -> AsyncIterator[Picture]:
            for id, size in sizes.items():
                yield Picture(id, checked_pictures.read(size))

        return await create_from_entries(store, pages(), "import", intent, pictures())
