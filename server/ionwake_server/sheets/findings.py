"""What has been read from a file so far, checked as the commands that save it will check it."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from typing import TypeVar

import msgspec

from ionwake_events.sheets import Character, Enemy, Ship, Vehicle
from ionwake_server.sheets.document import SheetError
from ionwake_server.wire.prep import Sheets

_MAX_NAME = 120
_MAX_NOTES = 30
_MAX_LISTED = 12
_Read = TypeVar("_Read", Character, Ship, Enemy, Vehicle)


def snake_case(text: str) -> str:
    """The Latin letters and digits of the text, with `_` between words. It may be empty."""
    bare = "".join(part for part in unicodedata.normalize("NFKD", text) if not unicodedata.combining(part))
    return "_".join(re.findall(r"[a-z0-9]+", bare.casefold()))[:40].strip("_")


def id_for(name: str, prefix: str) -> str:
    """An id that is the same whenever the name is, in any script.

    The digest keeps apart names that differ only in what `snake_case` drops.
    """
    digest = hashlib.sha256(unicodedata.normalize("NFKC", name).casefold().encode()).hexdigest()[:8]
    return "_".join(part for part in (prefix, snake_case(name), digest) if part)


class Findings:
    def __init__(self) -> None:
        self._found = Sheets(characters=[], ships=[], enemies=[], vehicles=[], notes=[])

    def sheets(self) -> Sheets:
        notes = list(dict.fromkeys(self._found.notes))
        if (unshown := len(notes) - _MAX_NOTES) > 0:
            notes[_MAX_NOTES:] = [f"There are {unshown} more notes like these."]
        return msgspec.structs.replace(self._found, notes=notes)

    def note(self, text: str) -> None:
        self._found.notes.append(text)

    def note_list(self, heading: str, names: Sequence[str]) -> None:
        more = f" and {len(names) - _MAX_LISTED} more" if len(names) > _MAX_LISTED else ""
        self.note(f"{heading}: {', '.join(name[:60] for name in names[:_MAX_LISTED])}{more}.")

    def add_character(self, name: str, **numbers: object) -> None:
        name = self._fitting(name, "character")
        self._found.characters.append(_checked(Character, id=id_for(name, "pc"), name=name, **numbers))

    def add_ship(self, name: str, tier: float, threshold: int, **numbers: object) -> None:
        name = self._fitting(name, "ship")
        self._found.ships.append(_checked(Ship, name=name, tier=tier, **numbers))
        enemy = _checked(Enemy, id=id_for(name, "ship"), name=name, tier=tier, threshold=threshold)
        self._found.enemies.append(enemy)

    def add_vehicle(self, name: str, sdp: int) -> None:
        self._found.vehicles.append(_checked(Vehicle, name=self._fitting(name, "vehicle"), sdp=sdp))

    def _fitting(self, name: str, noun: str) -> str:
        if not name.strip():
            self.note(f"The {noun} has no name on the sheet. Give it one.")
            return f"Unnamed {noun}"
        if len(name) > _MAX_NAME:
            self.note(f"The {noun}'s name was cut to {_MAX_NAME} letters.")
        return name.strip()[:_MAX_NAME].strip()


def _checked(kind: type[_Read], **fields: object) -> _Read:
    try:
        return msgspec.convert(fields, kind)
    except msgspec.ValidationError as error:
        expected, _, path = str(error).partition(" - at `$.")
        field = path.strip("`").replace("[...]", "").replace("_", " ") or "skills"
        limit = expected.rpartition("`")[2].replace(">=", "at least").replace("<=", "at most").strip()
        raise SheetError(
            f"The sheet gives {fields['name']} a value that Ionwake cannot play: {field} must be {limit}."
        ) from None
