"""Requests and answers of the routes for adventures."""

from typing import Annotated

from msgspec import Meta, Struct

from ionwake_events.basics import GameKind, Id, Ids, Name, Record, Sentence
from ionwake_rules.packs.adventure import MAX_SCENES


class AdventureChoice(Record, frozen=True, kw_only=True):
    """What goes in: prepared scenes in their order, and the characters that go along ready-made."""

    title: Name
    summary: Sentence = ""
    scenes: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=MAX_SCENES)]
    characters: Ids = ()


class AdventureCopy(AdventureChoice, frozen=True, kw_only=True):
    """`key` is the GM's key of the table `to`."""

    to: Annotated[str, Meta(max_length=200)]
    key: Annotated[str, Meta(max_length=200)]


class OutlinedScene(Struct):
    title: str | None
    game: GameKind
    here: bool


class OutlinedEntry(Struct):
    name: str
    here: bool


class AdventureOutline(Struct):
    """Loading replaces a scene or an entry of the library that is `here`, and leaves such a character alone.

    `cover` is the address of a picture. With `own_crew`, the table has characters who could play it.
    """

    title: str | None
    summary: str
    cover: str | None
    scenes: list[OutlinedScene]
    characters: list[OutlinedEntry]
    library: list[OutlinedEntry]
    own_crew: bool


class AdventureLoaded(Struct):
    seq: int
