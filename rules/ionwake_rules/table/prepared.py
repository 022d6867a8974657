"""Keeps a prepared scene in step with the table, so that it can always start."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import TypeVar

from msgspec.structs import asdict, replace

from ionwake_events.cards import Card, Needs
from ionwake_events.effects import MoveTrack
from ionwake_events.setups import Crew, Setup
from ionwake_events.sheets import Enemy, Rival, Ship
from ionwake_events.story import Ending, Track
from ionwake_projections.games import kind_of
from ionwake_projections.state.card_parts import rebuilt
from ionwake_projections.state.model import Game
from ionwake_projections.state.setups import Craft, crews_of, with_crafts, with_crews
from ionwake_projections.views.build import library_items
from ionwake_rules.cards.references import card_ids
from ionwake_rules.games import rules_of
from ionwake_rules.games.ruleset import ruleset

Foe = TypeVar("Foe", Enemy, Rival)


def refitted(craft: Craft, old: Craft, new: Craft) -> Craft:
    """A scene's craft follows the library's from `old` to `new`, but for any number that it set apart."""
    shared = {
        name: value for name, value in asdict(new).items() if getattr(craft, name) == getattr(old, name)
    }
    # A chase needs its size, and a combat its tier, even if the library's ship gives them up.
    shared = {name: value for name, value in shared.items() if value is not None or name in ("dc", "picture")}
    return replace(craft, **shared)


def repaired(game: Game, setup: Setup) -> Setup:
    """Without the characters and cards that are gone, or any crew, foe or track under a character's id."""
    kind, library = kind_of(setup), library_items(game, Card)
    own, shelved = (*library, *setup.cards), {card.id for card in library}
    known = {(card.kind, card.id) for card in (*ruleset(kind).cards, *own) if card.game == kind}
    setup = replace(
        _with_free_tracks(setup, game),
        library=setup.library and tuple(card for card in setup.library if card in shelved),
        # If all of its crew are gone, it is for whoever has taken their place.
        crew=setup.crew and (tuple(member for member in setup.crew if member in game.characters) or None),
        roles={member: role for member, role in setup.roles.items() if member in game.characters},
        effects=tuple(effect for effect in setup.effects if ("effect", effect) in known),
    )
    setup = with_crafts(setup, lambda craft: stripped(craft, own) if isinstance(craft, Ship) else craft)
    setup = _with_free_crews(setup, game)
    own_parts: Setup = rules_of(kind).setup.repaired(setup, game, known)
    return own_parts


def _spare_ids(stem: str, holders: Iterable[Crew | Track | Enemy | Rival], game: Game) -> Iterator[str]:
    taken = {*game.characters, *(holder.id for holder in holders)}
    return (name for number in count(1) if (name := f"{stem}-{number}") not in taken)


def _with_free_crews(setup: Setup, game: Game) -> Setup:
    spare = _spare_ids("crew", crews_of(setup), game)

    def fitted(crew: Crew) -> Crew:
        members = tuple(member for member in crew.members if member in game.characters)
        return replace(crew, id=next(spare) if crew.id in game.characters else crew.id, members=members)

    return with_crews(setup, fitted)


def _with_free_tracks(setup: Setup, game: Game) -> Setup:
    spare = _spare_ids("track", setup.tracks, game)
    moved = {track.id: next(spare) for track in setup.tracks if track.id in game.characters}

    def follow(part: object) -> object:
        match part:
            case Track(id=old) if old in moved:
                return replace(part, id=moved[old])
            case MoveTrack(track=old) | Needs(track=old) if old in moved:
                return replace(part, track=moved[old])
            case Ending(by=str(old)) if old in moved:
                return replace(part, by=moved[old])
        return part

    return rebuilt(setup, follow) if moved else setup


def stripped(ship: Ship, own: Iterable[Card]) -> Ship:
    """Without upgrades that are neither built in nor among the cards `own`."""
    known = card_ids("upgrade", own)
    return replace(ship, upgrades=tuple(upgrade for upgrade in ship.upgrades if upgrade in known))


def with_free_ids(foes: tuple[Foe, ...], game: Game) -> tuple[Foe, ...]:
    """One whose id a character has taken gets another."""
    spare = _spare_ids("foe", foes, game)
    return tuple(replace(foe, id=next(spare)) if foe.id in game.characters else foe for foe in foes)
