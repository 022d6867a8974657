"""Folding and telling an entry in slices, since one may hold thousands of events."""

import asyncio
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor

from ionwake_events.entry import Entry
from ionwake_projections.fold import Moment, TableState, evolving, fold
from ionwake_projections.journal.entries import telling
from ionwake_projections.views.recap import Recap, recap_of
from ionwake_projections.views.types import Audience
from ionwake_server.live.sharing.pace import Pace

MANY_EVENTS = 200
LARGE_BYTES = 128 * 1024
"""Decoding, checking or exporting so much takes about a slice."""
_RECAPS = ThreadPoolExecutor(1, "recaps")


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


async def recap_aside(steps: Sequence[tuple[Entry, TableState]], audience: Audience, revealed: bool) -> Recap:
    """That of a very long scene is worked out on a thread, which leaves the event loop its turns."""
    if sum(len(entry.events) for entry, _ in steps) < 10 * MANY_EVENTS:
        return recap_of(steps, audience, revealed)
    return await asyncio.get_running_loop().run_in_executor(_RECAPS, recap_of, steps, audience, revealed)
