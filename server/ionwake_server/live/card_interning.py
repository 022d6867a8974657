"""A game's first scene at a table holds the built-in cards, and in an older log every scene does.

Most have the same ones, and keeping one copy is most of such a table's memory saved.
"""

from collections import deque

from msgspec.structs import replace

from ionwake_events.cards import Card
from ionwake_events.entry import Entry, decode_entry
from ionwake_events.table_events import EncounterStarted

FEW = 8
"""A handful of cards must not push a whole deck out."""

_recent: deque[tuple[Card, ...]] = deque(maxlen=32)


def decode_interning_cards(stored: bytes) -> Entry:
    entry = decode_entry(stored)
    if not any(isinstance(event, EncounterStarted) for event in entry.events):
        return entry
    events = (
        replace(event, cards=_shared(event.cards)) if isinstance(event, EncounterStarted) else event
        for event in entry.events
    )
    return replace(entry, events=tuple(events))


def _shared(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    if len(cards) < FEW:
        return cards
    for known in _recent:
        if known == cards:
            return known
    _recent.appendleft(cards)
    return cards
