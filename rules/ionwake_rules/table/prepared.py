"""Keeps a prepared scene in step with the table, so that it can always start."""

from collections.abc import Iterable
from itertools import count
from typing import TypeVar

from msgspec.structs import asdict, replace

from ionwake_events.cards import Card
from ionwake_events.setups import Setup
from ionwake_events.sheets import Enemy, Rival, Ship, Vehicle
from ionwake_projections.games import craft_of, kind_of, projection_of
from ionwake_projections.state.model import Game
from ionwake_projections.views.build import library_items
from ionwake_rules.cards.references import card_ids
from ionwake_rules.games import rules_of
from ionwake_rules.games.ruleset import ruleset

Foe = TypeVar("Foe", Enemy, Rival)


def refitted(setup: Setup, old: Ship | Vehicle, new: Ship | Vehicle) -> Setup:
    """Its craft follows the library's from `old` to `new`, but for any number that the scene set apart."""
    craft = craft_of(setup)
    shared = {
        name: value for name, value in asdict(new).items() if getattr(craft, name) == getattr(old, name)
    }
    # A chase needs its size, and a combat its tier, even if the library's ship gives them up.
    shared = {name: value for name, value in shared.items() if value is not None or name == "dc"}
    return _with_craft(setup, replace(craft, **shared))


def _with_craft(setup: Setup, craft: Ship | Vehicle) -> Setup:
    return replace(setup, **{projection_of(kind_of(setup)).craft_field: craft})


def repaired(game: Game, setup: Setup) -> Setup:
    """Without the characters and cards that are gone, and with no opponent under a character's id."""
    kind, own = kind_of(setup), library_items(game, Card)
    known = {(card.kind, card.id) for card in (*ruleset(kind).cards, *own) if card.game == kind}
    setup = replace(
        setup,
        crew=setup.crew and tuple(member for member in setup.crew if member in game.characters),
        roles={member: role for member, role in setup.roles.items() if member in game.characters},
        effects=tuple(effect for effect in setup.effects if ("effect", effect) in known),
    )
    if isinstance(craft := craft_of(setup), Ship):
        setup = _with_craft(setup, stripped(craft, own))
    own_parts: Setup = rules_of(kind).setup.repaired(setup, game, known)
    return own_parts


def stripped(ship: Ship, own: Iterable[Card]) -> Ship:
    """Without upgrades that are neither built in nor among the cards `own`."""
    known = card_ids("upgrade", own)
    return replace(ship, upgrades=tuple(upgrade for upgrade in ship.upgrades if upgrade in known))


def with_free_ids(foes: tuple[Foe, ...], game: Game) -> tuple[Foe, ...]:
    """One whose id a character has taken gets another."""
    taken = {*game.characters, *(foe.id for foe in foes)}
    spare = (name for number in count(1) if (name := f"foe-{number}") not in taken)
    return tuple(replace(foe, id=next(spare)) if foe.id in game.characters else foe for foe in foes)
