"""What the server may expect of any store's webhooks."""

import asyncio

from ionwake_server import clock
from tests.store.stored import each, heard_by


def swap(store, table, old, new, cursor=1, news=False):
    return store.hooks.swap(table, old, new, cursor=cursor, news=news)


async def test_a_hook_is_read_with_the_logs_length_and_the_time(store, other, table):
    assert await store.hooks.read(table) is None
    assert not await swap(store, "nowhere", None, b"hook")
    before = clock.now()
    assert await swap(store, table, None, b"hook")
    record, length, now = await other.hooks.read(table)
    assert (record, length) == (b"hook", 1) and before <= now <= clock.now()


async def test_of_many_who_swap_from_one_record_one_wins_and_may_repeat_itself(store, other, table):
    await swap(store, table, None, b"free")
    won = await asyncio.gather(*(swap((store, other)[n % 2], table, b"free", b"%d" % n) for n in range(8)))
    assert won.count(True) == 1
    held = b"%d" % won.index(True)
    assert await swap(store, table, b"free", held)
    assert not await swap(store, table, None, b"new") and not await swap(store, table, b"free", None)
    assert await swap(store, table, held, None) and await store.hooks.read(table) is None


async def test_only_news_is_heard_or_gets_in_a_commands_way(store, table):
    heard = heard_by(store, table)
    assert await heard.get() is None
    await swap(store, table, None, b"one")
    assert await store.commit(table, 1, 1, entry=b"two")
    await swap(store, table, b"one", b"two", news=True)
    messages = []
    while b"2 2" not in messages:
        messages.append(await heard.get())
    assert [*filter(None, messages)] == [b"2 1", b"2 2"]
    assert (await store.changes(table, 2, 1)).access == b"keys"


async def test_a_table_is_behind_while_its_log_is_past_its_cursor(store, table):
    await swap(store, table, None, b"one")
    assert table not in await store.hooks.behind()
    await store.commit(table, 1, 1, entry=b"two")
    assert table in await store.hooks.behind()
    await swap(store, table, b"one", b"stopped", cursor=None)
    assert table not in await store.hooks.behind()


async def test_a_hook_is_in_no_backup_and_goes_with_its_table(store, backups, table):
    await swap(store, table, None, b"secret", cursor=0)
    assert "secret" not in repr(backups.snapshot(table))
    await store.delete(table)
    assert table not in await store.hooks.behind()
    assert not await swap(store, table, b"secret", b"later")
    await store.create(table, each([b"one"]), b"keys")
    assert await store.hooks.read(table) is None
