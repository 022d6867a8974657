"""Which pictures an entry, a view or a command names."""

import asyncio
import re

import msgspec

from ionwake_projections.views.types import Audience

# A quote inside a JSON string is escaped, so nothing that a person types can match.
_FIELD = re.compile(rb'":"(?:(?<=picture":")|(?<=backdrop":"))([0-9a-f]{32})"')


def pictures_in(value: object) -> set[str]:
    """The ids in every field whose name ends with `picture` or `backdrop`, at any depth."""
    return _pictures_in_json(msgspec.json.encode(value))


def _pictures_in_json(encoded: bytes) -> set[str]:
    return {id.decode() for id in _FIELD.findall(encoded)}


class Mentions:
    """For one table, the seq at which its log first named each picture, and its views first showed it."""

    def __init__(self) -> None:
        self.named: dict[str, int] = {}
        self.shown: dict[Audience, dict[str, int]] = {"player": {}, "spectator": {}}
        self.shown_up_to = 0
        """`shown` takes a view of every entry, so it is filled in only when it is needed."""
        self.filling = asyncio.Lock()

    def note_entry(self, seq: int, stored: bytes) -> None:
        for id in _pictures_in_json(stored):
            self.named.setdefault(id, seq)
        if not self.named:
            self.shown_up_to = seq
