"""Which Redis holds a key: the only one, or a master of a cluster.

redis-py's cluster client cannot follow a write with WAIT on the same connection, so calls are routed here.
"""

import asyncio
import logging
import random
from contextlib import suppress
from typing import Any

from redis.asyncio.connection import AbstractConnection, Connection, parse_url
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.exceptions import (
    AskError,
    ClusterDownError,
    MovedError,
    NoScriptError,
    ResponseError,
    TryAgainError,
)

from ionwake_server.store.batched_connection import Args, BatchedConnection
from ionwake_server.store.errors import Unavailable

logger = logging.getLogger(__name__)

Address = tuple[str, int]
REDIRECTS = 20


class Shards:
    def __init__(self, url: str, *, cluster: bool) -> None:
        self.cluster = cluster
        self._options: dict[str, Any] = {**parse_url(url), "protocol": 2, "socket_timeout": None}
        self._connection_class = self._options.pop("connection_class", Connection)
        self._seed: Address = (self._options.get("host", "localhost"), self._options.get("port", 6379))
        self._nodes = {self._seed}
        self._owners: list[Address] = []
        self._connections: dict[Address, BatchedConnection] = {}
        self._survey: asyncio.Task[None] | None = None

    def owner(self, key: str) -> Address:
        return self._owners[key_slot(key.encode())] if self._owners else self._seed

    def connection(self, address: Address) -> AbstractConnection:
        place = {"host": address[0], "port": address[1]} if self.cluster else {}
        connection: AbstractConnection = self._connection_class(**self._options | place)
        return connection

    async def call(self, key: str, *args: bytes | str | int) -> Any:
        """Run a command where `key` lives. It is sent again only when Redis says that it did not run."""
        address, asking = self.owner(key), False
        for attempt in range(REDIRECTS):
            try:
                return await self._batched(address).call(args, asking=asking)
            except MovedError as moved:
                address, asking = (moved.host or address[0], moved.port), False
                if not self.cluster:
                    raise Unavailable("this Redis is a cluster: add --redis-cluster") from moved
                self.resurvey()
            except AskError as ask:
                address, asking = (ask.host or address[0], ask.port), True
            except (TryAgainError, NoScriptError):
                await asyncio.sleep(0.01 * attempt)
                address, asking = self.owner(key), False
            except (Unavailable, ClusterDownError) as error:
                self.resurvey()
                raise Unavailable(str(error)) from error
            except ResponseError as error:
                logger.warning("Redis refused a command: %s", error)
                raise Unavailable(str(error)) from error
        raise Unavailable("the table is moving to another Redis")

    async def ping(self) -> None:
        """Raise `Unavailable` unless every master answers."""
        if survey := self.resurvey():
            await asyncio.shield(survey)
        probe: Args = ("CLUSTER", "INFO") if self.cluster else ("PING",)
        calls = (self._batched(address).call(probe) for address in set(self._owners) or {self._seed})
        for reply in await asyncio.gather(*calls, return_exceptions=True):
            if isinstance(reply, BaseException) or b"cluster_state:fail" in reply:
                raise Unavailable(str(reply))

    def resurvey(self) -> asyncio.Task[None] | None:
        """Start asking the cluster who owns what, unless that is under way."""
        if self.cluster and (self._survey is None or self._survey.done()):
            self._survey = asyncio.create_task(self._read_slots())
        return self._survey

    async def close(self) -> None:
        if self._survey:
            self._survey.cancel()
        await asyncio.gather(*(each.close() for each in self._connections.values()))

    def _batched(self, address: Address) -> BatchedConnection:
        if address not in self._connections:
            name = self._options.get("path") or f"{address[0]}:{address[1]}"
            self._connections[address] = BatchedConnection(self.connection(address), name)
        return self._connections[address]

    async def _read_slots(self) -> None:
        # In random order, so that one node with an old map cannot mislead us for good.
        for asked in random.sample(list(self._nodes), len(self._nodes)):
            with suppress(Unavailable, ResponseError, TimeoutError):
                async with asyncio.timeout(1):
                    ranges = await self._batched(asked).call(("CLUSTER", "SLOTS"))
                owners, nodes = [asked] * REDIS_CLUSTER_HASH_SLOTS, {self._seed}
                for first, last, *holders in ranges:
                    addresses = [(host.decode() if host else asked[0], port) for host, port, *_ in holders]
                    owners[first : last + 1] = [addresses[0]] * (last + 1 - first)
                    nodes.update(addresses)
                if ranges:
                    self._owners, self._nodes = owners, nodes
                    return
