"""Writes a pack as a person would type it."""

import json
from typing import Any

import msgspec
from msgspec.structs import replace

from ionwake_events.cards import Card
from ionwake_events.effects import Grant
from ionwake_projections.games import projection_of
from ionwake_rules.commands import SaveContent
from ionwake_rules.games.ruleset import every_ruleset

_SINCE_FORMAT_2: dict[type, tuple[str, ...]] = {Card: ("dice", "emblem"), Grant: ("extra_hits",)}
SECTIONS = {"cards": "card", "enemies": "enemy", "ships": "ship", "vehicles": "vehicle"}
_SHORT_LINE = 100


def write_pack(content: SaveContent) -> str:
    # A command may give a ship a skill that no check uses, and `read_pack` would refuse it.
    ships = (
        replace(ship, skills={skill: bonus for skill, bonus in ship.skills.items() if is_ship_skill(skill)})
        for ship in content.ships
    )
    content = replace(content, ships=tuple(ships))
    # The oldest format that can say it, so that as many releases as possible read the pack.
    blocks = [f"# An Ionwake content pack\nformat = {2 if _needs_format_2(content.cards) else 1}\n"]
    for section in SECTIONS:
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


def is_ship_skill(skill: str) -> bool:
    return any(
        rules.knows(skill) for rules in every_ruleset() if projection_of(rules.kind).craft_field == "ship"
    )
