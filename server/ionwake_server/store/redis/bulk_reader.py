"""Links to one Redis for pages of the past and pictures, so that no command waits behind their bytes.

They read only what the commands' link has confirmed, so they wait for no replica and judge nobody's health.
"""

import asyncio
from contextlib import suppress
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import ConnectionError as LinkError
from redis.exceptions import RedisError, ResponseError

from ionwake_server.store.errors import Unavailable
from ionwake_server.store.line import Line
from ionwake_server.store.redis.batched_connection import Args
from ionwake_server.store.tables import BULK_CALLS, TIMEOUT_SECONDS


class BulkReader:
    def __init__(self, client: Redis) -> None:
        self.outdated = False
        """Set when the address leads to another Redis. An open link would stay with the old one."""
        self._client = client
        self._line = Line(BULK_CALLS)

    async def call(self, args: Args, *, asking: bool = False) -> Any:
        async with self._line.turn():
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    # Nothing notices that an idle link has died, and a read can safely be sent twice.
                    with suppress(LinkError):
                        return await self._send(args, asking)
                    return await self._send(args, asking)
            except ResponseError:
                raise
            except (RedisError, OSError) as error:
                self.outdated = True
                raise Unavailable(str(error) or "no answer") from error

    async def close(self) -> None:
        with suppress(RedisError):
            await self._client.aclose()

    async def _send(self, args: Args, asking: bool) -> Any:
        if self.outdated:
            self.outdated = False
            await self._client.connection_pool.disconnect()
        pipeline = self._client.pipeline(transaction=False)
        if asking:
            pipeline.execute_command("ASKING")
        pipeline.execute_command(*args)
        reply = (await pipeline.execute(raise_on_error=False))[-1]
        if isinstance(reply, ResponseError):
            raise reply
        return reply
