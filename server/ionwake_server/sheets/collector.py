"""What has been read from a file so far, checked as the commands that save it will check it."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence

import msgspec

from ionwake_events.complaints import complaint_of
from ionwake_events.sheets import Character, Enemy, Ship, Vehicle
from ionwake_events.typed_text import is_visible, tidy_name
from ionwake_server.sheets.document import SheetError
from ionwake_server.wire.prep import Sheets

_MAX_NAME = 120
_MAX_NOTES = 30
_MAX_LISTED = 12
_LEVELS = range(1, 21)
_NOUNS = {"characters": "character", "ships": "ship", "enemies": "ship", "vehicles": "vehicle"}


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


class SheetCollector:
    """A number that is None takes its default. Neither it nor one that is `assumed` counts as stated."""

    def __init__(self) -> None:
        self._found = Sheets(characters=[], ships=[], enemies=[], vehicles=[], notes=[], stated={})

    def sheets(self) -> Sheets:
        notes = list(dict.fromkeys(self._found.notes))
        if (unshown := len(notes) - _MAX_NOTES) > 0:
            notes[_MAX_NOTES:] = [f"There are {unshown} more notes like these."]
        return msgspec.structs.replace(self._found, notes=notes)

    def note(self, text: str) -> None:
        self._found.notes.append(tidy_name(text))

    def note_list(self, heading: str, names: Sequence[str]) -> None:
        more = f" and {len(names) - _MAX_LISTED} more" if len(names) > _MAX_LISTED else ""
        self.note(f"{heading}: {', '.join(name[:60] for name in names[:_MAX_LISTED])}{more}.")

    def playable_level(self, level: int, found: str) -> int:
        """The nearest level that there is. `found` begins the note about any other."""
        nearest = max(_LEVELS[0], min(level, _LEVELS[-1]))
        if nearest != level:
            self.note(f"{found} {level}, so level {nearest} is used. Check it.")
        return nearest

    def add_character(
        self, name: str, *, source: str = "", assumed: Sequence[str] = (), **numbers: object
    ) -> None:
        known = self._identity(name, source, "character")
        self._add("characters", Character, known | numbers, assumed, id_prefix="pc")

    def add_ship(
        self, name: str, tier: float, threshold: int | None, *, source: str = "", **numbers: object
    ) -> None:
        known = self._identity(name, source, "ship") | {"tier": tier}
        self._add("ships", Ship, known | numbers)
        self._add("enemies", Enemy, known | {"threshold": threshold}, id_prefix="ship")

    def add_vehicle(self, name: str, sdp: int, *, source: str = "") -> None:
        self._add("vehicles", Vehicle, self._identity(name, source, "vehicle") | {"sdp": sdp})

    def _identity(self, name: str, source: str, noun: str) -> dict[str, object]:
        """`source` is the sheet's id in its own tool, which may be any text."""
        name = tidy_name(name).strip()
        fitting = name[:_MAX_NAME].strip()
        if not is_visible(fitting):
            self.note(f"The {noun} has no name on the sheet. Give it one.")
        elif fitting != name:
            self.note(f"The {noun}'s name was cut to {_MAX_NAME} letters.")
        return {
            "name": fitting if is_visible(fitting) else None,
            "source": f"s{hashlib.sha256(source.encode()).hexdigest()[:16]}" if source else None,
        }

    def _add(
        self,
        group: str,
        kind: type[Character | Ship | Enemy | Vehicle],
        values: dict[str, object],
        assumed: Sequence[str] = (),
        id_prefix: str = "",
    ) -> None:
        given = {field: value for field, value in values.items() if value is not None}
        name = str(given.get("name", f"Unnamed {_NOUNS[group]}"))
        identity = {"name": name} | ({"id": id_for(name, id_prefix)} if id_prefix else {})
        try:
            getattr(self._found, group).append(msgspec.convert(given | identity, kind))
        except msgspec.ValidationError as error:
            reason = complaint_of(error).sentence("sheet")
            raise SheetError(f"The sheet gives {name} a value that Ionwake cannot play. {reason}") from None
        self._found.stated.setdefault(group, []).append([field for field in given if field not in assumed])
