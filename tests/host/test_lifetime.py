"""Stopping, killing and restarting lose nothing and leave nothing running."""

import signal

import pytest

from tests.support.client import create_table, join
from tests.support.processes import alive
from tests.support.waiting import wait_for


def table_with_kit(server):
    table = create_table(server.url)
    with table.connect() as gm:
        gm.do("save_character", character={"id": "kit", "name": "Kit"})
    return table


def crew(table):
    return list(table.get("view").json()["view"]["characters"])


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT, signal.SIGKILL])
def test_no_process_outlives_the_server_and_its_tables_do(start_server, how, workers):
    server = start_server("--workers", workers)
    table = table_with_kit(server)
    with table.connect():
        children, redis = server.children(), server.embedded_redis()
        status = server.stop(how)
    if how != signal.SIGKILL:
        assert (status, alive(redis)) == (0, False)
    wait_for(lambda: not any(map(alive, children)), "every child to end")
    server.start()
    assert crew(table) == ["kit"]
    assert "Traceback" not in server.log()


def test_a_killed_server_can_start_again_at_once(start_server):
    server = start_server()
    table = table_with_kit(server)
    server.kill()
    server.start()
    assert crew(table) == ["kit"]


def test_killing_the_server_and_its_redis_loses_nothing_acknowledged(start_server):
    server = start_server()
    table = table_with_kit(server)
    server.embedded_redis().kill()
    server.kill()
    server.start()
    assert crew(table) == ["kit"]


def test_a_killed_redis_is_started_again(start_server):
    server = start_server()
    table = table_with_kit(server)
    first = server.embedded_redis()
    first.kill()
    wait_for(lambda: server.embedded_redis() not in (None, first) and server.answers(), "a new Redis")
    assert crew(table) == ["kit"]


@pytest.mark.parametrize("name", ["Kit's tables #1 (100%?) é", "long" * 40], ids=["odd", "long"])
def test_any_path_can_be_the_data_directory(start_server, tmp_path_factory, name):
    server = start_server(data_dir=tmp_path_factory.mktemp("d") / name)
    assert crew(table_with_kit(server)) == ["kit"]


def test_the_log_holds_no_key(start_server):
    server = start_server()
    table = table_with_kit(server)
    player = join(table, "Sam")["token"]
    for key in player, table.watch_key:
        with table.connect(key):
            assert table.get("export", key).status_code == 403
    server.stop()
    keys = [table.token, table.watch_key, table.join_code, player]
    assert [key for key in keys if key in server.log()] == []
