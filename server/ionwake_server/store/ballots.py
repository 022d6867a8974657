"""The votes of a table's latest poll. They are no part of its log, its exports or its backups."""

from collections.abc import Sequence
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

        `poll` was open at `seq`. It empties the box of another poll, unless that was open later: then None.
        """

    async def tally(self, table: str, poll: str) -> dict[str, int]:
        """By choice. One that nobody has now may be missing."""
