"""One table's views going out, to all the sockets that see it with the same delay."""

import asyncio
from collections.abc import Awaitable, Callable

import msgspec

from ionwake_projections.fold import TableState
from ionwake_rules.memo import Memo
from ionwake_rules.seats import SPECTATOR, Seat
from ionwake_server.live.broadcast import Broadcast
from ionwake_server.live.frame_socket import FrameSocket, frame_of
from ionwake_server.live.frames import Frames

Companion = Callable[[TableState], Awaitable[msgspec.Struct | None]]
"""Works out a message that follows the view because it takes longer. None sends nothing."""


class Feed:
    def __init__(self, state: TableState, delay: int, companion: Companion | None) -> None:
        self.state = state
        self.seats: dict[Seat, Broadcast] = {}
        self._delay = delay
        self._companion = companion
        self._everyone = Broadcast(FrameSocket.put_meter)
        self._accompanying: asyncio.Task[None] | None = None
        self._memo = Memo()

    def add(self, socket: FrameSocket, seat: Seat) -> None:
        if seat not in self.seats:
            broadcast = Broadcast(FrameSocket.put_view)
            broadcast.show(Frames(self.state, self._delay, self._memo).to(seat))
            self.seats[seat] = broadcast
        self.seats[seat].add(socket)
        if not self._everyone.sockets:
            self._accompany()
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
        self._accompany()

    def _accompany(self) -> None:
        if (
            self._companion
            and self.state.game.meter_shown
            and (self._accompanying is None or self._accompanying.done())
        ):
            self._accompanying = asyncio.create_task(self._send_companions(self._companion))

    async def _send_companions(self, companion: Companion) -> None:
        served = None
        while served is not self.state:
            served = self.state
            message = await companion(served)
            if message and (frame := frame_of(message)) != self._everyone.newest:
                self._everyone.show(frame)
