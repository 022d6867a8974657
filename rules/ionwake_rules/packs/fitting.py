"""Fits a pack to the library that it is about to join."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar
from zlib import crc32

from msgspec.structs import replace

from ionwake_events.cards import Card
from ionwake_events.effects import Effect, Grant, Note
from ionwake_events.sheets import Enemy, Ship
from ionwake_events.table_events import content_key
from ionwake_projections.state.card_parts import does_something
from ionwake_projections.state.model import Game
from ionwake_projections.views.build import library_items
from ionwake_projections.wording.words import label
from ionwake_rules.cards.references import card_ids, missing_cards, with_grants
from ionwake_rules.commands import SaveContent
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.table.prepared import stripped

Named = TypeVar("Named", Card, Enemy)
Moves = dict[tuple[str, str, str], str]
"""A card's new id, by its game, its kind and its old id."""


class Clash(NamedTuple):
    """An entry of the pack with the id of one in the library, but another name."""

    theirs: Card | Enemy
    ours: Card | Enemy


def clashes(game: Game, content: SaveContent) -> Iterator[Clash]:
    entries: tuple[Card | Enemy, ...] = (*content.cards, *content.enemies)
    for entry in entries:
        held = game.library.get(content_key(entry))
        if isinstance(held, Card | Enemy) and held.name != entry.name and not built_in(entry):
            yield Clash(entry, held)


def built_in(entry: object) -> Card | None:
    """The card that this one rewords."""
    if not isinstance(entry, Card):
        return None
    return next((c for c in ruleset(entry.game).cards if (c.kind, c.id) == (entry.kind, entry.id)), None)


def derived_id(id: str, name: str) -> str:
    """Another id for something whose own is taken. It comes from the name, so a second upload finds it."""
    return f"{id[:55]}_{crc32(f'{id} {name}'.encode()):08x}"


def moved_cards(game: Game, content: SaveContent) -> Moves:
    """The new id of each clashing card."""
    cards = (theirs for theirs, _ in clashes(game, content) if isinstance(theirs, Card))
    return {(card.game, card.kind, card.id): derived_id(card.id, card.name) for card in cards}


def redirected(card: Card, moved: Moves) -> Card:
    """Its statuses name the cards that moved by their new ids."""
    any_kind = {old: new for (kind, _, old), new in moved.items() if kind == card.game}

    def follow(grant: Grant) -> Grant:
        on = replace(grant.on, cards=tuple(any_kind.get(name, name) for name in grant.on.cards))
        return replace(
            grant, on=on, must=grant.must and moved.get((card.game, "tactic", grant.must), grant.must)
        )

    return with_grants(card, follow)


def with_moved_upgrades(ship: Ship, moved: Moves) -> Ship:
    upgrades = {old: new for (_, kind, old), new in moved.items() if kind == "upgrade"}
    return replace(ship, upgrades=tuple(upgrades.get(name, name) for name in ship.upgrades))


def with_own_ids(game: Game, content: SaveContent) -> SaveContent:
    """Gives each clashing entry an id of its own."""
    ids = {content_key(theirs): derived_id(theirs.id, theirs.name) for theirs, _ in clashes(game, content)}
    if not ids:
        return content
    moved = moved_cards(game, content)

    def renamed(entry: Named) -> Named:
        return replace(entry, id=ids.get(content_key(entry), entry.id))

    return SaveContent(
        tuple(redirected(renamed(card), moved) for card in content.cards),
        tuple(map(renamed, content.enemies)),
        tuple(with_moved_upgrades(ship, moved) for ship in content.ships),
        content.vehicles,
    )


def without_missing_cards(game: Game, content: SaveContent) -> tuple[SaveContent, list[str]]:
    """The pack without its names of cards that do not exist, and a note for each."""
    own = library_items(game, Card)
    notes = [f"{end.owner}: {end.problem}. It comes without it." for end in missing_cards(content, own)]
    if not notes:
        return content, notes
    known = (*own, *content.cards)
    tactics = card_ids("tactic", known)

    def unbound(grant: Grant) -> Effect:
        if grant.must is None or grant.must in tactics:
            return grant
        rest = replace(grant, must=None)
        return rest if does_something(rest) else Note(f"The enemy must use {label(grant.must)}")

    cards = tuple(with_grants(card, unbound) for card in content.cards)
    return replace(content, cards=cards, ships=tuple(stripped(ship, known) for ship in content.ships)), notes
