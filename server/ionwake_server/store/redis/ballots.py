"""A poll's votes in Redis, where every process adds to the same count."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from importlib.resources import files
from itertools import chain

import msgspec

from ionwake_server.store.ballots import Allowance, Ballot, BallotBox
from ionwake_server.store.errors import Unavailable
from ionwake_server.store.redis.keys import ballots_key, log_key, seal_key
from ionwake_server.store.redis.shards import Shards

CAST = (files(__package__) / "cast.lua").read_bytes()
KEPT_SECONDS = 24 * 3600
SEALED_SECONDS = 5


class RedisBallots(BallotBox):
    def __init__(self, shards: Shards) -> None:
        self._shards = shards

    async def cast(
        self, table: str, poll: str, seq: int, ballots: Sequence[Ballot], allowance: Allowance
    ) -> list[bool] | None:
        log, votes = log_key(table), chain.from_iterable(ballots)
        counted = await self._shards.call(
            log,
            "EVAL",
            CAST,
            3,
            log,
            ballots_key(table),
            seal_key(table),
            poll,
            seq,
            *allowance,
            KEPT_SECONDS,
            *votes,
        )
        return None if counted is None else list(map(bool, counted))

    @asynccontextmanager
    async def sealed(self, table: str) -> AsyncIterator[None]:
        key = seal_key(table)
        await self._shards.call(key, "SET", key, 1, "EX", SEALED_SECONDS)
        try:
            yield
        finally:
            with suppress(Unavailable):
                await self._shards.call(key, "UNLINK", key)

    async def tally(self, table: str, poll: str) -> dict[str, int]:
        key = ballots_key(table)
        held, tally = await self._shards.call(key, "HMGET", key, "poll", "tally")
        return msgspec.json.decode(tally, type=dict[str, int]) if held == poll.encode() else {}
