"""One table's views going out, to all the sockets that see it with the same delay."""

import asyncio
from collections.abc import Awaitable, Callable

import msgspec

from ionwake_projections.fold import TableState
from ionwake_rules.memo import Memo
from ionwake_rules.seats import SPECTATOR, Seat
from ionwake_server.live.crowd import Crowd
from ionwake_server.live.frames import Frames
from ionwake_server.live.line import Line, frame_of

Companion = Callable[[TableState], Awaitable[msgspec.Struct | None]]
"""Works out a message that follows the view because it takes longer. None sends nothing."""


class Feed:
    def __init__(self, state: TableState, delay: int, companion: Companion | None) -> None:
        self.state = state
        self.seats: dict[Seat, Crowd] = {}
        self._delay = delay
        self._companion = companion
        self._everyone = Crowd(Line.put_meter)
        self._accompanying: asyncio.Task[None] | None = None
        self._memo = Memo()

    def add(self, line: Line, seat: Seat) -> None:
        if seat not in self.seats:
            crowd = Crowd(Line.put_view)
            crowd.show(Frames(self.state, self._delay, self._memo).to(seat))
            self.seats[seat] = crowd
        self.seats[seat].add(line)
        if not self._everyone.lines:
            self._accompany()
        self._everyone.add(line)

    def remove(self, line: Line, seat: Seat) -> None:
        del self.seats[seat].lines[line], self._everyone.lines[line]
        if not self.seats[seat].lines:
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
