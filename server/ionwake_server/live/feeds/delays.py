"""A table's feeds: the live one, and one that trails it for each delay in use."""

import asyncio
from collections.abc import Collection

from ionwake_projections.fold import TableState
from ionwake_rules.seats import Seat
from ionwake_server import clock
from ionwake_server.live.coalesced_task import CoalescedTask
from ionwake_server.live.feeds.feed import Feed, MeterSource
from ionwake_server.live.frame_socket import FrameSocket
from ionwake_server.live.table import LiveTable


class Feeds:
    def __init__(self, table: LiveTable, meter_source: MeterSource | None) -> None:
        self.by_delay: dict[int, Feed] = {}
        self.trailing = CoalescedTask(self._advance_delayed)
        self._table = table
        self._meter_source = meter_source
        self._timer: asyncio.TimerHandle | None = None

    def add(self, socket: FrameSocket, seat: Seat, delay: int, state: TableState) -> None:
        """`state` is the table as it was `delay` seconds ago."""
        feed = self.by_delay.get(delay) or Feed(state, delay, self._meter_source)
        feed.show(state)
        feed.add(socket, seat)
        self.by_delay[delay] = feed
        self.advance()

    def remove(self, socket: FrameSocket, seat: Seat, delay: int) -> None:
        self.by_delay[delay].remove(socket, seat)
        if not self.by_delay[delay].seats:
            self.by_delay.pop(delay).stop_meter()

    def live_sockets(self) -> Collection[FrameSocket]:
        return self.by_delay[0].sockets if 0 in self.by_delay else ()

    def advance(self) -> None:
        if live := self.by_delay.get(0):
            live.show(self._table.state)
        if any(self.by_delay):
            self.trailing.start()

    async def _advance_delayed(self) -> None:
        timeline, due = self._table.timeline, []
        for delay, feed in list(self.by_delay.items()):
            if delay and timeline.seq_at(clock.now() - 1000 * delay) > feed.state.seq:
                feed.show(await self._table.state_before(delay))
            if delay and feed.state.seq < timeline.now.seq:
                due.append(timeline.time_of(feed.state.seq + 1) + 1000 * delay)
        if self._timer:
            self._timer.cancel()
        if due:
            # At most a second, since an imported entry may be dated later than those that follow it.
            wait = min(max(min(due) - clock.now(), 5), 1000) / 1000
            self._timer = asyncio.get_running_loop().call_later(wait, self.trailing.start)
