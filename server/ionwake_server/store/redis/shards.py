"""Which Redis holds a key: the only one, or a master of a cluster.

redis-py's cluster client sends a redirected write again by itself, after the pipeline's WAIT, so that no
replica would confirm it. Calls are therefore routed here, to one plain client for each node.
"""

import asyncio
import logging
import random
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from redis.asyncio import Redis
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.exceptions import AskError, ClusterDownError, MovedError, ResponseError, TryAgainError

from ionwake_server.store.errors import Unavailable
from ionwake_server.store.redis.batched_connection import BatchedConnection
from ionwake_server.store.redis.bulk_reader import BulkReader
from ionwake_server.store.redis.url import RedisUrl

logger = logging.getLogger(__name__)

Address = tuple[str, int]
REDIRECTS = 20
REFRESH_EVERY = 5.0
LOG_REFUSALS_EVERY = 60.0


class Shards:
    def __init__(self, url: str, *, cluster: bool) -> None:
        self.cluster = cluster
        self.on_doubt: Callable[[Address], None] = lambda _address: None
        self.on_replaced: Callable[[Address], None] = lambda _address: None
        """As those of `BatchedConnection`, for any node."""
        self._quiet_until = 0.0
        self._url = RedisUrl(url, cluster=cluster)
        self._seed = self._url.address
        self._nodes = {self._seed}
        self._owners: list[Address] = []
        self._connections: dict[Address, BatchedConnection] = {}
        self._bulk_readers: dict[Address, BulkReader] = {}
        self._refresh: asyncio.Task[None] | None = None
        self._refresher = asyncio.create_task(self._keep_refreshing()) if cluster else None

    def owner(self, key: str) -> Address:
        return self._owners[key_slot(key.encode())] if self._owners else self._seed

    def can_write(self, key: str) -> bool:
        connection = self._connections.get(self.owner(key))
        return connection is None or connection.refusal is None

    def client(self, address: Address) -> Redis:
        return self._url.client(address if self.cluster else None)

    async def call(self, key: str, *args: bytes | str | int, bulk: bool = False) -> Any:
        """Run a command where `key` lives. It is sent again only when Redis says that it did not run."""
        address, asking = self.owner(key), False
        for attempt in range(REDIRECTS):
            try:
                link = self._bulk_reader(address) if bulk else self._connection(address)
                return await link.call(args, asking=asking)
            except MovedError as moved:
                address, asking = (moved.host or address[0], moved.port), False
                if not self.cluster:
                    raise Unavailable("this Redis is a cluster: add --redis-cluster") from moved
                self.refresh_slots()
            except AskError as ask:
                address, asking = (ask.host or address[0], ask.port), True
            except TryAgainError:
                await asyncio.sleep(0.01 * attempt)
                address, asking = self.owner(key), False
            except (Unavailable, ClusterDownError) as error:
                self.refresh_slots()
                raise Unavailable(str(error)) from error
            except ResponseError as error:
                self._log_refusal(error)
                raise Unavailable(str(error)) from error
        raise Unavailable("the table is moving to another Redis")

    async def ping(self) -> None:
        """Raise `Unavailable` unless every master would store a write."""
        if refresh := self.refresh_slots():
            await asyncio.shield(refresh)
        calls = map(self._check, set(self._owners) or {self._seed})
        for reply in await asyncio.gather(*calls, return_exceptions=True):
            if isinstance(reply, BaseException):
                raise Unavailable(str(reply))

    def refresh_slots(self) -> asyncio.Task[None] | None:
        """Start asking the cluster who owns what, unless that is under way."""
        if self.cluster and (self._refresh is None or self._refresh.done()):
            self._refresh = asyncio.create_task(self._read_slots())
        return self._refresh

    async def close(self) -> None:
        for task in filter(None, (self._refresher, self._refresh)):
            task.cancel()
        await asyncio.gather(*(each.close() for each in self._connections.values()))
        await asyncio.gather(*(each.close() for each in self._bulk_readers.values()))

    def _connection(self, address: Address) -> BatchedConnection:
        if address not in self._connections:
            connection = BatchedConnection(
                self.client(address), self._url.name(address), cluster=self.cluster
            )
            connection.on_doubt = lambda: self.on_doubt(address)
            connection.on_replaced = lambda: self._replaced(address)
            self._connections[address] = connection
        return self._connections[address]

    def _bulk_reader(self, address: Address) -> BulkReader:
        if address not in self._bulk_readers:
            self._bulk_readers[address] = BulkReader(self.client(address))
        return self._bulk_readers[address]

    def _replaced(self, address: Address) -> None:
        self._bulk_reader(address).outdated = True
        self.on_replaced(address)

    async def _check(self, master: Address) -> None:
        connection = self._connection(master)
        await connection.check()
        if self.cluster and (await connection.call(("CLUSTER INFO",)))["cluster_state"] == "fail":
            raise Unavailable("the cluster is down")

    def _log_refusal(self, error: ResponseError) -> None:
        """Pages send a refused command again and again."""
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + LOG_REFUSALS_EVERY
            logger.warning("Redis refused a command: %s", error)

    async def _keep_refreshing(self) -> None:
        while True:
            self.refresh_slots()
            await asyncio.sleep(REFRESH_EVERY)

    async def _read_slots(self) -> None:
        # In random order, so that one node with an old map cannot mislead us for good.
        for asked in random.sample(list(self._nodes), len(self._nodes)):
            with suppress(Unavailable, ResponseError, TimeoutError):
                async with asyncio.timeout(1):
                    ranges = await self._connection(asked).call(("CLUSTER", "SLOTS"))
                owners, nodes = [asked] * REDIS_CLUSTER_HASH_SLOTS, {self._seed}
                for first, last, *holders in ranges:
                    addresses = [(host.decode() if host else asked[0], port) for host, port, *_ in holders]
                    owners[first : last + 1] = [addresses[0]] * (last + 1 - first)
                    nodes.update(addresses)
                if ranges:
                    self._owners, self._nodes = owners, nodes
                    return
