"""A scene's first event names the cards that the log already holds, and stores only the others.

A name means the card as it was at that entry, so nothing that is edited later can change the scene.
"""

from collections.abc import Iterable
from itertools import groupby
from typing import get_args

from msgspec.structs import replace

from ionwake_events.cards import Card
from ionwake_events.setups import Setup
from ionwake_events.table_events import (
    PREVIOUS_SCENE,
    CardsFrom,
    CardSource,
    EncounterStarted,
    PreparedScene,
)
from ionwake_projections.state.card_parts import card_without_moves, tracks_in
from ionwake_projections.state.model import Game


def as_stored(game: Game, start: EncounterStarted) -> EncounterStarted:
    """`in_full` gives `start` back. `game` is the one before it."""
    held = _held(game, start)

    def source_of(card: Card) -> CardSource:
        name = _name(card)
        sources: tuple[CardSource, ...] = get_args(CardSource)[1:]
        return next((each for each in sources if _find(held, each, name, start.setup) == card), "here")

    deck, new = [], list[Card]()
    for source, stretch in groupby(start.cards, source_of):
        cards = tuple(stretch)
        deck.append(CardsFrom(source, tuple(map(_name, cards))))
        new += cards if source == "here" else ()
    if len(new) < len(start.cards):
        start = replace(start, cards=tuple(new), deck=tuple(deck))
    if own := start.setup.cards:
        for key, cards in _own_cards(game).items():
            if cards == own:
                return replace(start, setup=replace(start.setup, cards=()), own_cards_of=key)
    return start


def in_full(game: Game, start: EncounterStarted) -> EncounterStarted:
    """Raises LookupError if it names a card that `game` does not hold."""
    if start.own_cards_of:
        setup = replace(start.setup, cards=_own_cards(game)[start.own_cards_of])
        start = replace(start, setup=setup, own_cards_of=None)
    if not start.deck:
        return start
    held, found = _held(game, start), {}
    for stretch in start.deck:
        for name in stretch.cards:
            if name in found or (card := _find(held, stretch.source, name, start.setup)) is None:
                raise LookupError(f"The card {name} is named twice, or is not in the log")
            found[name] = card
    cards, earlier = tuple(found.values()), game.last_cards.get(start.kind, ())
    return replace(start, cards=earlier if cards == earlier else cards, deck=())


def trimmed(card: Card, setup: Setup) -> Card:
    """A library's card as it joins a scene."""
    named = frozenset(track for _, track in tracks_in(card))
    return card_without_moves(card, named - {track.id for track in setup.tracks}) if named else card


def _name(card: Card) -> str:
    return f"{card.kind}:{card.id}"


def _by_name(cards: Iterable[Card]) -> dict[str, Card]:
    return {_name(card): card for card in cards}


def _held(game: Game, start: EncounterStarted) -> dict[CardSource, dict[str, Card]]:
    library = _by_name(c for c in game.library.values() if isinstance(c, Card) and c.game == start.kind)
    return {
        "here": _by_name(start.cards),
        "own": _by_name(start.setup.cards),
        "earlier": _by_name(game.last_cards.get(start.kind, ())),
        "library": library,
        "trimmed": library,
    }


def _find(
    held: dict[CardSource, dict[str, Card]], source: CardSource, name: str, setup: Setup
) -> Card | None:
    card = held[source].get(name)
    return trimmed(card, setup) if card and source == "trimmed" else card


def _own_cards(game: Game) -> dict[str, tuple[Card, ...]]:
    own = {key: item.setup.cards for key, item in game.library.items() if isinstance(item, PreparedScene)}
    return own | {PREVIOUS_SCENE: game.encounter.start.setup.cards} if game.encounter else own
