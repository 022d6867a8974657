"""A poll's votes in memory. SQLite serves one process, and a vote is not worth a sync of the disk."""

from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from ionwake_server.store.ballots import Allowance, Ballot, BallotBox


class _Box:
    def __init__(self, poll: str) -> None:
        self.poll = poll
        self.tally: Counter[str] = Counter()
        self._choices: dict[str, str] = {}
        self._voters_at: Counter[str] = Counter()

    def count(self, ballot: Ballot, allowance: Allowance) -> bool:
        if last := self._choices.get(ballot.voter):
            self.tally[last] -= 1
        elif (
            len(self._choices) < allowance.in_all
            and self._voters_at[ballot.address] < allowance.for_an_address
        ):
            self._voters_at[ballot.address] += 1
        else:
            return False
        self._choices[ballot.voter] = ballot.choice
        self.tally[ballot.choice] += 1
        return True


class MemoryBallots(BallotBox):
    def __init__(self) -> None:
        self._boxes: dict[str, _Box] = {}
        self._seals: Counter[str] = Counter()

    async def cast(
        self, table: str, poll: str, seq: int, ballots: Sequence[Ballot], allowance: Allowance
    ) -> list[bool] | None:
        """The caller's process is the only one that writes entries, so its `seq` is the table's."""
        if self._seals[table]:
            return None
        box = self._boxes.get(table)
        if box is None or box.poll != poll:
            box = self._boxes[table] = _Box(poll)
        return [box.count(ballot, allowance) for ballot in ballots]

    @asynccontextmanager
    async def sealed(self, table: str) -> AsyncIterator[None]:
        self._seals[table] += 1
        try:
            yield
        finally:
            self._seals -= Counter([table])

    async def tally(self, table: str, poll: str) -> dict[str, int]:
        box = self._boxes.get(table)
        return dict(box.tally) if box and box.poll == poll else {}

    def forget(self, table: str) -> None:
        self._boxes.pop(table, None)
