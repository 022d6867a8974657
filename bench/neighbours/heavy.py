"""Legal tables that are as heavy as a table can be, and the logs that older releases made of them."""

import asyncio
from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from bench.games import Step
from bench.servers import SPECTATOR, Ionwake
from bench.wire import HOST
from ionwake_events.entry import Entry, Event, encode_entry
from ionwake_events.export import ExportWriter
from ionwake_events.table_events import EncounterStarted
from ionwake_projections.fold import EMPTY, fold
from ionwake_rules.commands import Command
from ionwake_rules.decide import create_table, decide
from ionwake_rules.seats import GM

Json = dict[str, Any]

PILOT: Json = {
    "type": "save_character",
    "character": {"id": "wren", "name": "Wren", "skills": {"piloting": 9}},
}
CHASE: Json = {"type": "start_chase", "ship": {"name": "Skiff", "size": "small"}, "cr": 3}
END: Json = {"type": "end_encounter", "result": "success"}


def card(game: str, kind: str, id: str, **fields: object) -> Json:
    return {"id": id, "name": id, "game": game, "kind": kind, **fields}


def library(count: int) -> list[Json]:
    """The commands that save so many obstacles, with 8 statuses each."""
    failure = [{"do": "grant", "bonus": -1 - number, "uses": 1} for number in range(8)]
    cards = [card("chase", "obstacle", f"c{number}", failure=failure) for number in range(count)]
    return [{"type": "save_content", "cards": cards[at : at + 50]} for at in range(0, count, 50)]


def steps(commands: Iterable[Json]) -> list[Step]:
    return [Step(0, msgspec.json.encode(command)) for command in commands]


def old_log(commands: Iterable[Json]) -> list[Entry]:
    """Each scene's start holds all its cards."""
    state, entries = EMPTY, []
    for command in (None, *commands):
        events: tuple[Event, ...] = create_table("Heavy")
        if command:
            events = decide(state, GM, msgspec.convert(command, Command), lambda sides: sides)
        entry = Entry(seq=state.seq + 1, at=state.seq, actor="gm", command_id=None, events=events)
        state = fold(state, entry)
        if isinstance(events[0], EncounterStarted) and state.game.encounter:
            entry = replace(entry, events=(state.game.encounter.start, *events[1:]))
        entries.append(entry)
    return entries


def export_of(entries: list[Entry]) -> bytes:
    """Without the fields that name stored cards, so that an older release imports it too."""
    writer = ExportWriter()
    stored = (encode_entry(each).replace(b',"deck":[],"own_cards_of":null', b"") for each in entries)
    return b"".join([writer.header(len(entries)), *map(writer.entry, stored)])


async def ask(table: Ionwake, route: str) -> None:
    """As a spectator's browser does. Hundreds can wait at once, which threads could not."""
    reader, writer = await asyncio.open_connection(HOST, table.port)
    writer.write(
        f"GET {table.path}/{route} HTTP/1.1\r\nHost: {HOST}\r\nConnection: close\r\nAccept-Encoding: gzip\r\n"
        f"Authorization: Bearer {table.keys[SPECTATOR]}\r\n\r\n".encode()
    )
    answer = await reader.read()
    writer.close()
    if not answer.startswith(b"HTTP/1.1 200"):
        raise ConnectionError(f"{route} answered {answer[:300]!r}")
