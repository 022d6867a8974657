"""Folding and wording an entry in slices, since one may hold thousands of events or hundreds of cards."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from ionwake_events.cards import Card
from ionwake_events.entry import Entry
from ionwake_projections.fold import Moment, TableState, evolving, fold
from ionwake_projections.journal.entries import telling
from ionwake_projections.state.model import Game
from ionwake_projections.views.recap import Recap, recap_of
from ionwake_projections.views.types import Audience
from ionwake_projections.wording.cards import card_view
from ionwake_server.live.sharing.pace import Pace

MANY_EVENTS = 200
LARGE_BYTES = 128 * 1024
"""Decoding, checking or exporting so much takes about a slice."""
_ASIDE = ThreadPoolExecutor(1, "aside")
Result = TypeVar("Result")


async def folded(state: TableState, entry: Entry, pace: Pace) -> TableState:
    """As `fold`. It does not pause for a usual entry."""
    if len(entry.events) < MANY_EVENTS:
        return fold(state, entry)
    game = state.game
    for game in evolving(state.game, entry):  # noqa: B007
        await pace.keep()
    return fold(state, entry, game)


async def prepare_journal(
    moments: Iterable[Moment], audiences: Iterable[Audience], revealed: frozenset[int], pace: Pace
) -> None:
    """Fills the journal's cache for long entries, so that whatever shows them next need not."""
    for moment in moments:
        told = moment.subject or moment
        for audience in audiences if len(told.entry.events) >= MANY_EVENTS else ():
            for _ in telling(told, audience, revealed):
                await pace.keep()


async def prepare_cards(before: Game, after: Game, pace: Pace) -> None:
    """Fills the cache of wordings for the library's new cards, which the GM's view would do all at once."""
    for key, item in after.library.items() if after.library is not before.library else ():
        if isinstance(item, Card) and item is not before.library.get(key):
            card_view(item)
            await pace.keep()


async def aside_if_long(entries: Iterable[Entry], work: Callable[[], Result]) -> Result:
    """Work on very many events that cannot pause is done on a thread, so the event loop keeps its turns."""
    if sum(len(entry.events) for entry in entries) < 5 * MANY_EVENTS:
        return work()
    return await asyncio.get_running_loop().run_in_executor(_ASIDE, work)


async def recap_aside(steps: Sequence[tuple[Entry, TableState]], audience: Audience, revealed: bool) -> Recap:
    return await aside_if_long((entry for entry, _ in steps), partial(recap_of, steps, audience, revealed))
