"""What an uploaded export must pass before any of it is stored."""

from collections.abc import AsyncIterable, AsyncIterator
from contextlib import suppress
from typing import IO

from msgspec.structs import replace

from ionwake_events.entry import Entry
from ionwake_events.export import ExportedPicture, ExportReader
from ionwake_events.play_events import BasePlayEvent
from ionwake_events.table_events import TableNamed
from ionwake_projections.fold import EMPTY, TableState
from ionwake_projections.journal.entries import lines_of
from ionwake_projections.state.model import Game
from ionwake_projections.views.build import view_of
from ionwake_rules.offers.build import offers_for
from ionwake_rules.refusal import Refusal, invalid
from ionwake_rules.seats import GM
from ionwake_rules.table.library import MAX_ITEMS
from ionwake_rules.table.roster import MAX_CHARACTERS
from ionwake_server import limits
from ionwake_server.errors import HttpRefusal, too_large
from ionwake_server.live.sharing.entries import LARGE_BYTES, folded, prepare_journal
from ionwake_server.live.sharing.pace import Pace
from ionwake_server.pictures.cleaning import clean_picture

ZIP_START = b"PK\x03\x04"
MOST_EVENTS = 5000
"""Of those that are not play. Cards can set off as many events of play as fit in an entry."""
MOST_LINES = 2 * (1 + limits.TABLE_ENTRIES + limits.TABLE_PICTURES)
# Two days before the year 10000, which a date cannot hold, so that it fits in every time zone.
LAST_DATE = 253_402_128_000_000


async def check_export(
    chunks: AsyncIterable[bytes], checked: IO[bytes], pictures: IO[bytes]
) -> dict[str, int]:
    """Writes what passes: an entry a line, and the pictures end to end. Returns each picture's size."""
    reader, state, size = ExportReader(), EMPTY, 0
    sizes: dict[str, int] = {}
    pace = Pace()
    async for line in _lines(chunks):
        await (pace.rest() if len(line) >= 2 * LARGE_BYTES else pace.keep())
        if not reader.line and line.startswith(ZIP_START):
            raise invalid(
                "This is a zip file, not a table's export. If it is a backup, restore it on the host's page. "
                "Nothing was imported."
            )
        read = reader.read(line)
        if isinstance(read, ExportedPicture):
            await _check_picture(read, sizes, reader)
            sizes[read.picture] = pictures.write(read.data)
        elif read:
            entry, stored = read
            size += len(stored)
            if len(stored) > limits.ENTRY_BYTES:
                raise too_large(f"The entry on line {reader.line}", limits.ENTRY_BYTES)
            if size > limits.TABLE_BYTES:
                raise too_large("The table's log", limits.TABLE_BYTES)
            if len(stored) >= 2 * LARGE_BYTES:
                await pace.rest()
            state = await _fold_checked(state, entry, reader, pace)
            checked.write(stored + b"\n")
        if (reader.promised or 0) > limits.TABLE_ENTRIES or reader.line > MOST_LINES:
            raise HttpRefusal(413, "limit", f"A table holds at most {limits.TABLE_ENTRIES:,} entries.")
        if reader.promised_pictures > limits.TABLE_PICTURES:
            raise HttpRefusal(413, "limit", f"A table holds at most {limits.TABLE_PICTURES:,} pictures.")
    reader.finish()
    return sizes


async def _check_picture(read: ExportedPicture, sizes: dict[str, int], reader: ExportReader) -> None:
    """It must be what an upload would have stored, since its id is in the log and cannot change."""
    if read.picture in sizes:
        raise reader.error("this picture is in the file twice.")
    if sum(sizes.values()) + len(read.data) > limits.TABLE_PICTURE_BYTES:
        raise too_large("The table's album of pictures", limits.TABLE_PICTURE_BYTES)
    with suppress(Refusal):
        if await clean_picture(read.data) == (read.picture, read.data):
            return
    raise reader.error("this is not the picture that its id names, or not one that Ionwake stored.")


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


async def _fold_checked(before: TableState, entry: Entry, reader: ExportReader, pace: Pace) -> TableState:
    """A checksum can be recomputed, so the entry must also prove that it can be folded and shown."""
    if not 0 <= entry.at <= LAST_DATE or not entry.events:
        raise reader.error("this entry has no events, or an impossible date.")
    if entry.seq == 1 and not isinstance(entry.events[0], TableNamed):
        raise reader.error("the first entry does not make a table.")
    if sum(not isinstance(event, BasePlayEvent) for event in entry.events) > MOST_EVENTS:
        raise reader.error("this entry has more events than any command makes.")
    try:
        after = await folded(before, entry, pace)
        await prepare_journal(after.recent[-1:], ["gm"], after.game.revealed, pace)
        lines_of(after.recent[-1], "gm")
        await _show_changes(before.game, after.game, pace)
        if entry.seq == reader.promised:
            await pace.rest()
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


async def _show_changes(before: Game, after: Game, pace: Pace) -> None:
    """The GM's view, with each item of the library shown only when it is saved."""
    view_of(replace(after, library={}), "gm")
    for key, item in after.library.items() if after.library is not before.library else ():
        if item is not before.library.get(key):
            await pace.keep()
            view_of(Game(library={key: item}), "gm")
