"""Where in a file a mistake is: its line, its entry and its field."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from typing import Any

from ionwake_events.complaints import Path, field_in_words
from ionwake_events.typed_text import is_visible, tidy_name
from ionwake_rules.packs.adventure import SECTIONS

_STRING = r""""(?:[^"\\\n]++|\\.)*+"|'[^'\n]*+'"""
_LONG_STRING = r'''"""(?:[^"\\]++|\\.|"(?!""))*+"{3,5}|\'\'\'(?:[^']++|'(?!''))*+'{3,5}'''
_TOKEN = re.compile(rf"{_LONG_STRING}|{_STRING}|#[^\n]*+|[\[\]{{}}\n]", re.DOTALL)
_KEY = re.compile(rf"""(?:{_STRING}|[^="'])++""")
_ENTRIES = SECTIONS | {"obstacles": "obstacle"}


def place_of(path: Path, document: dict[str, Any], text: str) -> str:
    """Such as: line 40, scene “Thin Ice”, card “Squall”, roles."""
    place = [f"line {line}"] if (line := _line_of(text, path)) else []
    holder: Any = document
    while len(path) >= 2 and path[0] in _ENTRIES and isinstance(index := path[1], int):
        section, path = str(path[0]), path[2:]
        holder = holder[section][index]
        name = holder.get("name", holder.get("title")) if isinstance(holder, dict) else None
        named = isinstance(name, str) and is_visible(name) and tidy_name(name).strip()
        place.append(f"{_ENTRIES[section]} " + (f"“{named[:60]}”" if named else str(index + 1)))
        if section != "scenes":
            break
    if path:
        in_list = any(isinstance(step, int) for step in path)
        place.append(field_in_words(path) if in_list else ", ".join(str(step)[:40] for step in path))
    return ", ".join(place) or "at the top"


def _line_of(text: str, path: Path) -> int | None:
    """Of the first statement that sets the most of `path`. tomllib keeps no positions."""
    best_line, best_depth = None, 0
    table: Path = ()
    lengths: Counter[Path] = Counter()
    for line, statement in _statements(text):
        if statement.startswith("["):
            at = table = _table_of(statement, lengths)
        elif path[: len(table)] == table and (key := _KEY.match(statement)):
            at = (*table, *_parts(f"{key[0]} = 0"))
        else:
            continue
        depth = min(len(at), len(path))
        if at[:depth] == path[:depth] and depth > best_depth:
            best_line, best_depth = line, depth
            if depth == len(path):
                break
    return best_line


def _statements(text: str) -> Iterator[tuple[int, str]]:
    """Each heading and each assignment of valid TOML, with its first line."""
    line, start, depth = 1, 0, 0
    for token in _TOKEN.finditer(text := f"{text}\n"):
        mark = text[token.start()]
        depth += (mark in "[{") - (mark in "]}")
        if mark == "\n" and not depth:
            statement = text[start : token.end()]
            if statement.lstrip()[:1] not in ("", "#"):
                yield line, statement.lstrip()
            line, start = line + statement.count("\n"), token.end()


def _table_of(heading: str, lengths: Counter[Path]) -> Path:
    """A heading means the latest entry of each list on its way, and a doubled one adds an entry."""
    table: Path = ()
    parts = _parts(heading)
    for number, part in enumerate(parts, 1):
        table = (*table, part)
        lengths[table] += number == len(parts) and heading.startswith("[[")
        if lengths[table]:
            table = (*table, lengths[table] - 1)
    return table


def _parts(statement: str) -> list[str]:
    parts, value = [], tomllib.loads(statement)
    while isinstance(value, dict) and value:
        [(part, value)] = value.items()
        parts.append(part)
    return parts
