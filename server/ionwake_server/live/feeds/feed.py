"""One table's views going out, to all the sockets that see it with the same delay."""

import asyncio
from collections.abc import Awaitable, Callable, Collection

import msgspec

from ionwake_projections.fold import TableState
from ionwake_rules.offers.memo import Memo
from ionwake_rules.seats import SPECTATOR, Seat
from ionwake_server.live.broadcast import Broadcast
from ionwake_server.live.feeds.frames import Frames
from ionwake_server.live.frame_socket import FrameSocket, frame_of

MeterSource = Callable[[TableState], Awaitable[msgspec.Struct | None]]
"""Works out a message that follows the view because it takes longer. None sends nothing."""


class Feed:
    def __init__(self, state: TableState, delay: int, meter_source: MeterSource | None) -> None:
        self.state = state
        self.seats: dict[Seat, Broadcast] = {}
        self._delay = delay
        self._meter_source = meter_source
        self._everyone = Broadcast(FrameSocket.put_meter)
        self._meter_task: asyncio.Task[None] | None = None
        self._memo = Memo()

    @property
    def sockets(self) -> Collection[FrameSocket]:
        return self._everyone.sockets

    def add(self, socket: FrameSocket, seat: Seat) -> None:
        if seat not in self.seats:
            broadcast = Broadcast(FrameSocket.put_view)
            broadcast.show(Frames(self.state, self._delay, self._memo).to(seat))
            self.seats[seat] = broadcast
        self.seats[seat].add(socket)
        if not self._everyone.sockets:
            self._update_meter()
        self._everyone.add(socket)

    def remove(self, socket: FrameSocket, seat: Seat) -> None:
        del self.seats[seat].sockets[socket], self._everyone.sockets[socket]
        if not self.seats[seat].sockets:
            del self.seats[seat]

    def show(self, state: TableState) -> None:
        if state.seq <= self.state.seq:
            return
        self.state, frames = state, Frames(state, self._delay, self._memo)
        for seat in sorted(self.seats, key=SPECTATOR.__eq__):
            self.seats[seat].show(frames.to(seat))
        self._update_meter()

    def _update_meter(self) -> None:
        self.stop_meter()
        if self._meter_source and self.state.game.meter_shown:
            self._meter_task = asyncio.create_task(self._send_meters(self._meter_source))

    def stop_meter(self) -> None:
        if self._meter_task:
            self._meter_task.cancel()
            self._meter_task = None

    async def _send_meters(self, meter_source: MeterSource) -> None:
        served = None
        while served is not self.state:
            served = self.state
            message = await meter_source(served)
            if message and (frame := frame_of(message)) != self._everyone.newest:
                self._everyone.show(frame)
