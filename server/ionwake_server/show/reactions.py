"""Reactions, gathered on each process and added up on all. Nothing is stored, and a lost one is lost."""

import asyncio
from collections import Counter
from collections.abc import Callable, Collection
from contextlib import suppress

import msgspec

from ionwake_server.live.coalesced_task import CoalescedTask
from ionwake_server.live.frame_socket import FrameSocket, frame_of
from ionwake_server.live.presence import NOBODY
from ionwake_server.live.table import LiveTable
from ionwake_server.show.crowd import PAUSE, tell_then_pause
from ionwake_server.store.errors import Unavailable
from ionwake_server.store.tables import TableStore
from ionwake_server.wire.presence import Presence
from ionwake_server.wire.show.audience import Reaction, Reactions

REPORT_START = b'{"reactions"'


class _Report(msgspec.Struct):
    """An older process on the same channel takes any object for a report of presence, so this is one too."""

    reactions: dict[Reaction, int]
    process: str
    presence: Presence


class Reacting:
    def __init__(
        self, table: LiveTable, store: TableStore, sockets: Callable[[], Collection[FrameSocket]]
    ) -> None:
        """`sockets` are those with no delay."""
        self._table, self._store, self._sockets = table, store, sockets
        self._gathered: Counter[Reaction] = Counter()
        self._heard: Counter[Reaction] = Counter()
        self._reporting, self._telling = CoalescedTask(self._report), CoalescedTask(self._tell)

    def add(self, reaction: Reaction) -> None:
        if self._table.state.game.reactions_allowed:
            self._gathered[reaction] += 1
            self._reporting.start()

    def receive(self, report: bytes) -> None:
        self._heard.update(msgspec.json.decode(report, type=_Report).reactions)
        self._telling.start()

    def stop(self) -> None:
        self._reporting.stop()
        self._telling.stop()

    async def _report(self) -> None:
        gathered, self._gathered = self._gathered, Counter()
        with suppress(Unavailable):
            await self._store.publish(
                self._table.id, msgspec.json.encode(_Report(dict(gathered), "", NOBODY))
            )
        await asyncio.sleep(PAUSE)

    async def _tell(self) -> None:
        heard, self._heard = self._heard, Counter()
        if heard and self._table.state.game.reactions_allowed:
            await tell_then_pause(self._sockets(), frame_of(Reactions(dict(heard))))
