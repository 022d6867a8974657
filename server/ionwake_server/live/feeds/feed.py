"""One table's views going out, to all the sockets that see it with the same delay."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection

import msgspec

from ionwake_projections.fold import TableState
from ionwake_rules.seats import SPECTATOR, Seat
from ionwake_server.live.feeds.frames import Frames
from ionwake_server.live.feeds.meters import Meters
from ionwake_server.live.feeds.seat_views import SeatViews
from ionwake_server.live.frame_socket import FrameSocket, frame_of
from ionwake_server.wire.messages import SeatInfo

MeterSource = Callable[[TableState], Awaitable[msgspec.Struct | None]]
"""Works out a message that follows the view because it takes longer. None sends nothing."""


TURN_SECONDS = 0.005
"""How long one table may spend on its seats' views before other tables have a turn."""


class Feed:
    def __init__(self, state: TableState, delay: int, meter_source: MeterSource | None) -> None:
        self.seats: dict[Seat, SeatViews] = {}
        """The spectators come last."""
        self._frames = Frames(state)
        self._delay = delay
        self._meter_source = meter_source
        self._everyone = Meters()
        self._meter_task: asyncio.Task[None] | None = None
        self._behind: dict[Seat, SeatViews] = {}
        """The seats that wait for a newer view, in the order in which they get it."""
        self._next_turn: asyncio.TimerHandle | None = None

    @property
    def state(self) -> TableState:
        return self._frames.state

    @property
    def sockets(self) -> Collection[FrameSocket]:
        return self._everyone.sockets

    def add(self, socket: FrameSocket, seat: Seat) -> None:
        if seat not in self.seats:
            info = SeatInfo(seat.audience, seat.player, self._delay)
            self.seats[seat] = SeatViews(info, self._frames.to(seat))
            if SPECTATOR in self.seats:
                self.seats[SPECTATOR] = self.seats.pop(SPECTATOR)
        elif self._behind.pop(seat, None):
            self.seats[seat].prepare(self._frames.to(seat))
            self.seats[seat].announce()
        self.seats[seat].add(socket)
        if not self._everyone.sockets:
            self._update_meter()
        self._everyone.add(socket)

    def remove(self, socket: FrameSocket, seat: Seat) -> None:
        self.seats[seat].remove(socket)
        del self._everyone.sockets[socket]
        if not self.seats[seat].sockets:
            del self.seats[seat]
            self._behind.pop(seat, None)

    def show(self, state: TableState) -> None:
        if state.seq <= self.state.seq:
            return
        self._frames.move_to(state)
        self._behind |= self.seats
        if self._next_turn is None:
            self._take_turn()
        self._update_meter()

    def _take_turn(self) -> None:
        self._next_turn, until = None, time.perf_counter() + TURN_SECONDS
        ready: list[SeatViews] = []
        for seat in list(self._behind):
            if time.perf_counter() > until:
                # Another table's command takes several turns of the event loop, so it gets more than one.
                self._next_turn = asyncio.get_running_loop().call_later(0.002, self._take_turn)
                break
            ready.append(self._behind.pop(seat))
            ready[-1].prepare(self._frames.to(seat))
        # Writing between the seats would make building them a tenth slower.
        for views in ready:
            views.announce()

    def _update_meter(self) -> None:
        self.stop_meter()
        if self._meter_source and self.state.game.meter_shown:
            self._meter_task = asyncio.create_task(self._send_meter(self._meter_source))

    def stop_meter(self) -> None:
        if self._meter_task:
            self._meter_task.cancel()
            self._meter_task = None

    async def _send_meter(self, meter_source: MeterSource) -> None:
        if message := await meter_source(self.state):
            self._everyone.show(frame_of(message))
