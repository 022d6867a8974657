"""How much a seat is sent unasked. An ordinary table is sent everything; a larger one asks for the rest."""

from collections.abc import Sequence

from ionwake_events.cards import Card
from ionwake_projections.state.model import Encounter
from ionwake_rules.games.ruleset import ruleset

MOST_MOVES, MOST_MOVES_IN_ALL = 48, 360
"""In one turn, and in everyone's together. Past either, a turn has a short list."""
SHORT_LIST = 16
MOST_STATUSES = 48
"""Every check adds them all up, so past this the lists are shorter still."""
LADEN_LIST = 6
MOST_TURNS, LADEN_TURNS = 12, 3
"""A seat that plays more is sent each in brief."""
MOST_PERFORMERS, BEST_PERFORMERS = 10, 3
"""A larger crew's plans name only the best few for each action."""
MOST_PITCHED_SKILLS = 240
MOST_TERMS, MOST_NOTES = 24, 12
"""Of one check's odds. The last stands for all the rest."""
MOST_NAMES = 12
PAGE = 12
"""Of the cards that a search finds."""


def is_laden(encounter: Encounter) -> bool:
    return len(encounter.statuses) > MOST_STATUSES


def are_brief(encounter: Encounter, turns: int) -> bool:
    return turns > (LADEN_TURNS if is_laden(encounter) else MOST_TURNS)


def short_list(encounter: Encounter, cards: list[Card], turns: int, role: str | None = None) -> list[Card]:
    """`cards` itself, if there is room for it in that many turns. This round's improvised ones all stay."""
    laden, improvised = is_laden(encounter), encounter.round.improvised
    room = LADEN_LIST if laden else SHORT_LIST
    count = len(cards) - sum(card in cards for card in improvised) if improvised else len(cards)
    if count <= room or (not laden and count <= MOST_MOVES and count * turns <= MOST_MOVES_IN_ALL):
        return cards
    suited = [card for card in cards if not (role and card.roles) or role in card.roles]
    own = _among(suited, encounter.start.setup.cards)
    built_in = _among(suited, ruleset(encounter.kind).cards)
    stunts = _among(cards, improvised)
    wanted = dict.fromkeys((*stunts, *own[: room // 2], *built_in, *own, *suited))
    return _among(cards, list(wanted)[: len(stunts) + room])


def _among(cards: list[Card], others: Sequence[Card]) -> list[Card]:
    """By id, since a player's copy of a card lacks what is secret."""
    ids = {(card.kind, card.id) for card in others}
    return [card for card in cards if (card.kind, card.id) in ids]
