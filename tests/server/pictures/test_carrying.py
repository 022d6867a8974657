"""Pictures in an export and a fork. tests/host/test_commands.py has the backup."""

import json

import pytest

from ionwake_events.export import ExportWriter
from ionwake_server.store.album import id_of
from tests.server.tables import SKIFF, call, import_file, refusal, table_from
from tests.support.client import create_table
from tests.support.pictures import fetched, plain, upload


@pytest.fixture(scope="module")
def original(server):
    """Its pictures: shown at entry 2, prepared at entry 3, and never used."""
    table = create_table(server.url)
    shown, secret, unused = (upload(table, colour) for colour in ("teal", "navy", "red"))
    with table.connect() as gm:
        gm.do("show", picture=shown)
        setup = {"type": "start_chase", "ship": SKIFF, "cr": 1, "story": {"backdrop": secret}}
        gm.do("prepare_scene", id="night", setup=setup)
        gm.do("put_away")
    return table, [shown, secret, unused]


@pytest.fixture(scope="module")
def lines(original):
    return original[0].get("export").content.splitlines(keepends=True)


def with_pictures(lines, *pictures, promised=None):
    """From someone who changes the pictures and works the checksums out again."""
    writer, entries = ExportWriter(), [json.loads(line) for line in lines[1:-2]]
    stored = [json.dumps({k: v for k, v in entry.items() if k != "check"}).encode() for entry in entries]
    header = writer.header(len(stored), promised or len(pictures))
    return [header, *map(writer.entry, stored), *(writer.picture(*each) for each in pictures)]


def check_copy(copy, original):
    table, (shown, secret, unused) = original
    assert [fetched(copy, id) for id in (shown, secret)] == [fetched(table, shown), fetched(table, secret)]
    assert fetched(copy, shown, copy.watch_key)
    assert fetched(copy, secret, copy.watch_key) is None
    assert fetched(copy, unused) is None
    assert copy.get("export").content == table.get("export").content
    assert fetched(copy, upload(copy, "olive"))


def test_an_import_has_the_pictures_and_keeps_the_same_secrets(server, original, lines):
    assert json.loads(lines[0])["pictures"] == 2
    check_copy(table_from(server.url, import_file(server.url, b"".join(lines))), original)


def test_a_fork_has_the_pictures_up_to_its_moment(server, original):
    table, (shown, secret, _) = original
    check_copy(table_from(server.url, call(table, "POST", "fork", json={"at": 4})), original)
    early = table_from(server.url, call(table, "POST", "fork", json={"at": 2}))
    assert (fetched(early, shown), fetched(early, secret)) == (fetched(table, shown), None)


def test_an_export_with_damaged_pictures_is_refused_whole(start_server, start_redis, original, lines):
    redis = start_redis()
    url = start_server("--redis-url", redis.url).url
    table, (shown, secret, _) = original
    data, png, page = fetched(table, shown), plain("teal"), b"<html><script></script>"
    for file, says in [
        (lines[:-1], "Line 6: the file is cut off after 1 of its 2 pictures"),
        ([*lines[:-1], lines[-1][:80]], "Line 7: this line is cut off"),
        ([*lines, lines[-1]], "should have ended after 4 entries and 2 pictures"),
        ([*lines[:-1], lines[-1].replace(b"UklG", b"UklH")], "Line 7: this line was edited"),
        (with_pictures(lines, (secret, data)), "Line 6: this is not the picture that its id names"),
        (with_pictures(lines, (id_of(png), png)), "not one that Ionwake stored"),
        (with_pictures(lines, (id_of(page), page)), "not one that Ionwake stored"),
        (with_pictures(lines, ("uploads", data)), "Line 6: expected a picture"),
        (with_pictures(lines, (shown, data), (shown, data)), "Line 7: this picture is in the file twice"),
    ]:
        answer = import_file(url, b"".join(file))
        assert refusal(answer) == (400, "invalid")
        assert says in answer.json()["message"]
    assert refusal(import_file(url, b"".join(with_pictures(lines, promised=2001)))) == (413, "limit")
    assert redis.call("DBSIZE") == 0

    copy = table_from(url, import_file(url, b"".join(lines)))
    assert redis.call("TTL", f"ionwake:{{{copy.table}}}:album") == -1
