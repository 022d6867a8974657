"""Things to put into a store, and ways to wait for it."""

import asyncio

from tests.support.waiting import PATIENCE


def entries(count, size=10):
    return [str(seq).encode().ljust(size, b".") for seq in range(1, count + 1)]


async def each(*items):
    for item in items:
        yield item


def heard_by(store, table):
    heard = asyncio.Queue()
    store.subscribe(table, heard.put_nowait)
    return heard


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not await condition():  # noqa: ASYNC110 - the store gives no signal
            await asyncio.sleep(0.03)
