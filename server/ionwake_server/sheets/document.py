"""Reading another tool's JSON, with an error that names the place of anything unexpected."""

import json
import re
import unicodedata
from dataclasses import dataclass

from ionwake_projections.wording.words import counted
from ionwake_server.sheets.field_names import ListItem, Steps, place_in_words

MAX_LIST = 2_000
MAX_NUMBER = 100_000
_MAX_TEXT = 1_000
_CUT_OFF = "The file is cut off before its end. Export or copy the sheet again, all of it."
# What editing or pasting leaves at the place where the parser stops.
_COMMON_MISTAKES = {
    r"//|/\*": "JSON allows no comments",
    r"[“”„‘’']": 'JSON needs straight double quotes (")',
    r"[^\S \t\r\n]|[\u200b\ufeff]": "there is a no-break or invisible space, as a web page or a chat adds",
}


class SheetError(Exception):
    """Why a file cannot be imported, in words for the person who brought it."""


@dataclass(frozen=True, slots=True)
class Node:
    """A place in a document. A missing place is empty, so only reading a value from it can fail."""

    value: object
    steps: Steps = ()

    def __getitem__(self, keys: str) -> "Node":
        """Descend by a dotted path."""
        node = self
        for key in keys.split("."):
            node = node._child(key)
        return node

    @property
    def present(self) -> bool:
        # Forms leave null or an empty string in a field that was cleared.
        return self.value is not None and self.value != ""

    @property
    def is_object(self) -> bool:
        return isinstance(self.value, dict)

    def fields(self) -> dict[str, "Node"]:
        if not self.present:
            return {}
        if not isinstance(self.value, dict) or len(self.value) > MAX_LIST:
            raise self.unexpected(f"a group of at most {MAX_LIST:,} values")
        return {key: self._child(key) for key in self.value}

    def entries(self) -> list["Node"]:
        if not self.present:
            return []
        # Foundry's forms save a list as an object with the keys "0", "1" and so on.
        if isinstance(self.value, dict) and all(key.isdigit() for key in self.value):
            return list(self.fields().values())
        if not isinstance(self.value, list) or len(self.value) > MAX_LIST:
            raise self.unexpected(f"a list of at most {MAX_LIST:,} entries")
        return [
            Node(entry, (*self.steps, ListItem(n, _name_of(entry)))) for n, entry in enumerate(self.value, 1)
        ]

    def text(self) -> str:
        """The value on one line with no control characters, or "" if it is missing."""
        if not self.present:
            return ""
        if isinstance(self.value, bool) or not isinstance(self.value, str | int | float):
            raise self.unexpected("text")
        return _one_line(str(self.value))

    def number(self, default: float | None = None) -> float:
        """The value, which tools often store as a string. Without a default it is required."""
        if not self.present and default is not None:
            return default
        try:
            number = float(self.text().replace("−", "-"))
        except (ValueError, SheetError):
            raise self.unexpected("a number") from None
        if not abs(number) <= MAX_NUMBER:
            raise self.unexpected(f"a number no larger than {MAX_NUMBER:,}")
        return number

    def whole(self, default: int | None = None) -> int:
        number = self.number(default)
        if number != int(number):
            raise self.unexpected("a whole number")
        return int(number)

    def flag(self) -> bool:
        if not self.present:
            return False
        spelled = self.value.lower() if isinstance(self.value, str) else self.value
        if spelled not in (True, False, "true", "false", "1", "0"):
            raise self.unexpected("true or false")
        return spelled in (True, "true", "1")

    def unexpected(self, expected: str) -> SheetError:
        return SheetError(
            f"For {place_in_words(self.steps)}, the sheet should have {expected}, "
            f"but has {self._described()}. Correct that in the tool that made it, and export it again."
        )

    def _child(self, key: str) -> "Node":
        if self.present and not isinstance(self.value, dict):
            raise self.unexpected("a group of values")
        value = self.value.get(key) if isinstance(self.value, dict) else None
        return Node(value, (*self.steps, _one_line(key[:40])))

    def _described(self) -> str:
        if not self.present:
            return "nothing"
        if isinstance(self.value, dict):
            return f"a group of {counted(len(self.value), 'value')}"
        if isinstance(self.value, list):
            return f"a list of {len(self.value):,} entries"
        return f"“{_one_line(str(self.value))[:40]}”"


def parse(source: bytes | str) -> Node:
    """Parse JSON, in any Unicode encoding and with or without a byte-order mark."""
    if not source.strip():
        raise SheetError("The file is empty. Export the sheet again.")
    try:
        return Node(json.loads(source, strict=False))
    except json.JSONDecodeError as error:
        raise SheetError(_why_not_json(error)) from None
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data"):
            raise SheetError(_CUT_OFF) from None
        raise SheetError(
            "The file is not UTF-8 text. Use the JSON file as it was exported, or save it again as UTF-8."
        ) from None
    except RecursionError:
        raise SheetError("The file is nested far more deeply than any sheet.") from None
    except ValueError:
        raise SheetError("The file holds a number with thousands of digits, which no sheet has.") from None


def _why_not_json(error: json.JSONDecodeError) -> str:
    place = f"line {error.lineno}, column {error.colno}"
    if mistake := _common_mistake_at(error):
        return f"The JSON is damaged at {place}: {mistake}. Correct that, or export the sheet again."
    if not error.doc.lstrip().startswith(("{", "[")):
        return (
            "This is not a sheet's JSON, which starts with “{”. Export the sheet as JSON and use all of it."
        )
    if error.msg == "Extra data":
        return f"Something else follows the sheet at {place}. Import one sheet at a time."
    if not error.doc.rstrip().endswith(("}", "]")) or not error.doc[error.pos :].strip():
        return _CUT_OFF
    found = _one_line(error.doc[error.pos : error.pos + 12])
    return f"The JSON is damaged at {place}, near “{found}”: {error.msg.lower()}. Export the sheet again."


def _common_mistake_at(error: json.JSONDecodeError) -> str | None:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    # Python stops after a trailing comma, or from 3.13 on it.
    if re.match(r",\s*[]}]", before[-1:] + rest) or re.match(r",\s*[]}]", rest):
        return "a comma follows the last entry"
    return next((mistake for marks, mistake in _COMMON_MISTAKES.items() if re.match(marks, rest)), None)


def _name_of(entry: object) -> str:
    name = (entry.get("name") or entry.get("skill")) if isinstance(entry, dict) else None
    return _one_line(name[:40]) if isinstance(name, str) else ""


def _one_line(text: str) -> str:
    spaced = " ".join(text[:_MAX_TEXT].split())
    return "".join(letter for letter in spaced if unicodedata.category(letter) not in ("Cc", "Cs"))
