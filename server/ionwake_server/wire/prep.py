"""Answers of the routes that read sheets, content packs and draft cards."""

from typing import Annotated

from msgspec import Meta, Struct

from ionwake_events.basics import Record
from ionwake_events.cards import Card
from ionwake_events.setups import MAX_OWN_CARDS
from ionwake_events.sheets import Character, Enemy, Ship, Vehicle
from ionwake_events.story import Track
from ionwake_projections.views.types import CardView
from ionwake_rules.commands import SaveContent


class Sheets(Struct):
    """What one file holds. `enemies` has each of `ships` again, as an opponent in a combat."""

    characters: list[Character]
    ships: list[Ship]
    enemies: list[Enemy]
    vehicles: list[Vehicle]
    notes: list[str]
    stated: dict[str, list[list[str]]] = {}
    """For each entry of the four lists, the fields that the file gave. The others hold defaults."""


class Pack(Struct):
    """`command` is the whole pack, and `parts` the same in commands that each fit one message.

    For each entry, `keys` has its place in the library, and `replaces` the name of what is there now.
    `clashes` pairs the names of an entry and of a different one in the library that had the same id.
    """

    command: SaveContent
    keys: list[str]
    parts: list[SaveContent]
    replaces: list[str | None]
    clashes: list[tuple[str, str]]
    notes: list[str]


class SceneCards(Record, frozen=True):
    """A scene's own cards as they are being written, and the tracks that they may name."""

    cards: Annotated[tuple[Card, ...], Meta(max_length=MAX_OWN_CARDS)] = ()
    tracks: Annotated[tuple[Track, ...], Meta(max_length=8)] = ()


class CardPreview(Struct):
    """A draft in words. `effects` has a line for each effect, under the name of the card's field."""

    view: CardView
    effects: dict[str, list[str]]
    problem: str | None
