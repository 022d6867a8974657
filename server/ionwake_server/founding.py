"""Making a table: new, from another's past, or from an export."""

import asyncio
import logging
import tempfile
from collections.abc import AsyncIterable, AsyncIterator
from typing import IO, Literal

import msgspec

from ionwake_events.entry import Entry, encode_entry
from ionwake_events.export import ExportError, ExportReader
from ionwake_events.table_events import TableNamed
from ionwake_projections.fold import EMPTY, TableState, fold
from ionwake_projections.journal import lines_of
from ionwake_projections.viewing import view_of
from ionwake_rules.decide import create_table
from ionwake_rules.library import MAX_ITEMS
from ionwake_rules.offering import offers_for
from ionwake_rules.refusal import illegal, invalid
from ionwake_rules.roster import MAX_CHARACTERS
from ionwake_rules.seats import GM
from ionwake_server import clock, limits
from ionwake_server.access import Access, digest, new_id, new_link
from ionwake_server.admission import reserve_join_code
from ionwake_server.errors import HttpRefusal, too_large
from ionwake_server.intents import Intent
from ionwake_server.store.tables import TableStore
from ionwake_server.wire.tables import Origin, TableCreated

logger = logging.getLogger(__name__)

PAGE_BYTES = 128 * limits.KB
MOST_EVENTS = 5000
# Two days before the year 10000, which a date cannot hold, so that it fits in every time zone.
LAST_DATE = 253_402_128_000_000


async def found(
    store: TableStore,
    pages: AsyncIterable[list[bytes]],
    kind: Literal["new", "import", "fork"] = "new",
    intent: Intent | None = None,
) -> TableCreated:
    intent = intent or Intent()
    if intent.repeatable and (earlier := await _made_by(store, intent)):
        return earlier
    table, token = new_id("t"), intent.token("gm")
    links = {link.id: link for link in (new_link("watch"), new_link("overlay"))}
    code = await reserve_join_code(store, table)
    access = Access(digest(token), code, links, origin=Origin(kind, clock.now()))
    await store.create(table, pages, msgspec.json.encode(access))
    if intent.repeatable and not await store.note_intent(intent.id, table):
        # Another try ran at the same time and finished first. Nobody has heard of this table.
        await store.delete(table)
        await store.release_code(code, table)
        return await found(store, pages, kind, intent)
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


async def found_empty(store: TableStore, name: str, intent: Intent | None = None) -> TableCreated:
    entry = Entry(seq=1, at=clock.now(), actor=GM.actor, command_id=None, events=tuple(create_table(name)))

    async def pages() -> AsyncIterator[list[bytes]]:
        yield [encode_entry(entry)]

    return await found(store, pages(), "new", intent)


async def found_from_export(
    store: TableStore, chunks: AsyncIterable[bytes], intent: Intent | None = None
) -> TableCreated:
    """Redis sees nothing until the whole file has been checked. Meanwhile it waits on disk."""
    with tempfile.TemporaryFile() as checked:
        try:
            await _check(chunks, checked)
        except ExportError as error:
            raise invalid(f"{error} Nothing was imported.") from None
        checked.seek(0)

        async def pages() -> AsyncIterator[list[bytes]]:
            while lines := checked.readlines(PAGE_BYTES):
                yield [line.rstrip() for line in lines]

        return await found(store, pages(), "import", intent)


async def _check(chunks: AsyncIterable[bytes], checked: IO[bytes]) -> None:
    reader, state, size = ExportReader(), EMPTY, 0
    async for line in _lines(chunks):
        if read := reader.read(line):
            entry, stored = read
            size += len(stored)
            if len(stored) > limits.ENTRY_BYTES:
                raise too_large(f"The entry on line {reader.line}", limits.ENTRY_BYTES)
            if size > limits.TABLE_BYTES:
                raise too_large("The table's log", limits.TABLE_BYTES)
            state = _rehearse(state, entry, reader)
            checked.write(stored + b"\n")
        if (reader.promised or 0) > limits.TABLE_ENTRIES or reader.line > 2 * limits.TABLE_ENTRIES + 2:
            raise HttpRefusal(413, "limit", f"A table holds at most {limits.TABLE_ENTRIES:,} entries.")
        if reader.line % 8 == 0:
            await asyncio.sleep(0)
    reader.finish()


async def _lines(chunks: AsyncIterable[bytes]) -> AsyncIterator[bytes]:
    rest = b""
    async for chunk in chunks:
        # The last line waits even if it looks whole: its CR may be the first half of a CRLF.
        *lines, rest = (rest + chunk).splitlines(keepends=True)
        if max(map(len, (*lines, rest))) > 2 * limits.ENTRY_BYTES:
            raise too_large("A line of this file", 2 * limits.ENTRY_BYTES)
        for line in lines:
            yield line
    if rest:
        yield rest


def _rehearse(before: TableState, entry: Entry, reader: ExportReader) -> TableState:
    """A checksum can be recomputed, so the entry must also prove that it can be folded and shown."""
    if not 0 <= entry.at <= LAST_DATE or not entry.events:
        raise reader.error("this entry has no events, or an impossible date.")
    if entry.seq == 1 and not isinstance(entry.events[0], TableNamed):
        raise reader.error("the first entry does not make a table.")
    if len(entry.events) > MOST_EVENTS:
        raise reader.error("this entry has more events than any command makes.")
    try:
        after = fold(before, entry)
        lines_of(after.recent[-1], "gm")
        view_of(after.game, "gm")
        if entry.seq == reader.promised:
            offers_for(after, GM)
    except Exception:
        raise reader.error("this entry does not follow from those before it.") from None
    game = after.game
    if (
        len(game.players) > limits.PLAYERS
        or len(game.characters) > MAX_CHARACTERS
        or len(game.library) > MAX_ITEMS
    ):
        raise reader.error("this entry adds more players, characters or content than a table can hold.")
    return after
