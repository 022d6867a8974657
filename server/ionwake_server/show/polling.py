"""One table's poll in this process: votes on their way to the store, and the tally on its way out."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from typing import NamedTuple

from ionwake_projections.state.model import Poll
from ionwake_rules.refusal import Refusal, illegal, invalid
from ionwake_server.live.broadcast import SLICE
from ionwake_server.live.coalesced_task import CoalescedTask
from ionwake_server.live.frame_socket import FrameSocket, frame_of
from ionwake_server.live.table import LiveTable
from ionwake_server.show.crowd import PAUSE, tell_then_pause
from ionwake_server.store.ballots import Allowance, Ballot, BallotBox
from ionwake_server.store.errors import Unavailable
from ionwake_server.wire.show.audience import PollTally, Voted

ATTEMPTS = 25
"""Enough to outlast the seal of a process that has died."""


class _Waiting(NamedTuple):
    ballot: Ballot
    answer: asyncio.Future[Voted | Exception]


class Polling:
    def __init__(
        self, table: LiveTable, box: BallotBox, sockets: Callable[[], Collection[FrameSocket]]
    ) -> None:
        """`sockets` are those with no delay."""
        self._table, self._box, self._sockets = table, box, sockets
        self._waiting: list[_Waiting] = []
        self._casting: asyncio.Task[None] | None = None
        self._told: PollTally | None = None
        self._telling = CoalescedTask(self._tell)

    @property
    def poll(self) -> Poll | None:
        encounter = self._table.state.game.encounter
        return encounter.open_poll if encounter else None

    async def vote(self, ballot: Ballot, allowance: Allowance) -> Voted:
        """Returns once it is in the count, so that any process that closes the poll later includes it."""
        answer = await self._queue(ballot, allowance)
        try:
            if isinstance(answer, Exception):
                raise answer
            return answer
        finally:
            del answer  # Its traceback holds this frame, and the cycle would hold the table.

    def _queue(self, ballot: Ballot, allowance: Allowance) -> asyncio.Future[Voted | Exception]:
        waiting = _Waiting(ballot, asyncio.get_running_loop().create_future())
        self._waiting.append(waiting)
        self._casting = self._casting or asyncio.create_task(self._cast_in_batches(allowance))
        return waiting.answer

    async def tally(self) -> PollTally | None:
        if (poll := self.poll) is None:
            return None
        votes = await self._box.tally(self._table.id, self._name(poll))
        return PollTally(poll.id, {choice: votes.get(choice, 0) for choice in poll.obstacles})

    @asynccontextmanager
    async def closing(self) -> AsyncIterator[PollTally | None]:
        """The final tally. No vote is answered until the block ends, so each `voted` is in the result."""
        async with self._box.sealed(self._table.id):
            await self._table.catch_up()
            yield await self.tally()

    def greet(self, socket: FrameSocket) -> None:
        if self._told and self.poll and self._told.poll == self.poll.id:
            socket.put(frame_of(self._told))
        self.follow()

    def follow(self) -> None:
        """Each process reads the tally by the clock, so a vote wakes nobody."""
        if self.poll and self._sockets():
            self._telling.start()
        else:
            self._told = None

    def stop(self) -> None:
        self._telling.stop()

    def _name(self, poll: Poll) -> str:
        # A table that is restored from a backup may come to the same seq again.
        return f"{poll.id}@{self._table.timeline.time_of(poll.id)}"

    async def _tell(self) -> None:
        tally = await self.tally()
        if tally and tally != self._told:
            self._told = tally
            await tell_then_pause(self._sockets(), frame_of(tally))
        else:
            await asyncio.sleep(PAUSE)
        self.follow()

    async def _cast_in_batches(self, allowance: Allowance) -> None:
        """One call at a time and a slice in each, so that a command never queues behind a crowd."""
        try:
            while batch := self._waiting[:SLICE]:
                del self._waiting[:SLICE]
                answers: list[Voted | Exception]
                try:
                    answers = await self._cast([each.ballot for each in batch], allowance)
                except Exception as error:
                    answers = [error.with_traceback(None)] * len(batch)
                for each, answer in zip(batch, answers, strict=True):
                    if not each.answer.done():
                        each.answer.set_result(answer)
        finally:
            self._casting = None

    async def _cast(self, ballots: list[Ballot], allowance: Allowance) -> list[Voted | Exception]:
        poll, counted = await self._count(ballots, allowance)
        verdicts = iter(counted)
        return [
            invalid(f"“{ballot.choice}” is not one of this poll’s choices.")
            if ballot.choice not in poll.obstacles
            else Voted(poll.id, ballot.choice)
            if next(verdicts)
            else Refusal("limit", "This poll has all the voters that it takes from your network.")
            for ballot in ballots
        ]

    async def _count(self, ballots: list[Ballot], allowance: Allowance) -> tuple[Poll, list[bool]]:
        """Of those that name one of the poll's choices. It waits to see whether a closing goes through."""
        table = self._table
        for attempt in range(ATTEMPTS):
            # Another process may have opened or closed the poll a moment ago.
            await table.catch_up()
            if (poll := self.poll) is None:
                raise illegal("No poll is open.")
            listed = [ballot for ballot in ballots if ballot.choice in poll.obstacles]
            counted = await self._box.cast(table.id, self._name(poll), table.state.seq, listed, allowance)
            if counted is not None:
                return poll, counted
            await asyncio.sleep(0.02 * attempt)
        raise Unavailable("the ballot box stays shut")
