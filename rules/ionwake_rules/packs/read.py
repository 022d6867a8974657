"""Reads a pack, and says where its first mistake is."""

import re
import tomllib
from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from ionwake_events.cards import Card
from ionwake_events.complaints import Complaint, Path, field_in_words, path_of
from ionwake_events.table_events import content_key
from ionwake_events.typed_text import is_visible, tidied, tidy_name
from ionwake_rules.cards.references import missing_cards
from ionwake_rules.cards.validation import CardMistake, check_card
from ionwake_rules.commands import SaveContent
from ionwake_rules.packs.errors import Mistake, explain
from ionwake_rules.packs.write import SECTIONS, is_ship_skill, write_pack
from ionwake_rules.refusal import Refusal, invalid

FORMAT = 2
# tomllib's work grows with the square of the parts in a dotted key.
_LONG_KEY = re.compile(r"""(?:^|[\[{,])\s*+(?:(?:[\w-]++|"(?:[^"\\]|\\.)*+"|'[^']*+')\s*+\.\s*+){20}""")
_MAX_SEARCHED = 6_000
_PASTING_MARKS = {
    "[“”‘’„]": ' Use straight quotes (") around text.',
    "\u00a0": " It has a no-break space; use a plain one.",
    "[−–][0-9]": " Write a minus as a plain hyphen (-).",
    "^```": " Remove the lines of backticks around the pack.",
}


class _Pack(SaveContent, frozen=True, tag=False):
    """The command's fields, without its `type`."""


def read_pack(text: str, own: Iterable[Card] = ()) -> SaveContent:
    """The command that saves the whole pack, or a refusal that names its first mistake.

    The pack may name upgrades and tactics among `own`, the cards of the library that it is for.
    """
    lines = re.split(r"\r\n?|\n", text)
    document = _parsed(lines)
    if not document:
        raise invalid("This file is empty, or has only comments.")
    version = document.pop("format", None)
    if type(version) is int and FORMAT < version < 1000:
        raise invalid(f"This pack has format {version}, and this Ionwake reads up to {FORMAT}. Update it.")
    if type(version) is not int or not 1 <= version <= FORMAT:
        raise invalid("A content pack starts with the line: format = 1 (a number, with no quotes).")
    try:
        content = SaveContent(*msgspec.structs.astuple(msgspec.convert(document, _Pack)))
    except msgspec.ValidationError as error:
        raise _refusal(explain(error, document, _Pack), document, lines) from None
    # An untouched download has no slip of hers to mend. It must open, whatever its library allowed.
    untouched = "\n".join(lines) == write_pack(content)
    try:
        content = tidied(_named(content) if untouched else content)
    except Complaint as complaint:
        raise _refusal(Mistake(complaint.path, f"it {complaint.problem}"), document, lines) from None
    if mistake := _first_mistake(content):
        raise _refusal(mistake, document, lines)
    if not untouched and (loose := next(missing_cards(content, own), None)):
        raise _refusal(Mistake(loose.path, loose.problem), document, lines)
    return content


def _named(content: SaveContent) -> SaveContent:
    sections = (
        tuple(
            entry if is_visible(entry.name) else replace(entry, name=f"Unnamed {noun} {number}")
            for number, entry in enumerate(getattr(content, section), 1)
        )
        for section, noun in SECTIONS.items()
    )
    return SaveContent(*sections)


def _parsed(lines: list[str]) -> dict[str, Any]:
    for number, line in enumerate(lines, 1):
        if _LONG_KEY.search(line):
            raise invalid(f"Line {number} has a key of more than 20 parts, which is the limit.")
    try:
        return tomllib.loads("\n".join(lines))
    except tomllib.TOMLDecodeError as error:
        problem, _, place = str(error).rpartition(" (at ")
        number = int(found[1]) if (found := re.match(r"line (\d+)", place)) else len(lines)
        line = lines[number - 1].strip()
        hint = "".join(advice for marks, advice in _PASTING_MARKS.items() if re.search(marks, line))
        quoted = f": {line[:60]}" if line else ""
        raise invalid(f"Line {number} is not valid TOML ({problem[:100].lower()}){quoted}.{hint}") from None
    except (RecursionError, ValueError):
        raise invalid("The pack has a value nested too deeply, or a number far too long.") from None


def _first_mistake(content: SaveContent) -> Mistake | None:
    seen = set()
    for section, noun in SECTIONS.items():
        for index, entry in enumerate(getattr(content, section)):
            if content_key(entry) in seen:
                field = "id" if hasattr(entry, "id") else "name"
                return Mistake((section, index, field), f"an earlier {noun} has it; expected another")
            seen.add(content_key(entry))
    for index, card in enumerate(content.cards):
        try:
            check_card(card)
        except CardMistake as wrong:
            return Mistake(("cards", index, *path_of(wrong.field)), wrong.expected)
    # A misspelt skill would match no check, and the ship would lose its modifier without a word.
    for index, ship in enumerate(content.ships):
        for skill in ship.skills:
            if not is_ship_skill(skill):
                expected = "there is no such skill; expected its id in lower case, such as piloting"
                return Mistake(("ships", index, "skills", skill), expected)
    return None


def _refusal(mistake: Mistake, document: dict[str, Any], lines: list[str]) -> Refusal:
    path = mistake.path
    place = []
    if len(path) >= 2 and isinstance(index := path[1], int):
        section, path = str(path[0]), path[2:]
        entry = document[section][index]
        name = entry.get("name") if isinstance(entry, dict) else None
        if line := _line_of(lines, section, index, path):
            place.append(f"line {line}")
        named = isinstance(name, str) and is_visible(name) and tidy_name(name).strip()
        place.append(f"{SECTIONS[section]} " + (f"“{named[:60]}”" if named else str(index + 1)))
    if path:
        in_list = any(isinstance(step, int) for step in path)
        place.append(field_in_words(path) if in_list else ", ".join(str(step)[:40] for step in path))
    problem = mistake.problem if mistake.problem.endswith((".", "?")) else f"{mistake.problem}."
    return invalid(f"In the pack, {', '.join(place) or 'at the top'}: {problem}")


def _line_of(lines: list[str], section: str, index: int, path: Path) -> int | None:
    """Where a field of an entry is set. tomllib keeps no positions, so parse a line more until it appears."""
    header = re.compile(rf"\s*\[\[\s*{section}\s*\]\]")
    starts = [number for number, line in enumerate(lines) if header.match(line)]
    if index >= len(starts):
        return None
    start = statement = starts[index]
    for end in range(start + 1, min(len(lines), start + 100) + 1):
        if len(text := "\n".join(lines[start:end]) + "\n") > _MAX_SEARCHED:
            break
        try:
            value = tomllib.loads(text)[section][0]
        except tomllib.TOMLDecodeError:
            continue
        try:
            for step in path:
                value = value[step]
        except (LookupError, TypeError):
            statement = end
        else:
            return statement + 1
    return start + 1
