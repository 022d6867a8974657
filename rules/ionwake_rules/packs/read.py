"""Content packs: a GM's cards, enemies, ships and vehicles as TOML text."""

import json
import re
import tomllib
from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from ionwake_events.cards import Card
from ionwake_events.complaints import Complaint, Path, field_in_words, path_of
from ionwake_events.effects import Grant
from ionwake_events.table_events import content_key
from ionwake_events.typed_text import is_visible, tidied, tidy_name
from ionwake_rules.cards.references import missing_cards
from ionwake_rules.cards.validation import CardMistake, check_card
from ionwake_rules.commands import SaveContent
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.packs.errors import Mistake, explain
from ionwake_rules.refusal import Refusal, invalid

FORMAT = 2
_SINCE_FORMAT_2: dict[type, tuple[str, ...]] = {Card: ("dice", "emblem"), Grant: ("extra_hits",)}
_NOUNS = {"cards": "card", "enemies": "enemy", "ships": "ship", "vehicles": "vehicle"}
# tomllib's work grows with the square of the parts in a dotted key.
_LONG_KEY = re.compile(r"""(?:^|[\[{,])\s*+(?:(?:[\w-]++|"(?:[^"\\]|\\.)*+"|'[^']*+')\s*+\.\s*+){20}""")
_MAX_SEARCHED = 6_000
_SHORT_LINE = 100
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


def write_pack(content: SaveContent) -> str:
    # A command may give a ship a skill that no check uses, and `read_pack` would refuse it.
    ships = (
        replace(ship, skills={skill: bonus for skill, bonus in ship.skills.items() if _is_skill(skill)})
        for ship in content.ships
    )
    content = replace(content, ships=tuple(ships))
    # The oldest format that can say it, so that as many releases as possible read the pack.
    blocks = [f"# An Ionwake content pack\nformat = {2 if _needs_format_2(content.cards) else 1}\n"]
    for section in _NOUNS:
        for entry in getattr(content, section):
            written = without_defaults(entry)
            # The sheet that it came from means nothing at another table.
            written.pop("source", None)
            fields = (_assignment(key, value) for key, value in written.items())
            blocks.append(f"[[{section}]]\n{''.join(fields)}")
    return "\n".join(blocks)


def _needs_format_2(value: object) -> bool:
    if isinstance(value, msgspec.Struct):
        newer = (getattr(value, field) for field in _SINCE_FORMAT_2.get(type(value), ()))
        return any(newer) or _needs_format_2(msgspec.structs.astuple(value))
    return isinstance(value, tuple) and any(map(_needs_format_2, value))


def without_defaults(value: object) -> Any:
    """Structs as plain data, less every field that is at its default."""
    if isinstance(value, tuple):
        return [without_defaults(entry) for entry in value]
    if not isinstance(value, msgspec.Struct):
        return value
    config = value.__struct_config__
    data: dict[str, object] = {config.tag_field: config.tag} if config.tag_field else {}
    for field in msgspec.structs.fields(value):
        default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
        if getattr(value, field.name) != default:
            data[field.name] = without_defaults(getattr(value, field.name))
    return data


def _named(content: SaveContent) -> SaveContent:
    sections = (
        tuple(
            entry if is_visible(entry.name) else replace(entry, name=f"Unnamed {noun} {number}")
            for number, entry in enumerate(getattr(content, section), 1)
        )
        for section, noun in _NOUNS.items()
    )
    return SaveContent(*sections)


def _is_skill(skill: str) -> bool:
    return ruleset("chase").knows(skill) or ruleset("combat").knows(skill)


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
    for section, noun in _NOUNS.items():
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
            if not _is_skill(skill):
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
        place.append(f"{_NOUNS[section]} " + (f"“{named[:60]}”" if named else str(index + 1)))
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


def _assignment(key: str, value: object) -> str:
    line = f"{key} = {_inline(value)}\n"
    if len(line) > _SHORT_LINE and isinstance(value, list) and len(value) > 1:
        return f"{key} = [\n" + "".join(f"  {_inline(entry)},\n" for entry in value) + "]\n"
    return line


def _inline(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, dict):
        pairs = ", ".join(f"{key} = {_inline(entry)}" for key, entry in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    # TOML writes numbers, booleans and strings as JSON does, but for the delete character.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
