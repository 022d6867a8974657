"""What the server may expect of any store."""

import asyncio

import pytest

from ionwake_server.store.album import Album, Picture, Upload, id_of
from ionwake_server.store.errors import Unavailable
from ionwake_server.store.tables import DELETED, PAGE, PAGE_BYTES, PROOF_BYTES, Changes
from tests.store.stored import each, entries, heard_by, until

MAP, FACE = (Picture(id_of(data), data) for data in (b"\0map\xff", b"face"))


def upload_of(picture, by="gm"):
    return Upload(picture.id, len(picture.data), by, 0)


async def test_changes_start_at_the_callers_last_entry_and_come_in_pages(store, name):
    log = entries(PAGE + 6)
    assert await store.changes(name, 0, 0) is None
    await store.create(name, each(log[:3], log[3:]), b"keys")
    assert await store.changes(name, 0, 0) == Changes(len(log), 1, b"keys", None, log[:PAGE])
    assert await store.changes(name, PAGE, 1) == Changes(len(log), 1, None, None, log[PAGE - 1 :])
    assert (await store.changes(name, 5, 1, count=2)).entries == log[4:6]
    assert (await store.changes(name, 5, 1, count=0)).entries == []
    assert (await store.changes(name, 999, 1)).entries == []
    assert await store.entries(name, 0, len(log)) == log[:PAGE]
    assert await store.entries(name, 2, 4) == log[2:4]


async def test_a_commit_needs_the_present_seq_and_version_and_a_new_command(store, table):
    assert await store.commit(table, 1, 1, command="command:gm:a", entry=b"\0two\xff")
    for seq, version, command in (1, 1, "b"), (3, 1, "b"), (2, 0, "b"), (2, 2, "b"), (2, 1, "a"):
        assert not await store.commit(
            table, seq, version, command=f"command:gm:{command}", entry=b"no", access=b"no"
        )
    assert await store.commit(table, 2, 1, command="command:gm:c", access=b"new keys")
    assert await store.commit(table, 2, 2, entry=b"three", access=b"newer keys")
    assert await store.changes(table, 2, 1, "command:gm:a") == (
        3,
        3,
        b"newer keys",
        2,
        [b"\0two\xff", b"three"],
    )
    for command in "b", "c", "A":
        assert (await store.changes(table, 3, 3, f"command:gm:{command}")).first_seq is None
    assert not await store.commit("tnone", 0, 0, entry=b"no")


async def test_a_command_id_is_any_text(store, table, backups):
    ids = [f"command:gm:{id}" for id in ("a", "a\0b", "a\0c", "'; --", "%", "🚀", "1", "01")]
    for seq, id in enumerate(ids, 1):
        assert await store.commit(table, seq, 1, command=id, entry=b"entry")
    seqs = {id: str(seq) for seq, id in enumerate(ids, 2)}
    assert backups.snapshot(table).record == {"access": "keys", "version": "1"} | seqs


async def test_of_writers_at_the_same_seq_exactly_one_wins(store, other, table):
    tries = [(writer, b"%d" % number) for number, writer in enumerate([store, other] * 10)]
    won = await asyncio.gather(*(writer.commit(table, 1, 1, entry=entry) for writer, entry in tries))
    assert won.count(True) == 1
    assert await store.entries(table, 1, 99) == [tries[won.index(True)][1]]


async def test_a_table_is_unseen_until_it_is_whole_and_others_play_on_meanwhile(store, table, backups):
    new = table + "x"

    async def pages():
        for seq in 1, 2, 3:
            yield [b"page"]
            assert await store.changes(new, 0, 0) is None
            assert new not in [snapshot.table for snapshot in backups.snapshots()]
            assert await store.commit(table, seq, 1, entry=b"meanwhile")

    await store.create(new, pages(), b"keys", each(MAP, FACE))
    assert (await store.changes(new, 0, 0)).length == 3
    assert await store.album(new) == Album(1, [upload_of(MAP), upload_of(FACE)])
    assert await store.picture(new, MAP.id) == MAP.data
    assert await store.picture(table, MAP.id) is None


async def test_a_failed_create_makes_no_table_and_none_replaces_one(store, table):
    async def pages():
        yield [b"one"]
        yield [b"two"]
        raise ValueError("cut off")

    with pytest.raises(ValueError, match="cut off"):
        await store.create(table + "x", pages(), b"keys")
    assert await store.changes(table + "x", 0, 0) is None
    with pytest.raises(Unavailable):
        await store.create(table, each([b"other"]), b"other keys")
    assert await store.changes(table, 0, 0) == (1, 1, b"keys", None, [b"one"])


async def test_an_album_changes_only_from_its_version_and_drops_only_at_the_present_seq(store, table):
    assert await store.album(table) == Album(0, [])
    assert await store.commit_album(table, Album(0, [upload_of(MAP)]), add=MAP, drop=(), seq=99)
    swapped = [upload_of(FACE, "p1")]
    for version, seq in (0, 1), (1, 0):
        assert not await store.commit_album(table, Album(version, swapped), add=FACE, drop=[MAP.id], seq=seq)
    assert [await store.picture(table, id) for id in (MAP.id, FACE.id)] == [MAP.data, None]
    assert await store.commit_album(table, Album(1, swapped), add=FACE, drop=[MAP.id], seq=1)
    assert [await store.picture(table, id) for id in (MAP.id, FACE.id)] == [None, FACE.data]
    assert await store.album(table) == Album(2, swapped)


async def test_a_deleted_table_is_gone_and_takes_no_more_writes(store, table, backups):
    await store.commit_album(table, Album(0, [upload_of(MAP)]), add=MAP, drop=(), seq=1)
    snapshot = backups.snapshot(table)
    await store.delete(table)
    await store.delete(table)
    assert not await store.commit(table, 1, 1, entry=b"late")
    assert not await store.commit_album(table, Album(0, [upload_of(FACE)]), add=FACE, drop=(), seq=1)
    assert (await store.changes(table, 0, 0), await store.picture(table, MAP.id)) == (None, None)
    assert (backups.snapshot(table), list(backups.entries(snapshot)), backups.uploads(table)) == (
        None,
        [],
        [],
    )
    with pytest.raises(Unavailable):
        await store.entries(table, 0, 1)


async def test_a_code_has_one_table_until_that_releases_it_or_it_lapses(store, backups, name):
    kept, brief, lingering, restored = (name + letter for letter in "ABCD")
    for code in kept, lingering, restored:
        assert await store.reserve_code(code, "t1")
    assert not await store.reserve_code(kept, "t1")
    assert not backups.claim_code(kept, "t2")
    await store.release_code(kept, "t2")
    await store.release_code(restored, "t1", after_seconds=1)
    assert backups.claim_code(restored, "t1")
    await store.release_code(lingering, "t1", after_seconds=1)
    assert await store.reserve_code(brief, "t1", seconds=1)
    await until(lambda: store.reserve_code(brief, "t2"))
    codes = [await store.table_of_code(code) for code in (kept, brief, lingering, restored)]
    assert codes == ["t1", "t2", None, "t1"]
    await store.release_code(kept, "t1", after_seconds=600)
    assert await store.table_of_code(kept) == "t1"
    await store.release_code(kept, "t1")
    assert await store.table_of_code(kept) is None


async def test_an_intent_makes_one_table_and_is_no_code(store, name):
    assert await store.table_of_intent(name) is None
    assert [await store.note_intent(name, table) for table in ("t1", "t2")] == [True, False]
    assert (await store.table_of_intent(name), await store.table_of_code(name)) == ("t1", None)


async def test_a_listener_hears_commits_messages_and_the_end_in_order(store, table):
    heard = heard_by(store, table)
    assert await heard.get() is None
    await store.commit(table, 1, 1, entry=b"two")
    await store.commit(table, 1, 1, entry=b"refused")
    await store.publish(table + "x", b"for another table")
    await store.publish(table, b"{}")
    await store.commit(table, 2, 1, access=b"new keys")
    await store.delete(table)
    messages = []
    while DELETED not in messages:
        messages += filter(None, [await heard.get()])
    assert messages == [b"2 1", b"{}", b"2 2", DELETED]


async def test_a_listener_is_woken_by_each_write_of_another_process(store, other, table):
    heard = heard_by(store, table)
    assert await heard.get() is None
    for seq in 1, 2, 3:
        await other.commit(table, seq, 1, entry=b"elsewhere")
        assert await heard.get() in (None, b"%d 1" % (seq + 1))
    await other.delete(table)
    assert await heard.get() in (None, DELETED)


async def test_what_is_put_is_read_back_and_can_be_played_on(store, backups, name):
    log = entries(2 * PAGE + 1, size=5000)
    record = {"access": "clés", "version": "7"} | {f"command:gm:{seq}": str(seq) for seq in range(1, 100)}
    backups.put(name, record, iter(log), [upload_of(MAP, "p1")], iter([MAP]))
    snapshot = backups.snapshot(name)
    assert snapshot == (name, len(log), record)
    assert not await store.commit(name, len(log), 7, command="command:gm:99", entry=b"again")
    assert await store.commit(name, len(log), 7, command="command:gm:new", entry=b"later")
    assert list(backups.entries(snapshot)) == log
    assert list(backups.entries_after(snapshot, PAGE - 1)) == log[PAGE - 1 :]
    assert (name, len(log) + 1, {"access": "clés"}) in backups.glances()
    assert (backups.uploads(name), backups.picture(name, MAP.id)) == ([upload_of(MAP, "p1")], MAP.data)
    assert await store.album(name) == Album(1, [upload_of(MAP, "p1")])
    listed = [each.table for each in backups.snapshots()]
    assert name in listed and listed == sorted(listed)


@pytest.mark.parametrize("bulk", [False, True])
async def test_a_page_is_bounded_by_bytes_and_holds_only_the_start_of_the_entry_that_is_known(
    store, backups, name, bulk
):
    log = [bytes([65 + n]) * (PAGE_BYTES // 3 + 1) for n in range(7)] + [b"x" * 3 * PAGE_BYTES, b"last"]
    await store.create(name, each(log), b"keys")

    async def changes(seq, **options):
        return (await store.changes(name, seq, 1, bulk=bulk, **options)).entries

    assert await changes(0) == log[:3]
    assert await changes(3) == [log[2][:PROOF_BYTES], *log[3:6]]
    assert await changes(3, count=2) == [log[2][:PROOF_BYTES], log[3]]
    assert await changes(7) == [log[6][:PROOF_BYTES], log[7]]
    assert await changes(8) == [log[7][:PROOF_BYTES], b"last"]
    assert (await changes(9), await changes(10), await changes(3, count=0)) == ([b"last"], [], [])
    assert [await store.entries(name, after, 9) for after in (0, 6, 7)] == [log[:3], log[6:8], log[7:8]]
    assert list(backups.entries(backups.snapshot(name))) == log


async def test_a_command_does_not_wait_behind_pages_of_the_past(store, table):
    await store.create(table + "x", each([b"x" * PAGE_BYTES]), b"keys")
    await store.commit(table, 1, 1, entry=b"two")
    pages = [asyncio.create_task(store.entries(table + "x", 0, 1)) for _ in range(1000)]
    await asyncio.sleep(0)
    assert (await store.changes(table, 2, 1)).length == 2
    assert not pages[-1].done()
    assert all(len(page) == 1 for page in [await each_page for each_page in pages])
