"""Pub/sub, with one reader for each Redis. A message is only a hint: the log is the truth.

redis-py's cluster pub/sub polls the nodes in turn, so a message could wait behind a quiet node.
"""

import asyncio
from contextlib import suppress

from redis.asyncio.client import PubSub
from redis.exceptions import RedisError

from ionwake_server.store.redis.shards import Address, Shards
from ionwake_server.store.tables import TIMEOUT_SECONDS, Listener

PING_EVERY = 1.0
RETRY_EVERY = 0.5


class Subscriptions:
    def __init__(self, shards: Shards) -> None:
        self._shards = shards
        self._listeners: dict[str, Listener] = {}
        self._readers: dict[Address, asyncio.Task[None]] = {}
        self._changed: dict[Address, asyncio.Event] = {}
        self._wanted: dict[Address, set[str]] = {}
        self._retrier = asyncio.create_task(self._retry())
        self._outdated: set[Address] = set()
        shards.on_doubt, shards.on_replaced = self._doubt, self._start_again

    def listen(self, channel: str, listener: Listener) -> None:
        self._listeners[channel] = listener
        self._assign(channel)

    def forget(self, channel: str) -> None:
        del self._listeners[channel]
        for address, channels in self._wanted.items():
            if channel in channels:
                channels.remove(channel)
                self._changed[address].set()

    async def close(self) -> None:
        self._listeners.clear()
        tasks = [self._retrier, *self._readers.values()]
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)

    def _doubt(self, address: Address) -> None:
        for channel in list(self._wanted.get(address, ())):
            self._notify(channel, None)

    def _start_again(self, address: Address) -> None:
        """The old Redis may go on answering pings, and never hear of another write."""
        if address in self._readers:
            self._outdated.add(address)
            self._changed[address].set()

    def _assign(self, channel: str) -> None:
        address = self._shards.owner(channel)
        if address not in self._readers:
            self._wanted[address], self._changed[address] = set(), asyncio.Event()
            self._readers[address] = asyncio.create_task(self._follow(address))
        if channel not in self._wanted[address]:
            self._wanted[address].add(channel)
            self._changed[address].set()

    async def _retry(self) -> None:
        """Subscribe again to whatever has lost its reader."""
        while True:
            await asyncio.sleep(RETRY_EVERY)
            if sum(map(len, self._wanted.values())) < len(self._listeners):
                for channel in set(self._listeners).difference(*self._wanted.values()):
                    self._assign(channel)

    async def _follow(self, address: Address) -> None:
        pubsub = self._shards.client(address).pubsub()
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await pubsub.connect()  # type: ignore[no-untyped-call]
            async with asyncio.TaskGroup() as group:
                group.create_task(self._subscribe(address, pubsub))
                group.create_task(self._read(address, pubsub))
        except* (RedisError, OSError):
            self._shards.refresh_slots()
        finally:
            del self._readers[address], self._changed[address]
            self._outdated.discard(address)
            for channel in self._wanted.pop(address):
                self._notify(channel, None)
            await pubsub.aclose()

    async def _subscribe(self, address: Address, pubsub: PubSub) -> None:
        """Keep Redis's list of channels equal to ours, and ping, so that silence means a dead link."""
        sharded = self._shards.cluster
        subscribed: set[str] = set()
        while True:
            self._changed[address].clear()
            if address in self._outdated:
                raise ConnectionError("the address leads to another Redis")
            before, subscribed = subscribed, set(self._wanted[address])
            # One by one, since a cluster refuses a command whose channels are in different slots.
            for channel in subscribed - before:
                await (pubsub.ssubscribe(channel) if sharded else pubsub.subscribe(channel))
            for channel in before - subscribed:
                await (pubsub.sunsubscribe(channel) if sharded else pubsub.unsubscribe(channel))
            await pubsub.ping()
            with suppress(TimeoutError):
                async with asyncio.timeout(PING_EVERY):
                    await self._changed[address].wait()

    async def _read(self, address: Address, pubsub: PubSub) -> None:
        loop = asyncio.get_running_loop()
        async with asyncio.timeout(TIMEOUT_SECONDS) as silence:
            while True:
                match await pubsub.get_message(timeout=None):
                    case {"type": "message" | "smessage", "channel": channel, "data": message}:
                        self._notify(channel.decode(), message)
                    case {"type": "subscribe" | "ssubscribe", "channel": channel}:
                        self._notify(channel.decode(), None)
                    case {"type": "sunsubscribe", "channel": name} if name.decode() in self._wanted[address]:
                        raise ConnectionError("a channel's slot has moved")
                    case _:
                        silence.reschedule(loop.time() + TIMEOUT_SECONDS)

    def _notify(self, channel: str, message: bytes | None) -> None:
        if listener := self._listeners.get(channel):
            listener(message)
