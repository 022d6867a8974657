"""Reading a table's past. However many ask, it takes one page of the store and one slice of time at once."""

from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable

from ionwake_events.entry import Entry, decode_entry
from ionwake_projections.fold import TableState
from ionwake_projections.state.model import Game
from ionwake_projections.timeline import Timeline
from ionwake_server.live.sharing.entries import LARGE_BYTES, folded
from ionwake_server.live.sharing.pace import Pace
from ionwake_server.shared_jobs import SharedJobs
from ionwake_server.store.line import Line
from ionwake_server.store.tables import TableStore

ANSWERS_AT_ONCE = 2
STATES_KEPT = 4


class Past:
    def __init__(self, store: TableStore, table: str, timeline: Timeline, pace: Pace) -> None:
        self._store, self._table, self._timeline, self._pace = store, table, timeline, pace
        self._reading, self._answering = Line(1), Line(ANSWERS_AT_ONCE)
        self._seeks: SharedJobs[TableState] = SharedJobs()
        self._answers: SharedJobs[bytes] = SharedJobs()
        self._sought: deque[TableState] = deque(maxlen=STATES_KEPT)

    async def answer(self, question: Hashable, work: Callable[[], Awaitable[bytes]]) -> bytes:
        """`question` names all that the answer depends on, since those who ask it together share one."""

        async def in_turn() -> bytes:
            async with self._answering.turn():
                await self._pace.keep()
                return await work()

        body = await self._answers.run(question, in_turn)
        await self._pace.keep()
        return body

    async def stored(self, after: int, last: int) -> AsyncIterator[list[bytes]]:
        """Pages of the entries after `after`, up to `last`."""
        while after < last:
            async with self._reading.turn():
                page = await self._store.entries(self._table, after, last)
            after += len(page)
            await (self._pace.rest() if len(page[-1]) >= 2 * LARGE_BYTES else self._pace.keep())
            yield page

    async def steps(self, after: int, last: int) -> AsyncIterator[tuple[Entry, TableState]]:
        """Each entry after `after`, up to `last`, with the state that it leads to.

        Its `recent` may hold no more than that entry.
        """
        async for entry, state in self._fold_on(self._nearest_game(after), last):
            if entry.seq > after:
                yield entry, state

    async def state_at(self, seq: int) -> TableState:
        nearest = self._nearest(seq)
        return nearest if nearest.seq >= seq else await self._seeks.run(seq, lambda: self._seek(nearest, seq))

    async def game_at(self, seq: int) -> Game:
        """Cheaper than `state_at`, since it never reads a scene's first entry."""
        return (await self._fold_to(self._nearest_game(seq), seq)).game

    def cancel(self) -> None:
        self._seeks.cancel()
        self._answers.cancel()

    def _nearest(self, seq: int) -> TableState:
        starts = (self._timeline.checkpoint(seq), *(state for state in self._sought if state.seq <= seq))
        return max(starts, key=lambda state: state.seq)

    def _nearest_game(self, seq: int) -> TableState:
        return max(self._nearest(seq), self._timeline.opening(seq), key=lambda state: state.seq)

    async def _seek(self, state: TableState, seq: int) -> TableState:
        reached = await self._fold_to(state, seq)
        self._sought.append(reached)
        return reached

    async def _fold_to(self, state: TableState, seq: int) -> TableState:
        async for _, reached in self._fold_on(state, seq):
            state = reached
        return state

    async def _fold_on(self, state: TableState, last: int) -> AsyncIterator[tuple[Entry, TableState]]:
        async for page in self.stored(state.seq, last):
            for entry in map(decode_entry, page):
                state = await folded(state, entry, self._pace)
                yield entry, state
                await self._pace.keep()
