"""Every scene's first entry holds its cards, and most scenes have the same ones.

Keeping one copy is most of a long table's memory saved, and with it the collector's pauses.
"""

from collections import deque

from msgspec.structs import replace

from ionwake_events.cards import Card
from ionwake_events.entry import Entry, decode_entry
from ionwake_events.table_events import EncounterStarted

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
    for known in _recent:
        if known == cards:
            return known
    _recent.appendleft(cards)
    return cards
