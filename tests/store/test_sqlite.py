"""What only the SQLite store has to get right: its threads, its locks and its disk."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from ionwake_server.host.sqlite_file import claim_file
from ionwake_server.store.album import Picture
from ionwake_server.store.errors import Unavailable
from ionwake_server.store.sqlite import database, drafts, logs, worker
from ionwake_server.store.sqlite.backups import open_sqlite_backups
from ionwake_server.store.sqlite.tables import SqliteTables
from ionwake_server.store.sqlite.worker import Worker
from tests.store.stored import each, entries, heard_by, until
from tests.support.waiting import PATIENCE

MB = 1 << 20


@pytest.fixture
def file(tmp_path):
    return claim_file(tmp_path, every_page=True)


@pytest.fixture
async def store(file):
    opened = SqliteTables(file)
    await opened.create("t1", each([b"one"]), b"keys")
    yield opened
    await opened.close()


@pytest.fixture
async def writer(file, store):
    opened = Worker(file, writing=True)
    yield opened
    await opened.close()


def rows(file):
    with closing(database.connect(file)) as db:
        names = ("tables", "entries", "commands", "albums", "pictures", "pointers")
        counts = {name: db.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in names}
    return {name: count for name, count in counts.items() if count}


async def test_waiting_writes_share_one_synced_commit_off_the_event_loop(writer):
    said = []
    await writer.between_transactions(
        lambda db: db.set_trace_callback(lambda sql: said.append((sql, threading.current_thread())))
    )
    assert all(
        await asyncio.gather(*(writer.call(logs.commit, "t1", n, 1, "", b"next", b"") for n in range(1, 21)))
    )
    assert [sql for sql, _ in said].count("COMMIT") == 1
    assert threading.current_thread() not in {thread for _, thread in said}
    settings = [await writer.call(database.pragma, name) for name in ("synchronous", "fullfsync")]
    assert settings == [2, 1]


async def test_a_write_that_does_not_fit_takes_no_other_with_it(writer, store):
    await writer.call(lambda db: database.pragma(db, "max_page_count = 100"))
    large, small = await asyncio.gather(
        writer.call(logs.commit, "t1", 1, 1, "", bytes(MB), b""),
        writer.call(logs.commit, "t1", 1, 1, "", b"roll", b""),
        return_exceptions=True,
    )
    assert (type(large), small) == (Unavailable, True)
    assert "disk is full" in str(large)
    assert await store.entries("t1", 0, 9) == [b"one", b"roll"]


@pytest.mark.slow
async def test_while_another_program_locks_the_file_reads_work_and_writes_are_unavailable(
    store, file, caplog
):
    heard = asyncio.Queue()
    store.subscribe("t1", lambda _: heard.put_nowait(store.can_write("t1")))

    async def told(can_write):
        async with asyncio.timeout(PATIENCE):
            while await heard.get() != can_write:
                pass

    with closing(sqlite3.connect(file, isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        await asyncio.sleep(0)
        committing = asyncio.ensure_future(store.commit("t1", 1, 1, entry=b"two"))
        assert await store.entries("t1", 0, 9) == [b"one"]
        with pytest.raises(Unavailable, match="locked"):
            await committing
        with pytest.raises(Unavailable, match="locked"):
            await store.ping()
        await told(can_write=False)
    await told(can_write=True)
    await store.ping()
    assert await store.commit("t1", 1, 1, entry=b"two")
    assert caplog.text.count("Cannot write to") == 1


async def test_a_write_that_outlasts_the_timeout_is_unavailable_and_still_announced(store, monkeypatch):
    disk, commit = threading.Event(), logs.commit
    monkeypatch.setattr(worker, "TIMEOUT_SECONDS", 0.05)
    monkeypatch.setattr(logs, "commit", lambda *args: disk.wait(PATIENCE) and commit(*args))
    heard = heard_by(store, "t1")
    with pytest.raises(Unavailable, match="does not answer"):
        await store.commit("t1", 1, 1, entry=b"slow")
    monkeypatch.undo()
    disk.set()
    # On a busy machine it may have timed out in the queue, and never run.
    await store.commit("t1", 1, 1, entry=b"slow")
    while await heard.get() != b"2 1":
        pass
    assert await store.entries("t1", 0, 9) == [b"one", b"slow"]


async def test_a_deleted_table_gives_its_space_back(store, file):
    log = entries(1200, size=2000)
    pictures = [Picture(str(number), bytes(MB)) for number in range(5)]
    await store.create("t2", each(log[:600], log[600:]), b"keys", each(*pictures))
    await store.commit("t2", 1200, 1, command="a", entry=b"last")
    assert file.stat().st_size > 4 * MB
    await store.delete("t2")

    async def small():
        await store.delete("t2")  # A reader may have kept the file from shrinking at that instant.
        return file.stat().st_size < MB / 4

    await until(small)
    assert rows(file) == {"tables": 1, "entries": 1}
    database.check(file, every_page=True)


async def test_what_a_killed_import_left_is_cleared_at_the_next_start(file):
    store, written = SqliteTables(file), asyncio.Event()

    async def pages():
        yield entries(1000)
        written.set()
        await asyncio.Future()

    await store.reserve_code("CODE", "t1")
    importing = asyncio.create_task(store.create("t1", pages(), b"keys", each(Picture("id", b"data"))))
    await written.wait()
    importing.cancel()  # It gets no chance to tidy up.
    await store.close()
    assert rows(file) == {"tables": 1, "entries": 1000, "pictures": 1, "pointers": 1}

    store = SqliteTables(claim_file(file.parent, every_page=True))
    await until(lambda: asyncio.to_thread(lambda: not rows(file)))
    await store.close()


async def test_a_draft_that_was_swept_away_never_becomes_half_a_table(store, file, monkeypatch):
    monkeypatch.setattr(drafts, "DRAFT_SECONDS", -1)

    async def pages():
        yield [b"one"]
        other = SqliteTables(file)
        await until(lambda: asyncio.to_thread(lambda: rows(file)["tables"] == 1))
        await other.close()
        yield [b"two"]

    with pytest.raises(Unavailable, match="was lost"):
        await store.create("t2", pages(), b"keys")
    assert rows(file) == {"tables": 1, "entries": 1}


async def test_of_two_restores_at_once_the_later_changes_nothing(store, file):
    with open_sqlite_backups(file) as backups:
        backups.put("t1", {"access": "other", "version": "5"}, [b"a", b"b"], [], [])
    assert await store.changes("t1", 0, 0) == (1, 1, b"keys", None, [b"one"])


async def test_it_closes_at_any_turn_of_the_loop(store, file):
    others = asyncio.all_tasks()
    for turns in range(20):
        closed = SqliteTables(file)
        calls = asyncio.gather(closed.ping(), closed.changes("t1", 0, 0), return_exceptions=True)
        for _ in range(turns):
            await asyncio.sleep(0)
        async with asyncio.timeout(PATIENCE):
            await closed.close()
            await calls
        assert asyncio.all_tasks() == others
