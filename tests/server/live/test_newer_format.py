"""A server that meets an entry from a later release closes that table, and says why."""

import json
from contextlib import ExitStack

import pytest
import redis

from ionwake_events.entry import FORMAT
from ionwake_server.store.redis.keys import log_key
from ionwake_server.wire.problems import CloseCode
from tests.server.tables import (
    call,
    close_code,
    delayed_key,
    greeting_close_code,
    next_of,
    on,
    refusal,
    rename,
    try_join,
)
from tests.support.client import create_table, join, request
from tests.support.processes import ionwake
from tests.support.releases import append_newer_entry, make_next_release, running

NAMED = f"format {FORMAT + 1}"


@pytest.fixture
def old(start_server, redis_url):
    return start_server("--redis-url", redis_url, "--no-rate-limit")


@pytest.fixture
def table(old):
    return create_table(old.url)


@pytest.fixture
def start_newer(start_server, redis_url, tmp_path):
    return lambda: start_server("--redis-url", redis_url, **running(make_next_release(tmp_path / "next")))


def complaints(server):
    return [line for line in server.log().splitlines() if " INFO " not in line and line[:1].isdigit()]


def test_every_open_socket_is_told_and_other_tables_play_on(old, redis_url, table):
    other = create_table(old.url)
    keys = [table.token, join(table, "Sam")["token"], table.watch_key, delayed_key(table, 60)]
    with ExitStack() as stack:
        clients = [stack.enter_context(table.connect(key)) for key in keys]
        elsewhere = stack.enter_context(other.connect())
        append_newer_entry(redis_url, table.table)
        for client in clients:
            goodbye = next_of(client, "goodbye", code=4505)
            assert "newer Ionwake" in goodbye["message"] and NAMED in goodbye["message"]
            assert "status" not in [message["type"] for message in client.messages]
        assert elsewhere.do(**rename("Saturday"))["name"] == "Saturday"
    assert request("GET", f"{old.url}/healthz").status_code == 200


@pytest.mark.parametrize("in_memory", [True, False])
def test_whoever_comes_later_is_told_and_the_log_has_one_line(old, redis_url, table, in_memory):
    if in_memory:
        assert table.get("view").status_code == 200
    seq = append_newer_entry(redis_url, table.table)
    for _ in range(3):
        for key in table.token, table.watch_key:
            assert greeting_close_code(table, key) == CloseCode.SERVER_OUTDATED
        for answer in (
            table.get("view"),
            table.get("export"),
            call(table, "POST", "links", json={"delay": 5}),
            try_join(table.url, table.join_code),
        ):
            assert refusal(answer) == (503, "unavailable")
            assert NAMED in answer.json()["message"]
    (line,) = complaints(old)
    assert table.table in line and f"entry {seq}" in line and NAMED in line
    assert "Traceback" not in old.log()


def test_a_table_that_a_later_release_made_is_refused_by_name(old, redis_url, table):
    with redis.Redis.from_url(redis_url) as client:
        client.unlink(log_key(table.table))
    assert append_newer_entry(redis_url, table.table) == 1
    assert greeting_close_code(table, table.token) == CloseCode.SERVER_OUTDATED
    assert len(complaints(old)) == 1


@pytest.mark.slow
def test_a_command_in_flight_is_to_be_sent_again_and_counts_once(start_newer, redis_url, table):
    with table.connect() as gm:
        next_of(gm, "presence")  # By now the process has subscribed, and reads the log only when told to.
        seq = append_newer_entry(redis_url, table.table, announce=False)
        gm.socket.send(json.dumps({"type": "command", "id": "tap", "command": rename("Mine")}))
        refused = next_of(gm, "refused", id="tap", code="unavailable")
        assert NAMED in refused["message"]
        assert close_code(gm.socket) == CloseCode.SERVER_OUTDATED
    with on(start_newer(), table).connect() as gm:
        assert gm.seq == seq
        assert [gm.send(rename("Mine"), id="tap")["seq"] for _ in range(2)] == [seq + 1, seq + 1]


@pytest.mark.slow
def test_a_key_that_the_later_release_gave_out_is_not_called_unknown(start_newer, redis_url, table):
    """A page gives up for good on an unknown key."""
    assert table.get("view").status_code == 200
    token = join(on(start_newer(), table), "Sam")["token"]
    assert greeting_close_code(table, token) == CloseCode.SERVER_OUTDATED


def test_a_newer_entry_that_came_while_redis_was_out_of_reach_is_met_once(
    start_server, start_redis, start_proxy
):
    store = start_redis()
    proxy = start_proxy(store.port)
    old = start_server("--redis-url", f"redis://127.0.0.1:{proxy.port}")
    table = create_table(old.url)
    with table.connect() as gm:
        append_newer_entry(store.url, table.table, announce=False)
        proxy.drop()
        assert close_code(gm.socket) == CloseCode.SERVER_OUTDATED
    assert old.log().count(NAMED) == 1


def test_a_backup_from_before_the_newer_entry_opens_the_table_again(redis_url, table, tmp_path):
    storage, backup = ("--redis-url", redis_url), tmp_path / "before.zip"
    assert ionwake("backup", backup, *storage).returncode == 0
    append_newer_entry(redis_url, table.table)
    assert greeting_close_code(table, table.token) == CloseCode.SERVER_OUTDATED
    for command in ("delete", table.table, "--yes"), ("restore", backup):
        assert ionwake(*command, *storage).returncode == 0
    with table.connect() as gm:
        assert gm.do(**rename("Back"))["name"] == "Back"
