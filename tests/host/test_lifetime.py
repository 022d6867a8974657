"""Stopping, killing and restarting lose nothing and leave nothing running."""

import json
import os
import signal
import socket
import sys
import time
from contextlib import ExitStack

import psutil
import pytest

from tests.server.tables import chase, next_of, play, rename
from tests.support.client import create_table, join, request
from tests.support.processes import IONWAKE, alive, ionwake
from tests.support.stores import STORES
from tests.support.waiting import PATIENCE, wait_for

pytestmark = pytest.mark.hosting

# As a shell starts a job: in a process group of its own, which is what a closing terminal signals.
JOB = [sys.executable, "-c", "import os, sys; os.setpgrp(); os.execvp(sys.argv[1], sys.argv[1:])"]


def table_with_kit(server):
    table = create_table(server.url)
    with table.connect() as gm:
        gm.do("save_character", character={"id": "kit", "name": "Kit"})
    return table


def crew(table):
    return list(table.get("view").json()["view"]["characters"])


@pytest.mark.parametrize(("store", "workers"), [("redis", 1), ("redis", 2), ("sqlite", 1)])
@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT, signal.SIGKILL])
def test_no_process_outlives_the_server_and_its_tables_do(start_server, how, store, workers):
    server = start_server("--store", store, "--workers", workers)
    table = table_with_kit(server)
    with table.connect():
        children, redis = server.children(), server.embedded_redis()
        status = server.stop(how)
    if how != signal.SIGKILL:
        assert status == 0
        assert store == "sqlite" or not alive(redis)
    wait_for(lambda: not any(map(alive, children)), "every child to end")
    server.start()
    assert crew(table) == ["kit"]
    assert "Traceback" not in server.log()


@pytest.mark.parametrize(("workers", "send"), [(1, os.killpg), (2, os.killpg), (2, os.kill)])
def test_closing_the_terminal_stops_everything(start_server, workers, send):
    # The tests themselves may run under nohup.
    inherited = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    server = start_server("--workers", workers, program=[*JOB, *IONWAKE])
    signal.signal(signal.SIGHUP, inherited)
    with table_with_kit(server).connect():
        children, redis = server.children(), server.embedded_redis()
        send(server.process.pid, signal.SIGHUP)
        assert (server.process.wait(PATIENCE), alive(redis)) == (0, False)
    wait_for(lambda: not any(map(alive, children)), "every child to end")
    assert "Traceback" not in server.log()


def test_a_worker_that_dies_during_its_health_check_does_not_hold_up_the_stop(start_server):
    server = start_server("--workers", 2)
    workers = server.workers()
    for worker in workers:
        worker.suspend()
    time.sleep(1)  # Longer than the pause between two health checks.
    server.process.terminate()
    for worker in workers:
        worker.kill()
    assert (len(workers), server.process.wait(PATIENCE / 2)) == (2, 0)


def test_a_dead_workers_sockets_and_tables_leave_the_metrics_and_its_commands_stay(start_server):
    server = start_server("--workers", 2)

    def shown():
        lines = request("GET", f"{server.url}/metrics").text.splitlines()
        values = dict(line.rsplit(" ", 1) for line in lines)
        names = 'sockets{audience="gm"}', "tables", 'commands_total{answer="accepted"}'
        return [float(values.get(f"ionwake_{name}", 0)) for name in names]

    with create_table(server.url).connect() as gm:
        gm.do(**rename("Counted"))
        sockets, tables, commands = shown()
        assert (sockets, tables >= 1, commands) == (1, True, 1)
        for worker in server.workers():
            worker.kill()
    wait_for(lambda: server.log().count("another has taken its place") == 2, "two new workers")
    assert shown() == [0, 0, 1]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can change another process's limits.")
def test_running_out_of_open_files_is_logged_and_passes(start_server):
    server = start_server()
    process = psutil.Process(server.process.pid)
    with create_table(server.url).connect() as gm, ExitStack() as crowd:
        most = process.num_fds() + 10
        process.rlimit(psutil.RLIMIT_NOFILE, (most, most))
        for _ in range(30):
            crowd.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        wait_for(lambda: f"Too many open files. This process may open {most}." in server.log(), "a warning")
        play(gm, chase())
    wait_for(server.answers, "the server to take connections again")


@pytest.mark.parametrize("workers", [1, 2])
def test_under_nohup_closing_the_terminal_drops_nobody(start_server, workers):
    server = start_server("--workers", workers, program=[*JOB, "nohup", *IONWAKE])
    with table_with_kit(server).connect() as gm:
        children = server.children()
        os.killpg(server.process.pid, signal.SIGHUP)
        time.sleep(1)  # Longer than a server takes to act on a signal.
        assert "Friday" in ionwake("tables", "--data-dir", server.data_dir).stdout
        assert gm.send({"type": "rename_table", "name": "Still here"})["type"] == "accepted"
    assert all(map(alive, children))


@pytest.mark.parametrize("store", STORES)
def test_a_server_killed_in_mid_play_starts_again_at_once_with_all_that_it_acknowledged(start_server, store):
    server = start_server("--store", store, "--no-rate-limit")
    table = create_table(server.url)
    with table.connect() as gm:
        for number in range(300):
            gm.socket.send(json.dumps({"type": "command", "id": str(number), "command": rename(f"{number}")}))
        acknowledged = [next_of(gm, "accepted")["seq"] for _ in range(40)]
        server.kill()
    server.start()
    assert table.get("view").json()["seq"] >= acknowledged[-1]
    with table.connect() as gm:
        seqs = [gm.send(rename(f"{number}"), id=str(number))["seq"] for number in range(300)]
    assert seqs == list(range(2, 302))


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
@pytest.mark.parametrize("store", STORES)
def test_any_path_can_be_the_data_directory(start_server, tmp_path_factory, store, name):
    server = start_server("--store", store, data_dir=tmp_path_factory.mktemp("d") / name)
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
