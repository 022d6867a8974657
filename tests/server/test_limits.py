import asyncio
import json
import socket
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed

from ionwake_events.export import ExportWriter
from ionwake_server import limits, rates
from ionwake_server.errors import HttpRefusal
from ionwake_server.lifecycle.create import create_from_export
from ionwake_server.wire.problems import CloseCode
from tests.server.tables import (
    call,
    character,
    close_code,
    greeting_close_code,
    import_file,
    next_of,
    raw_socket,
    refusal,
    rename,
    sealed,
    try_join,
)
from tests.support.client import create_table, join, request
from tests.support.processes import Server, ionwake
from tests.support.waiting import PATIENCE, wait_for


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    """Behind a trusted proxy, so that each test can come from an address of its own."""
    with Server(tmp_path_factory.mktemp("limited"), IONWAKE_TRUSTED_PROXY="127.0.0.1") as running:
        yield running


def post(server, path, body, address):
    return request("POST", server.url + path, json=body, headers={"X-Forwarded-For": address})


def until_refused(attempt, rate):
    """How many attempts got through before the first 429."""
    return next(count for count in range(20 * rate.burst) if attempt(count).status_code == 429)


def test_new_tables_are_limited_for_each_address(limited):
    def create(address):
        return post(limited, "/api/tables", {"name": "Mine"}, address)

    assert (
        until_refused(lambda count: create(f"2001:db8::{count:x}"), rates.NEW_TABLES)
        >= rates.NEW_TABLES.burst
    )
    assert create("2001:db8:1::1").status_code == 201


def test_a_forwarded_address_counts_only_from_a_trusted_proxy(start_server):
    server = start_server()
    guess = {"join_code": "AAAAAA", "name": "Sam"}
    assert until_refused(
        lambda count: post(server, "/api/join", guess, f"192.0.2.{count}"), rates.WRONG_CODES
    )


@pytest.mark.parametrize("trusted", ["127.0.0.1", "127.0.0.0/8", "::ffff:127.0.0.1"])
def test_a_trusted_proxy_is_known_by_its_ipv4_address_in_either_spelling(start_server, trusted):
    server = start_server("--trusted-proxy", trusted)

    def guess(address):
        # As a second proxy, which listens on `::`, names the first.
        return post(
            server, "/api/join", {"join_code": "AAAAAA", "name": "Sam"}, f"{address}, ::ffff:127.0.0.1"
        )

    spellings = "192.0.2.1", "::ffff:192.0.2.1"
    allowed = until_refused(lambda count: guess(spellings[count % 2]), rates.WRONG_CODES)
    assert rates.WRONG_CODES.burst <= allowed < 2 * rates.WRONG_CODES.burst
    assert guess("192.0.2.2").status_code != 429


def test_whoever_guesses_codes_is_not_told_when_one_is_right(limited):
    table = create_table(limited.url)

    def attempt(code):
        return post(limited, "/api/join", {"join_code": code, "name": "Sam"}, "192.0.2.1")

    assert until_refused(lambda _: attempt("AAAAAA"), rates.WRONG_CODES) >= rates.WRONG_CODES.burst
    # A token comes back every two seconds, so one right guess may still get through.
    wait_for(
        lambda: attempt("AAAAAA").status_code == attempt(table.join_code).status_code == 429, "a refusal"
    )
    assert try_join(limited.url, table.join_code).status_code == 201


def test_a_club_of_sixty_on_one_address_meets_no_limit(limited):
    for _ in range(10):
        code = post(limited, "/api/tables", {"name": "Club"}, "192.0.2.2").json()["join_code"]
        assert (
            post(limited, "/api/join", {"join_code": "TYPO", "name": "Sam"}, "192.0.2.2").status_code == 404
        )
        for _ in range(6):
            assert post(limited, "/api/join", {"join_code": code, "name": "Sam"}, "192.0.2.2").is_success


def test_a_flood_of_commands_is_refused_but_a_repeat_is_still_answered(limited):
    table = create_table(limited.url)
    with table.connect() as gm, table.connect(join(table, "Sam")["token"]) as phone:
        first = gm.send(rename("First"), id="first")
        for number in range(3 * rates.COMMANDS.burst):
            gm.socket.send(json.dumps({"type": "command", "id": str(number), "command": rename("More")}))
        assert int(next_of(gm, "refused", code="limit")["id"]) >= rates.COMMANDS.burst - 1
        assert gm.send(rename("First"), id="first") == first
        assert phone.send(character("wren"))["type"] == "accepted"


def test_an_oversized_body_is_refused_with_or_without_a_length(server):
    body = b" " * (4 * limits.BODY_BYTES)
    for content in (body, iter([body])):
        assert refusal(request("POST", f"{server.url}/api/tables", content=content)) == (413, "limit")


def test_an_oversized_import_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as link:
        length = limits.IMPORT_BYTES + 1
        link.sendall(b"POST /api/tables/import HTTP/1.1\r\nHost: a\r\nContent-Length: %d\r\n\r\n" % length)
        assert link.recv(100).startswith(b"HTTP/1.1 413")


def test_an_import_of_too_many_entries_or_too_long_a_line_is_refused(server):
    for content in (ExportWriter().header(limits.TABLE_ENTRIES + 1), b"x" * 3 * limits.ENTRY_BYTES):
        assert refusal(import_file(server.url, content)) == (413, "limit")


def first_entry(table):
    return json.loads(table.get("export").text.splitlines()[1])


@pytest.mark.parametrize(("limit", "cause"), [("ENTRY_BYTES", "entry on line 2"), ("TABLE_BYTES", "log")])
def test_an_import_is_held_to_the_sizes_that_play_is(table, monkeypatch, limit, cause):
    async def chunks():
        yield b"".join(sealed([first_entry(table)]))

    monkeypatch.setattr(limits, limit, 90)
    with pytest.raises(HttpRefusal, match=cause):
        asyncio.run(create_from_export(None, chunks()))


def test_an_import_has_no_date_that_some_time_zone_cannot_show(server, table):
    last_second_of_9999 = first_entry(table) | {"at": 253_402_300_799_000}
    assert refusal(import_file(server.url, b"".join(sealed([last_second_of_9999])))) == (400, "invalid")


def test_a_seat_has_a_limited_number_of_sockets(table):
    with ExitStack() as tabs:
        for _ in range(limits.SOCKETS_PER_SEAT):
            tabs.enter_context(table.connect())
        assert greeting_close_code(table, table.token) == CloseCode.TABLE_FULL


def test_a_table_has_a_limited_number_of_players(table):
    statuses = [try_join(table.url, table.join_code).status_code for _ in range(limits.PLAYERS + 1)]
    assert statuses == [201] * limits.PLAYERS + [429]


def test_a_table_has_a_limited_number_of_delayed_links(table):
    statuses = [
        call(table, "POST", "links", json={"delay": 5}).status_code for _ in range(limits.DELAYED_LINKS + 1)
    ]
    assert statuses == [201] * limits.DELAYED_LINKS + [429]


def test_a_crowd_ends_on_the_newest_view(table, gm):
    with ExitStack() as crowd:
        spectators = [crowd.enter_context(table.connect(table.watch_key)) for _ in range(150)]
        for number in range(20):
            gm.socket.send(
                json.dumps({"type": "command", "id": str(number), "command": rename(f"No. {number}")})
            )
        for spectator in spectators:
            assert spectator.reach(21)["name"] == "No. 19"
            seqs = [message["seq"] for message in spectator.messages if message["type"] == "view"]
            assert seqs == sorted(set(seqs))


def narrow_socket(table):
    """It takes in a few kilobytes and then, until it is read, nothing."""
    link = socket.socket()
    link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    link.connect(("127.0.0.1", urlsplit(table.url).port))
    return raw_socket(table, sock=link, max_queue=1, ping_interval=None)


def fall_behind(slow, table, gm):
    enemies = [{"id": f"e{number}", "name": "x" * 120, "tier": 1} for number in range(200)]
    gm.do("save_content", enemies=enemies)
    slow.send(json.dumps({"type": "hello", "token": table.token}))
    slow.recv(PATIENCE)
    for number in range(300):
        gm.do(**rename(f"No. {number}"))
        gm.messages.clear()


def test_a_client_that_is_behind_still_hears_why_it_is_closed(server, table, gm):
    with narrow_socket(table) as slow:
        fall_behind(slow, table, gm)
        assert ionwake("recover", table.table, "--data-dir", server.data_dir).returncode == 0
        assert close_code(gm.socket) == close_code(slow) == CloseCode.KEY_REVOKED


def test_a_client_that_falls_behind_holds_nobody_up_and_skips_to_the_newest_view(table, gm):
    with narrow_socket(table) as slow:
        fall_behind(slow, table, gm)
        seqs = [0]
        while seqs[-1] < gm.seq:
            if (message := json.loads(slow.recv(PATIENCE)))["type"] == "view":
                seqs.append(message["seq"])
    assert len(seqs) < 300


def test_a_client_that_stops_reading_is_dropped(server, table):
    def dropped():
        lines = request("GET", f"{server.url}/metrics").text.splitlines()
        return next(float(line.split()[1]) for line in lines if line.startswith("ionwake_slow_readers_total"))

    before = dropped()
    with narrow_socket(table) as deaf, pytest.raises(ConnectionClosed):  # noqa: PT012
        deaf.send(json.dumps({"type": "hello", "token": table.watch_key}))
        for _ in range(1000):
            deaf.send(json.dumps({"type": "command", "id": "x" * 100_000}))
    assert dropped() == before + 1
