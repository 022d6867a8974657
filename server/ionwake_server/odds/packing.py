"""Pickles a game for a worker. Its cards are most of it and seldom change, so each is pickled only once."""

import asyncio
import io
import pickle
from collections.abc import Callable, Iterable
from functools import lru_cache

from ionwake_events.cards import Card

KEPT_CARDS = 2048
CARDS_AT_ONCE = 16


def packed(value: object) -> bytes:
    """For `pickle.loads`."""
    file = io.BytesIO()
    pickler = pickle.Pickler(file)
    pickler.dispatch_table = {Card: _reduced}
    pickler.dump(value)
    return file.getvalue()


class Packer:
    """Packs on the event loop, a little in each of its turns, however many ask at once."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def pack(self, value: object, cards: Iterable[Card]) -> bytes:
        """`cards` are those within `value`."""
        for count, card in enumerate(cards, 1):
            _reduced(card)
            if count % CARDS_AT_ONCE == 0:
                await self._next_turn()
        await self._next_turn()
        return packed(value)

    async def _next_turn(self) -> None:
        async with self._turn:
            await asyncio.sleep(0)


@lru_cache(maxsize=KEPT_CARDS)
def _reduced(card: Card) -> tuple[Callable[[bytes], Card], tuple[bytes]]:
    return _card, (pickle.dumps(card),)


@lru_cache(maxsize=KEPT_CARDS)
def _card(pickled: bytes) -> Card:
    card: Card = pickle.loads(pickled)
    return card
