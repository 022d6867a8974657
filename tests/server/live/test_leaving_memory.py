"""The server runs in a thread here, so that weak references can watch its tables with the collector off."""

import gc
import socket
import weakref
from threading import Thread

import pytest
import uvicorn

from ionwake_projections.timeline import Timeline
from ionwake_server.app import UVICORN_OPTIONS, create_app
from ionwake_server.host.sqlite_file import claim_file
from ionwake_server.live.room import Room
from ionwake_server.live.table import LiveTable
from ionwake_server.reach.station import Station
from ionwake_server.settings import Settings
from tests.server.show.audience import open_poll, send, vote
from tests.server.tables import delayed_key, greeting_close_code, next_of, rename
from tests.support.client import create_table, join, request
from tests.support.stores import STORES
from tests.support.waiting import wait_for


@pytest.fixture(params=STORES)
def url(request, tmp_path, start_redis, monkeypatch):
    monkeypatch.setattr("ionwake_server.live.sharing.collector.tune", lambda: None)
    if request.param == "sqlite":
        store = {"sqlite_file": claim_file(tmp_path, every_page=True)}
    else:
        store = {"redis_url": start_redis().url}
    settings = Settings(idle_seconds=0.3, rate_limit=False, **store)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        app = create_app(settings, Station("127.0.0.1", port, tmp_path))
        server = uvicorn.Server(uvicorn.Config(app, loop="asyncio", log_config=None, **UVICORN_OPTIONS))
        thread = Thread(target=server.run, args=([listener],))
        thread.start()
        wait_for(lambda: server.started, "the server")
        gc.disable()
        yield f"http://127.0.0.1:{port}"
        gc.enable()
        server.should_exit = True
        thread.join()


def watch(table):
    """The parts of a table that is in memory now."""
    (room,) = (each for each in gc.get_objects() if type(each) is Room and each.table.id == table.table)
    parts = [weakref.ref(part) for part in (room, room.table, room.table.timeline)]
    assert [type(part()) for part in parts] == [Room, LiveTable, Timeline]
    return parts


def freed(parts):
    return all(part() is None for part in parts)


def test_an_idle_table_is_freed_without_the_collector(url):
    table = create_table(url)
    with (
        table.connect() as gm,
        table.connect(join(table, "Ada")["token"]) as player,
        table.connect(table.watch_key) as spectator,
        table.connect(delayed_key(table, 1)) as behind,
        table.connect(delayed_key(table, 3600)),
    ):
        parts = watch(table)
        gm.do("show_meter", shown=True)
        open_poll(gm)
        assert vote(spectator, "a" * 16, "stall") == "stall"
        assert vote(spectator, "a" * 16, "nothing") == "invalid"
        send(spectator, "react", reaction="cheer")
        assert player.send(rename("Mine"))["code"] == "forbidden"
        next_of(spectator, "meter")
        gm.do("close_poll")
        assert vote(spectator, "a" * 16, "stall") == "illegal"
        behind.reach(gm.seq)
        scene = table.get("scenes").json()["scenes"][0]["scene"]
        for route in ("forecast", "log", "export", f"scenes/{scene}/frames", f"scenes/{scene}/recap"):
            assert table.get(route).status_code == 200
        assert [table.get("view", at=seq).status_code for seq in (3, 999)] == [200, 400]
        assert table.get("scenes/999/recap").status_code == 404
        greeting_close_code(table, "no key of this table")
    wait_for(lambda: freed(parts), "the table to be freed", 15)


def test_a_table_that_is_deleted_under_its_sockets_is_freed_without_the_collector(url):
    table = create_table(url)
    with table.connect() as gm, table.connect(delayed_key(table, 60)):
        parts = watch(table)
        open_poll(gm)
        assert request("DELETE", f"{url}/api/tables/{table.table}", table.token).status_code == 204
        next_of(gm, "goodbye")
    wait_for(lambda: freed(parts), "the table to be freed", 15)
