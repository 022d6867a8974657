"""A poll's votes in Redis, where every process adds to the same count."""

from collections.abc import Sequence
from importlib.resources import files
from itertools import chain

import msgspec

from ionwake_server.store.ballots import Allowance, Ballot, BallotBox
from ionwake_server.store.redis.keys import ballots_key, log_key
from ionwake_server.store.redis.shards import Shards

CAST = (files(__package__) / "cast.lua").read_bytes()
KEPT_SECONDS = 24 * 3600


class RedisBallots(BallotBox):
    def __init__(self, shards: Shards) -> None:
        self._shards = shards

    async def cast(
        self, table: str, poll: str, seq: int, ballots: Sequence[Ballot], allowance: Allowance
    ) -> list[bool] | None:
        log, votes = log_key(table), chain.from_iterable(ballots)
        counted = await self._shards.call(
            log, "EVAL", CAST, 2, log, ballots_key(table), poll, seq, *allowance, KEPT_SECONDS, *votes
        )
        return None if counted is None else list(map(bool, counted))

    async def tally(self, table: str, poll: str) -> dict[str, int]:
        key = ballots_key(table)
        held, tally = await self._shards.call(key, "HMGET", key, "poll", "tally")
        return msgspec.json.decode(tally, type=dict[str, int]) if held == poll.encode() else {}
