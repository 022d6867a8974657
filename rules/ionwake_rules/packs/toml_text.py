"""Plain data as TOML, laid out as a person would type it."""

import base64
import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

_SHORT_LINE = 100
_UNDER_HEADINGS = {
    "scenes",
    "tracks",
    "cards",
    "enemies",
    "obstacles",
    "story",
    "opening",
    "rounds",
    "endings",
    "handouts",
}
"""The parts of a scene that are written under headings of their own."""
_OCCASIONS = ("round", "when", "by")
"""These say when a text is read, so they come before it."""
_PROSE = {"summary", "notes", "text", "stakes"}


def assignments(fields: Mapping[str, object], *, paragraphs: bool = False) -> str:
    """With `paragraphs`, prose keeps its line breaks and its quotes as they are."""
    return "".join(_assignment(key, value, paragraphs) for key, value in fields.items())


def blocks(heading: str, value: dict[str, Any] | list[dict[str, Any]]) -> Iterator[str]:
    """A table or a list of them, each followed by its parts that have headings of their own."""
    for entry in value if isinstance(value, list) else [value]:
        parts = {key: part for key, part in entry.items() if key in _UNDER_HEADINGS and _has_tables(part)}
        fields = {key: entry[key] for key in (*_OCCASIONS, *entry) if key in entry and key not in parts}
        title = f"[[{heading}]]" if isinstance(value, list) else f"[{heading}]"
        yield f"{title}\n{assignments(fields, paragraphs=True)}"
        for key, part in parts.items():
            yield from blocks(f"{heading}.{key}", part)


def pictures_block(pictures: Mapping[str, bytes]) -> str:
    entries = (f"{name} = '''\n{base64.encodebytes(data).decode()}'''\n" for name, data in pictures.items())
    return (
        f"# Each picture's file, in base64. There is nothing to edit below.\n[pictures]\n{''.join(entries)}"
    )


def _has_tables(value: object) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and bool(value))


def _assignment(key: str, value: object, paragraphs: bool) -> str:
    line = f"{key} = {_inline(value)}\n"
    if paragraphs and key in _PROSE and isinstance(value, str) and re.search('[\n"]', value):
        return f'{key} = """\n{_paragraphs(value)}"""\n'
    if len(line) > _SHORT_LINE and isinstance(value, list) and len(value) > 1:
        return f"{key} = [\n" + "".join(f"  {_inline(entry)},\n" for entry in value) + "]\n"
    return line


def _paragraphs(text: str) -> str:
    """Only a quote that would run into another, or into the closing ones, is escaped."""
    pieces = re.split(r'(\n|"(?!"|\Z))', text)
    return "".join(piece if number % 2 else _inline(piece)[1:-1] for number, piece in enumerate(pieces))


def _inline(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, dict):
        pairs = ", ".join(f"{key} = {_inline(entry)}" for key, entry in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    # TOML writes numbers, booleans and strings as JSON does, but for the delete character. It has no null.
    return json.dumps("" if value is None else value, ensure_ascii=False).replace("\x7f", "\\u007f")
