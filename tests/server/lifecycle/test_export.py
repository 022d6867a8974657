import json

import pytest

from tests.server.tables import END, chase, everything, import_file, play, refusal, rename, sealed, table_from
from tests.support.client import create_table, join

NAME = 'Kit "Ace" O\'Hara <b>R&D</b> 🚀 سلام'


@pytest.fixture(scope="module")
def original(server):
    table = create_table(server.url, NAME)
    with table.connect() as gm:
        play(gm, [*chase(), END])
    join(table, NAME)
    return table


@pytest.fixture(scope="module")
def lines(original):
    return original.get("export").content.splitlines(keepends=True)


def rewritten(lines, **style):
    return "\n".join(json.dumps(json.loads(line), **style) for line in lines).encode()


def changed(lines, number, change):
    entries = [json.loads(line) for line in lines[1:]]
    entries[number - 2] |= change
    return sealed(entries)


def test_an_import_is_the_same_table_with_new_keys(server, original, lines):
    copy = table_from(server.url, import_file(server.url, b"".join(lines)))
    assert everything(copy, copy.watch_key) == everything(original, original.watch_key)
    assert copy.get("view").json() == original.get("view").json()
    assert copy.get("view", original.token).status_code == 401
    with copy.connect() as gm:
        assert gm.view["name"] == NAME
        assert gm.send(rename("Onward"))["seq"] == len(lines)


def test_a_stored_name_with_a_line_separator_is_not_cut_or_tidied(server, lines):
    stored = sealed([json.loads(line.replace("🚀".encode(), "\u2028".encode())) for line in lines[1:]])
    copy = table_from(server.url, import_file(server.url, stored))
    export = copy.get("export").content
    assert "\u2028".encode() in export
    again = table_from(server.url, import_file(server.url, export))
    assert again.get("view").json()["view"]["name"] == NAME.replace("🚀", "\u2028")


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(lambda lines: b"\xef\xbb\xbf" + b"".join(lines), id="byte-order mark"),
        pytest.param(lambda lines: b"".join(lines).replace(b"\n", b"\r\n"), id="CRLF"),
        pytest.param(lambda lines: b"".join(lines).replace(b"\n", b"\r"), id="CR"),
        pytest.param(lambda lines: b"".join(lines).rstrip(), id="no last newline"),
        pytest.param(lambda lines: b"\n".join([b"", *lines, b" "]), id="blank lines"),
        pytest.param(lambda lines: rewritten(lines), id="spaces and escapes"),
        pytest.param(lambda lines: b"".join(lines).replace(b'"tier":2,', b'"tier":2.0,'), id="2.0 for 2"),
    ],
)
def test_how_a_file_was_saved_changes_nothing(server, lines, saved):
    copy = table_from(server.url, import_file(server.url, saved(lines)))
    assert copy.get("export").content == b"".join(lines)


def test_a_tool_that_sorts_keys_changes_nothing_that_anyone_sees(server, original, lines):
    assert b'"tier":2,' in b"".join(lines), "as JavaScript and jq would write it"
    copy = table_from(server.url, import_file(server.url, rewritten(lines, sort_keys=True)))
    assert everything(copy, copy.watch_key) == everything(original, original.watch_key)


DAMAGE = {
    "empty": (lambda lines: [], "Line 1: the file is empty"),
    "a PDF": (lambda lines: [b"%PDF-1.7\n\xe2\xe3"], "Line 1: this is not an Ionwake export"),
    "UTF-16": (lambda lines: [b"".join(lines).decode().encode("utf-16")], "UTF-8"),
    "no header": (lambda lines: lines[1:], "Line 1: this is not an Ionwake export, or its first line"),
    "cut between lines": (lambda lines: lines[:6], "Line 6: the file is cut off after 5 of"),
    "cut within a line": (lambda lines: [*lines[:6], lines[6][:40]], "Line 7: this line is cut off"),
    "a line removed": (lambda lines: lines[:3] + lines[4:], "Line 4: expected entry 3"),
    "a line too many": (lambda lines: [*lines, lines[-1]], "should have ended"),
    "a name edited": (
        lambda lines: [b"".join(lines).replace(b"Oslo", b"Otto")],
        "Line 4: this line was edited",
    ),
    "the count edited": (
        lambda lines: [json.dumps(json.loads(lines[0]) | {"entries": 5}).encode() + b"\n", *lines[1:6]],
        "Line 1: this line was edited",
    ),
    "a newer export": (
        lambda lines: [b'{"ionwake_export": 2}\n', *lines[1:]],
        "Line 1: the export is in the newer",
    ),
    "a newer entry": (lambda lines: changed(lines, 3, {"format": 9}), "Line 3: The log is in format 9"),
    "an impossible undo": (
        lambda lines: changed(lines, 3, {"events": [{"type": "undone", "seq": 1}]}),
        "Line 3: this entry does not follow",
    ),
    "an impossible date": (
        lambda lines: changed(lines, 3, {"at": 2**63}),
        "Line 3: this entry has no events, or",
    ),
    "too many players": (
        lambda lines: changed(
            lines,
            3,
            {"events": [{"type": "player_named", "player": f"p{n}", "name": "Sam"} for n in range(99)]},
        ),
        "Line 3: this entry adds more players",
    ),
    "deep nesting": (lambda lines: [lines[0], b'{"seq":' + b"[" * 100_000], "Line 2: this line is nested"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_refused_with_the_line_and_the_cause(server, lines, damage):
    spoil, says = DAMAGE[damage]
    answer = import_file(server.url, b"".join(spoil(lines)))
    assert refusal(answer) == (400, "invalid")
    assert says in answer.json()["message"]


def test_a_refused_import_leaves_nothing_in_redis(start_server, start_redis, lines):
    redis = start_redis()
    server = start_server("--redis-url", redis.url)
    assert import_file(server.url, b"".join(lines[:-1])).status_code == 400
    assert redis.call("DBSIZE") == 0
