"""Why effects are being applied."""

from __future__ import annotations

from msgspec import Struct

from ionwake_events.basics import GameKind
from ionwake_events.cards import Card
from ionwake_events.checks import Declaration
from ionwake_events.effects import Status


class Cause(Struct, frozen=True):
    """A card, who played it on whom, and the statuses that change what its own check brings."""

    card: Card
    picks: Declaration
    side: str
    """The one that played it, or that an opponent played it against."""
    statuses: tuple[Status, ...] = ()


def card_behind(status: Status, game: GameKind) -> Card:
    """Stands for the card that granted a status, which may have been in play for one round only."""
    return Card(id=status.card, name=status.source, game=game, kind=status.kind)
