"""Closing ends, whatever the connections to Redis are in the middle of."""

import asyncio
import time

from ionwake_server.live.tables import Tables
from ionwake_server.settings import Settings
from tests.support.client import create_table
from tests.support.waiting import PATIENCE

TURNS = 60
"""Of the event loop: enough to connect, subscribe and hear the answer."""


async def test_tables_close_at_any_turn_of_the_loop(start_server, redis_url):
    table = create_table(start_server("--redis-url", redis_url).url)
    others = asyncio.all_tasks()
    for turns in range(TURNS):
        tables = Tables(Settings(redis_url=redis_url))
        opening = asyncio.create_task(tables.open(table.table))
        for _ in range(turns):
            time.sleep(0.002)  # noqa: ASYNC251 - Redis answers between two turns, so none is spent waiting.
            await asyncio.sleep(0)
        opened = opening.done()
        opening.cancel()
        closing = asyncio.create_task(tables.close())
        await asyncio.wait([closing], timeout=PATIENCE)
        assert closing.done(), f"It hung when closed after {turns} turns."
        closing.result()
        await asyncio.sleep(0)
        assert asyncio.all_tasks() == others
    assert opened
