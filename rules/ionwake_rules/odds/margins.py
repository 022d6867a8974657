"""The chance of each of a card's results."""

from itertools import pairwise

from ionwake_events.cards import Card
from ionwake_events.checks import Keep
from ionwake_rules.checks.plan import chance_of_at_least


def margins_of(card: Card) -> tuple[int, ...]:
    """A margin for each of a card's results, highest first: the lowest that gives it, but for the last."""
    great = card.great.by if card.great else 0
    near_miss = min(0, 1 - card.botch.by) if card.botch else 0
    return (*sorted({great, 0, near_miss}, reverse=True), near_miss - 1)


def margin_chances(sides: int, keep: Keep, needed: int, margins: tuple[int, ...]) -> list[float]:
    """The chance of each result, when the dice must make `needed`."""
    at_least = (chance_of_at_least(sides, keep, needed + margin) for margin in margins[:-1])
    return [reached - above for above, reached in pairwise((0.0, *at_least, 1.0))]
