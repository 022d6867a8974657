"""Pub/sub, with one reader for each Redis. A message is only a hint: the log is the truth."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from redis.asyncio.connection import AbstractConnection
from redis.exceptions import RedisError

from ionwake_server.store.batched_connection import PATIENCE
from ionwake_server.store.shards import Address, Shards

Listener = Callable[[bytes | None], None]
"""Called with a message, or with None when messages may have been missed."""

PING_EVERY = 1.0
RETRY_EVERY = 0.5


class Subscriptions:
    def __init__(self, shards: Shards) -> None:
        self._shards = shards
        self._prefix = "S" if shards.cluster else ""
        self._listeners: dict[str, Listener] = {}
        self._readers: dict[Address, asyncio.Task[None]] = {}
        self._changed: dict[Address, asyncio.Event] = {}
        self._wanted: dict[Address, set[str]] = {}
        self._keeper = asyncio.create_task(self._keep())

    def listen(self, channel: str, listener: Listener) -> None:
        self._listeners[channel] = listener
        self._place(channel)

    def forget(self, channel: str) -> None:
        del self._listeners[channel]
        for address, channels in self._wanted.items():
            if channel in channels:
                channels.remove(channel)
                self._changed[address].set()

    async def close(self) -> None:
        self._listeners.clear()
        tasks = [self._keeper, *self._readers.values()]
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)

    def _place(self, channel: str) -> None:
        address = self._shards.owner(channel)
        if address not in self._readers:
            self._wanted[address], self._changed[address] = set(), asyncio.Event()
            self._readers[address] = asyncio.create_task(self._attend(address))
        if channel not in self._wanted[address]:
            self._wanted[address].add(channel)
            self._changed[address].set()

    async def _keep(self) -> None:
        """Subscribe again to whatever has lost its reader."""
        while True:
            await asyncio.sleep(RETRY_EVERY)
            if sum(map(len, self._wanted.values())) < len(self._listeners):
                for channel in set(self._listeners).difference(*self._wanted.values()):
                    self._place(channel)

    async def _attend(self, address: Address) -> None:
        connection = self._shards.connection(address)
        try:
            async with asyncio.timeout(PATIENCE):
                await connection.connect()  # type: ignore[no-untyped-call]
            async with asyncio.TaskGroup() as group:
                group.create_task(self._subscribe(address, connection))
                group.create_task(self._read(address, connection))
        except* (RedisError, OSError):
            self._shards.resurvey()
        finally:
            del self._readers[address], self._changed[address]
            for channel in self._wanted.pop(address):
                self._tell(channel, None)
            await connection.disconnect(nowait=True)

    async def _subscribe(self, address: Address, connection: AbstractConnection) -> None:
        """Keep Redis's list of channels equal to ours, and ping, so that silence means a dead link."""
        subscribed: set[str] = set()
        while True:
            wanted, changed = self._wanted[address], self._changed[address]
            changed.clear()
            commands = [
                *((f"{self._prefix}SUBSCRIBE", channel) for channel in wanted - subscribed),
                *((f"{self._prefix}UNSUBSCRIBE", channel) for channel in subscribed - wanted),
            ]
            subscribed = set(wanted)
            await connection.send_packed_command(connection.pack_commands([*commands, ("PING",)]))
            with suppress(TimeoutError):
                async with asyncio.timeout(PING_EVERY):
                    await changed.wait()

    async def _read(self, address: Address, connection: AbstractConnection) -> None:
        loop = asyncio.get_running_loop()
        async with asyncio.timeout(PATIENCE) as silence:
            while True:
                match await connection.read_response():
                    case [b"message" | b"smessage", channel, message]:
                        self._tell(channel.decode(), message)
                    case [b"subscribe" | b"ssubscribe", channel, _]:
                        self._tell(channel.decode(), None)
                    case [b"sunsubscribe", channel, _] if channel.decode() in self._wanted[address]:
                        raise ConnectionError("a channel's slot has moved")
                    case _:
                        silence.reschedule(loop.time() + PATIENCE)

    def _tell(self, channel: str, message: bytes | None) -> None:
        if listener := self._listeners.get(channel):
            listener(message)
