"""The votes of a table's latest poll. They are no part of its log, its exports or its backups."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from typing import NamedTuple, Protocol


class Ballot(NamedTuple):
    voter: str
    address: str
    choice: str


class Allowance(NamedTuple):
    """How many voters a poll takes."""

    in_all: int
    for_an_address: int


class BallotBox(Protocol):
    """A table's box holds one poll. A call raises `Unavailable` when the store does not confirm."""

    async def cast(
        self, table: str, poll: str, seq: int, ballots: Sequence[Ballot], allowance: Allowance
    ) -> list[bool] | None:
        """Whether each counted, in place of its voter's last. Only a new voter can exceed the allowance.

        It empties the box of another poll. None, with nothing counted, while the box is sealed, or if the
        table may have left `seq`, at which `poll` was open.
        """

    def sealed(self, table: str) -> AbstractAsyncContextManager[None]:
        """No vote counts meanwhile. If this process dies, the seal lifts after a few seconds."""

    async def tally(self, table: str, poll: str) -> dict[str, int]:
        """By choice. One that nobody has now may be missing."""
