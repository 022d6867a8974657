"""A whole log as JSON Lines: a header, its entries, then its pictures. docs/export-format.md describes it."""

import base64
import codecs
import hashlib
from typing import Any, Final

import msgspec

from ionwake_events.basics import PictureId, Record
from ionwake_events.complaints import complaint_of
from ionwake_events.entry import Entry, NewerFormatError, decode_entry
from ionwake_events.nesting import MOST_LEVELS, nests_too_deeply

VERSION: Final = 1


def _plain_number(text: str) -> float:
    """JavaScript and jq write 2.0 as 2, so the two must have one checksum."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


_OBJECT = msgspec.json.Decoder(dict[str, Any], float_hook=_plain_number)


class ExportedPicture(Record, frozen=True):
    picture: PictureId
    data: bytes


class ExportError(ValueError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"Line {line}: {cause}")


def _check(previous: str, fields: dict[str, Any]) -> str:
    """Taken over the values, not their spelling, so that a tool that rewrites JSON does no harm."""
    return hashlib.sha256(previous.encode() + msgspec.json.encode(fields, order="sorted")).hexdigest()[:12]


class ExportWriter:
    def __init__(self) -> None:
        self._previous = ""

    def header(self, entries: int, pictures: int = 0) -> bytes:
        counts = {"entries": entries, "pictures": pictures} if pictures else {"entries": entries}
        return self._line({"ionwake_export": VERSION, **counts})

    def entry(self, stored: bytes) -> bytes:
        return self._line(_OBJECT.decode(stored))

    def picture(self, id: str, data: bytes) -> bytes:
        return self._line({"picture": id, "data": base64.b64encode(data).decode()})

    def _line(self, fields: dict[str, Any]) -> bytes:
        self._previous = _check(self._previous, fields)
        return msgspec.json.encode(fields | {"check": self._previous}) + b"\n"


class ExportReader:
    """Give it each line, then call `finish`. Both raise `ExportError`."""

    def __init__(self) -> None:
        self.line = 0
        self.promised: int | None = None
        """How many entries the header announces."""
        self.promised_pictures = 0
        self._seq = self._pictures = 0
        self._previous = ""

    def read(self, line: bytes) -> tuple[Entry, bytes] | ExportedPicture | None:
        """An entry with the same as it was stored, or a picture. None for the header or a blank line."""
        self.line += 1
        line = line.removeprefix(codecs.BOM_UTF8).strip()
        if not line:
            return None
        fields = self._parse(line)
        if self.promised is None:
            self._read_header(fields)
            return None
        if self._seq == self.promised:
            return self._read_picture(fields)
        self._seq += 1
        if fields.get("seq") != self._seq:
            raise self.error(f"expected entry {self._seq}. Lines were removed, added or moved.")
        check = fields.pop("check", None)
        stored = msgspec.json.encode(fields)
        try:
            entry = decode_entry(stored)
        except NewerFormatError as error:
            raise self.error(str(error)) from None
        except msgspec.ValidationError as error:
            reason = complaint_of(error).sentence("entry")
            raise self.error(f"this entry was edited, or comes from a newer Ionwake. {reason}") from None
        self._verify(check, fields)
        return entry, stored

    def finish(self) -> None:
        if self.promised is None:
            raise ExportError(1, "the file is empty.")
        if self._seq < self.promised:
            raise self.error(f"the file is cut off after {self._seq} of its {self.promised} entries.")
        if self._pictures < self.promised_pictures:
            raise self.error(
                f"the file is cut off after {self._pictures} of its {self.promised_pictures} pictures."
            )

    def error(self, cause: str) -> ExportError:
        return ExportError(self.line, cause)

    def _parse(self, line: bytes) -> dict[str, Any]:
        if line.startswith(b"{") and nests_too_deeply(line):
            raise self.error(f"this line is nested more than {MOST_LEVELS} levels deep.")
        try:
            return _OBJECT.decode(line)
        except (msgspec.DecodeError, UnicodeDecodeError):
            if self.promised is None:
                raise self.error(
                    "this is not an Ionwake export, which is UTF-8 with one JSON object a line."
                ) from None
            raise self.error(
                "this line is cut off or damaged: it is not a whole JSON object in UTF-8."
            ) from None

    def _read_header(self, fields: dict[str, Any]) -> None:
        version, entries = fields.get("ionwake_export"), fields.get("entries")
        if type(version) is int and version > VERSION:
            raise self.error(
                f"the export is in the newer format {version}, and this Ionwake reads {VERSION}. Upgrade it."
            )
        pictures = fields.get("pictures", 0)
        if version != VERSION or type(entries) is not int or entries < 1 or type(pictures) is not int:
            raise self.error("this is not an Ionwake export, or its first line is missing.")
        self._verify(fields.pop("check", None), fields)
        self.promised, self.promised_pictures = entries, pictures

    def _read_picture(self, fields: dict[str, Any]) -> ExportedPicture:
        if self._pictures >= self.promised_pictures:
            pictures = f" and {self._pictures} pictures" if self._pictures else ""
            raise self.error(f"the export should have ended after {self.promised} entries{pictures}.")
        self._pictures += 1
        self._verify(fields.pop("check", None), fields)
        try:
            return msgspec.convert(fields, ExportedPicture)
        except msgspec.ValidationError:
            raise self.error("expected a picture: its id, and its data in base64.") from None

    def _verify(self, check: object, fields: dict[str, Any]) -> None:
        self._previous = _check(self._previous, fields)
        if check != self._previous:
            raise self.error("this line was edited: it no longer matches its checksum.")
