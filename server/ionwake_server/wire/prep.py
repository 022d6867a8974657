"""Answers of the routes that read sheets, content packs and draft cards."""

from msgspec import Struct

from ionwake_events.sheets import Character, Enemy, Ship, Vehicle
from ionwake_projections.views import CardView
from ionwake_rules.commands import SaveContent


class Sheets(Struct):
    """What one file holds. `enemies` has each of `ships` again, as an opponent in a combat."""

    characters: list[Character]
    ships: list[Ship]
    enemies: list[Enemy]
    vehicles: list[Vehicle]
    notes: list[str]


class Pack(Struct):
    """`command` saves the pack. `keys` are its entries' places in the library."""

    command: SaveContent
    keys: list[str]


class CardPreview(Struct):
    """A draft in words. `effects` has a line for each effect, under the name of the card's field."""

    view: CardView
    effects: dict[str, list[str]]
    problem: str | None
