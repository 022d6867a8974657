"""What people type, tidied on the way in. Stored text never passes through here, so old logs open whole."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from msgspec import Struct
from msgspec.structs import replace

from ionwake_events.basics import Typed
from ionwake_events.complaints import NOTHING_VISIBLE, Complaint, Path

T = TypeVar("T")
_SCALARS = (str, int, float, bool, type(None), ...)

# Controls that part no words, halves of surrogate pairs, and the overrides, embeddings and isolates that can
# reverse the text after them. Joiners and direction marks stay: emoji, Arabic and Persian need them.
_DROPPED = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_LINE_BREAK = re.compile("\r\n|[\n\v\f\r\x85\u2028\u2029]")
# Unicode calls these letters or symbols, or has yet to assign them, but they are drawn as nothing.
_BLANK = re.compile(
    "[\u115f\u1160\u3164\uffa0\u2800\ufffc\U00013441\U00013442\U0001d159"
    "\u2065\ufff0-\ufff8\ufffe\uffff\U000e0000-\U000e0fff]"
)
# Not Cn, the unassigned: to an older Python, that is what this year's emoji are.
_UNSEEN_CATEGORIES = {"Cc", "Cf", "Cs", "Mc", "Me", "Mn", "Zl", "Zp", "Zs"}


def is_visible(text: str) -> bool:
    return any(unicodedata.category(each) not in _UNSEEN_CATEGORIES for each in _BLANK.sub("", text))


def tidy_prose(text: str) -> str:
    """Without control characters, but for line breaks. A tab becomes a space."""
    return _LINE_BREAK.sub("\n", _DROPPED.sub("", text)).replace("\t", " ")


def tidy_name(name: str) -> str:
    """Without control characters. Words that a tab or a line break parted get a space instead."""
    return " ".join(filter(None, tidy_prose(name.replace("\t", "\n")).split("\n")))


def tidied(value: T) -> T:
    """A struct with every `Name`, `Sentence` and `Notes` in it tidied, however deep.

    Raises a Complaint about the first name with nothing visible.
    """
    result: T = _tidied(value, None, ())
    return result


def _tidied(value: Any, typed: Typed | None, path: Path) -> Any:
    if isinstance(value, str) and typed is Typed.NAME:
        if not is_visible(value):
            raise Complaint(path, NOTHING_VISIBLE)
        return tidy_name(value)
    if isinstance(value, str) and typed is Typed.PROSE:
        return tidy_prose(value)
    if isinstance(value, (tuple, list)):
        return type(value)([_tidied(entry, typed, (*path, index)) for index, entry in enumerate(value)])
    if isinstance(value, dict):
        return {key: _tidied(entry, typed, (*path, key)) for key, entry in value.items()}
    if isinstance(value, Struct):
        changes = {}
        for field, kind in _fields(type(value)):
            if (old := getattr(value, field)) is not None:
                changes[field] = _tidied(old, kind, (*path, field))
        return replace(value, **changes) if changes else value
    return value


@cache
def _fields(struct: type[Struct]) -> tuple[tuple[str, Typed | None], ...]:
    """Those that can hold typed text."""
    hints = get_type_hints(struct, include_extras=True)
    marked = ((field, next(_marks(hints[field]), None)) for field in struct.__struct_fields__)
    return tuple((field, mark) for field, mark in marked if mark or _may_hold_structs(hints[field]))


def _may_hold_structs(hint: object) -> bool:
    if get_origin(hint) is Literal:
        return False
    parts = get_args(hint)[:1] if get_origin(hint) is Annotated else get_args(hint)
    return any(map(_may_hold_structs, parts)) if parts else hint not in _SCALARS


def _marks(hint: object) -> Iterator[Typed]:
    if isinstance(hint, Typed):
        yield hint
    for part in get_args(hint):
        yield from _marks(part)
