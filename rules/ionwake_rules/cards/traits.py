"""What kind of card a card is, told from its effects, so that a GM's own cards qualify too."""

from functools import lru_cache

from ionwake_events.cards import Card
from ionwake_events.effects import Effects, EndScene, Grant, Hit, Regain, Score
from ionwake_projections.state.card_parts import parts_of


def has_trait(card: Card, trait: str) -> bool:
    return is_scoring(card) if trait == "scoring" else is_setup(card)


@lru_cache(maxsize=2048)
def is_scoring(card: Card) -> bool:
    return any(isinstance(effect, Score) for effect in _on_success(card))


def is_setup(card: Card) -> bool:
    return any(isinstance(effect, Grant) and effect.scores for effect in _on_success(card))


def hits_ship(card: Card) -> bool:
    return any(isinstance(effect, Hit) and effect.to == "ship" for effect in _on_success(card))


@lru_cache(maxsize=2048)
def harasses(card: Card) -> bool:
    """Of a rival's card: whether it does anything to a crew."""
    return any(parts_of(card, Hit)) or any(grant.to == "crew" for _, grant in parts_of(card, Grant))


@lru_cache(maxsize=2048)
def restores_resolve(card: Card) -> bool:
    return any(isinstance(effect, Regain) and effect.to == "ally" for effect in _on_success(card))


def gives_up(card: Card) -> bool:
    return EndScene("failure") in card.success + card.effects


def _on_success(card: Card) -> Effects:
    return card.success + card.great.effects if card.great else card.success
