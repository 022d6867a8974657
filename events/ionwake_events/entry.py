"""One entry of a table's log: all the events of one command."""

from typing import Final, Literal

import msgspec

from ionwake_events.basics import Record
from ionwake_events.play_events import BasePlayEvent, PlayEvent
from ionwake_events.table_events import TableEvent

FORMAT: Final = 2


class Undone(Record, frozen=True, tag_field="type", tag="undone"):
    seq: int


class Redone(Record, frozen=True, tag_field="type", tag="redone"):
    seq: int


Event = TableEvent | PlayEvent | Undone | Redone
EntryKind = Literal["play", "table", "undo", "redo"]


class Entry(Record, frozen=True, kw_only=True):
    format: int = FORMAT
    seq: int
    at: int
    """Milliseconds since 1970."""
    actor: str
    """`gm`, or a player's id."""
    command_id: str | None
    events: tuple[Event, ...]

    @property
    def kind(self) -> EntryKind:
        for event in self.events:
            if not isinstance(event, BasePlayEvent):
                first = type(self.events[0])
                return "undo" if first is Undone else "redo" if first is Redone else "table"
        return "play"


class NewerFormatError(ValueError):
    """The entry was written by a later release, and might be misread."""


class _Version(msgspec.Struct):
    format: int


_ENTRY = msgspec.json.Decoder(Entry)


def encode_entry(entry: Entry) -> bytes:
    return msgspec.json.encode(entry)


def decode_entry(data: bytes | str) -> Entry:
    """Raises NewerFormatError, or msgspec.DecodeError for anything else that isn't an entry."""
    try:
        entry = _ENTRY.decode(data)
    except msgspec.ValidationError:
        _refuse_newer(msgspec.json.decode(data, type=_Version).format)
        raise
    _refuse_newer(entry.format)
    return entry


def _refuse_newer(version: int) -> None:
    if version > FORMAT:
        raise NewerFormatError(
            f"The log is in format {version}, and this Ionwake reads up to format {FORMAT}. Upgrade it."
        )
