"""Writes a pack or an adventure."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import msgspec

from ionwake_events.cards import Card
from ionwake_events.effects import EndScene, Grant, Hit, MoveTrack
from ionwake_events.sheets import Enemy, Ship, Vehicle
from ionwake_projections.games import kind_of, projection_of
from ionwake_projections.state.setups import craft_field, crafts_of
from ionwake_rules.commands import SaveContent
from ionwake_rules.games.ruleset import every_ruleset
from ionwake_rules.packs.adventure import LIBRARY_SECTIONS, Adventure, Scene
from ionwake_rules.packs.pictures import name_pictures, with_pictures
from ionwake_rules.packs.toml_text import assignments, blocks, pictures_block

FORMAT = 2
_SINCE_FORMAT_2: dict[type, tuple[str, ...]] = {
    Card: ("dice", "emblem", "drawing", "picture", "skill_dcs", "needs"),
    Grant: ("extra_hits",),
    Hit: ("dice",),
    MoveTrack: ("track",),
    EndScene: ("result",),
    Enemy: ("look", "picture"),
    Ship: ("picture",),
    Vehicle: ("picture",),
}


def write_pack(content: SaveContent, pictures: Mapping[str, bytes] = {}) -> str:
    """A picture whose bytes are not among `pictures` is left out."""
    content = with_pictures(content, {picture: picture for picture in pictures})
    document = _library(content)
    named = name_pictures(document, pictures)
    # The oldest format that can say it, so that as many releases as possible read the pack.
    parts = [f"# An Ionwake content pack\nformat = {FORMAT if _needs_format_2(content) else 1}\n"]
    for section, entries in document.items():
        parts += (f"[[{section}]]\n{assignments(entry)}" for entry in entries)
    return _joined(parts, named)


def write_adventure(adventure: Adventure, pictures: Mapping[str, bytes]) -> str:
    head = {field: value for field in ("title", "summary", "picture") if (value := getattr(adventure, field))}
    characters = without_defaults(adventure.characters)
    for character in characters:
        if skills := character.get("skills"):
            character["skills"] = {skill: total for skill, total in skills.items() if is_skill(skill)}
    lists = {
        "scenes": [_scene(scene, adventure.content.cards) for scene in adventure.scenes],
        "characters": characters,
        **_library(adventure.content),
    }
    named = name_pictures(document := head | lists, pictures)
    head = {field: value for field, value in document.items() if field not in lists}
    parts = [f"# An Ionwake adventure\nformat = {FORMAT}\n{assignments(head, paragraphs=True)}"]
    for section, entries in lists.items():
        parts += blocks(section, entries)
    return _joined(parts, named)


def _joined(parts: list[str], pictures: Mapping[str, bytes]) -> str:
    return "\n".join([*parts, pictures_block(pictures)] if pictures else parts)


def _library(content: SaveContent) -> dict[str, Any]:
    return {section: [_entry(each) for each in getattr(content, section)] for section in LIBRARY_SECTIONS}


def _scene(scene: Scene, cards: tuple[Card, ...]) -> dict[str, Any]:
    setup, kind = scene.setup, kind_of(scene.setup)
    fields = {"id": scene.id, "game": kind} | without_defaults(setup)
    del fields["type"]
    for owner, craft in zip(fields.get("crews", [fields]), crafts_of(setup), strict=False):
        owner[craft_field(setup)] = _entry(craft)
    for enemy in fields.get("enemies", ()):
        enemy.pop("source", None)
    for card in fields.get("cards", ()):
        del card["game"]
    if set(setup.library or ()) == {card.id for card in cards if card.game == kind}:
        fields.pop("library", None)
    # The longest of its plain fields, and its story, read best after the others.
    last = ("notes", "tracks", "crews", "enemies", "obstacles", "story", "cards")
    return dict(sorted(fields.items(), key=lambda item: last.index(item[0]) if item[0] in last else -1))


def _entry(entry: Card | Enemy | Ship | Vehicle) -> dict[str, Any]:
    written: dict[str, Any] = without_defaults(entry)
    # The sheet that it came from means nothing at another table.
    written.pop("source", None)
    if isinstance(entry, Ship):
        # A command may give a ship a skill that no check uses, and reading would refuse it.
        written["skills"] = {skill: bonus for skill, bonus in entry.skills.items() if is_ship_skill(skill)}
        if not written["skills"]:
            del written["skills"]
    return written


def _needs_format_2(value: object) -> bool:
    if isinstance(value, msgspec.Struct):
        newer = _SINCE_FORMAT_2.get(type(value), ())
        if newer and not _set_fields(value).keys().isdisjoint(newer):
            return True
        return _needs_format_2(msgspec.structs.astuple(value))
    return isinstance(value, tuple) and any(map(_needs_format_2, value))


def without_defaults(value: object) -> Any:
    """Structs as plain data, less every field that is at its default."""
    if isinstance(value, tuple):
        return [without_defaults(entry) for entry in value]
    if not isinstance(value, msgspec.Struct):
        return value
    config = value.__struct_config__
    data: dict[str, object] = {config.tag_field: config.tag} if config.tag_field else {}
    return data | {name: without_defaults(field) for name, field in _set_fields(value).items()}


def _set_fields(value: msgspec.Struct) -> dict[str, object]:
    defaults = _defaults(type(value))
    return {name: field for name, field in msgspec.structs.asdict(value).items() if field != defaults[name]}


@cache
def _defaults(struct: type[msgspec.Struct]) -> dict[str, object]:
    return {
        field.name: field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
        for field in msgspec.structs.fields(struct)
    }


def is_skill(skill: str) -> bool:
    return any(
        rules.knows(skill) or any(skill in role.stand_ins.values() for role in rules.roles)
        for rules in every_ruleset()
    )


def is_ship_skill(skill: str) -> bool:
    return any(
        rules.knows(skill) for rules in every_ruleset() if projection_of(rules.kind).craft_field == "ship"
    )
