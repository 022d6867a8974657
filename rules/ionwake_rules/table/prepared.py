"""Keeps a prepared scene in step with the table, so that it can always start."""

from collections.abc import Iterable
from itertools import count
from typing import TypeVar

from msgspec.structs import asdict, replace

from ionwake_events.cards import Card
from ionwake_events.setups import Setup, StartChase, StartCombat, StartRace
from ionwake_events.sheets import Enemy, Rival, Ship, Vehicle
from ionwake_projections.state.model import Game
from ionwake_projections.views.build import library_items
from ionwake_rules.cards.references import card_ids
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.scene.start import kind_of

Foe = TypeVar("Foe", Enemy, Rival)


def craft_of(setup: Setup) -> Ship | Vehicle:
    return setup.vehicle if isinstance(setup, StartRace) else setup.ship


def refitted(setup: Setup, old: Ship | Vehicle, new: Ship | Vehicle) -> Setup:
    """Its craft follows the library's from `old` to `new`, but for any number that the scene set apart."""
    craft = craft_of(setup)
    shared = {
        name: value for name, value in asdict(new).items() if getattr(craft, name) == getattr(old, name)
    }
    # A chase needs its size, and a combat its tier, even if the library's ship gives them up.
    shared = {name: value for name, value in shared.items() if value is not None or name == "dc"}
    return replace(setup, **{"vehicle" if isinstance(craft, Vehicle) else "ship": replace(craft, **shared)})


def mended(game: Game, setup: Setup) -> Setup:
    """Without the characters and cards that are gone, and with no opponent under a character's id."""
    kind, own = kind_of(setup), library_items(game, Card)
    known = {(card.kind, card.id) for card in (*ruleset(kind).cards, *own) if card.game == kind}
    setup = replace(
        setup,
        crew=setup.crew and tuple(member for member in setup.crew if member in game.characters),
        roles={member: role for member, role in setup.roles.items() if member in game.characters},
        effects=tuple(effect for effect in setup.effects if ("effect", effect) in known),
    )
    if isinstance(setup, StartCombat):
        return replace(setup, ship=stripped(setup.ship, own), enemies=_apart(setup.enemies, game))
    course = setup.course and tuple(card if ("obstacle", card) in known else None for card in setup.course)
    if isinstance(setup, StartChase):
        return replace(setup, ship=stripped(setup.ship, own), course=course)
    return replace(setup, rivals=_apart(setup.rivals, game), course=course)


def stripped(ship: Ship, own: Iterable[Card]) -> Ship:
    """Without upgrades that are neither built in nor among the cards `own`."""
    known = card_ids("upgrade", own)
    return replace(ship, upgrades=tuple(upgrade for upgrade in ship.upgrades if upgrade in known))


def _apart(foes: tuple[Foe, ...], game: Game) -> tuple[Foe, ...]:
    taken = {*game.characters, *(foe.id for foe in foes)}
    spare = (name for number in count(1) if (name := f"foe-{number}") not in taken)
    return tuple(replace(foe, id=next(spare)) if foe.id in game.characters else foe for foe in foes)
