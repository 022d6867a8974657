"""Several servers on one Redis, and what happens when any of them dies."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from ionwake_server.lifecycle.admin import delete_table, open_tables, recover_gm_token
from ionwake_server.settings import Settings
from ionwake_server.wire.problems import CloseCode
from tests.server.tables import call, chase, close_code, next_of, on, play, refusal, rename
from tests.support.client import create_table, join, request
from tests.support.processes import IONWAKE, RedisServer, Server
from tests.support.waiting import wait_for


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as running:
        yield running


@pytest.fixture(scope="module")
def servers(tmp_path_factory, redis):
    """One is no fork, so that the two differ in their hash seeds."""
    flags = ("--redis-url", redis.url, "--no-rate-limit")
    with (
        Server(tmp_path_factory.mktemp("one"), *flags) as one,
        Server(tmp_path_factory.mktemp("two"), *flags, program=IONWAKE, IONWAKE_IDLE_SECONDS="0.3") as two,
    ):
        yield one, two


@pytest.fixture
def here(servers):
    return create_table(servers[0].url)


@pytest.fixture
def there(servers, here):
    return on(servers[1], here)


def resend(client, command, id):
    return wait_for(lambda: client.send(command, id=id).get("seq"), "the command to be accepted")


def as_host(redis, action, table):
    async def act():
        async with open_tables(Settings(redis_url=redis.url)) as tables:
            return await action(tables, table.table)

    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, act()).result()


def test_what_is_played_on_one_server_is_seen_on_another(here, there):
    with here.connect() as laptop, there.connect() as tablet:
        play(laptop, chase())
        assert tablet.reach(laptop.seq) == laptop.view
        first = laptop.send(rename("Once"), id="same")
        assert tablet.send(rename("Once"), id="same") == first


def test_writers_on_two_servers_each_get_their_own_seqs(here, there):
    def write(table):
        with table.connect() as client:
            return [client.send(rename(f"No. {number}"))["seq"] for number in range(40)]

    with ThreadPoolExecutor() as pool:
        seqs = [seq for written in pool.map(write, [here, there, here, there]) for seq in written]
    assert sorted(seqs) == list(range(2, 162))
    assert here.get("view").json() == there.get("view").json()


def test_a_new_key_works_and_a_revoked_one_fails_on_every_server(here, there):
    with there.connect(here.watch_key) as spectator:
        assert there.get("view", join(here, "Sam")["token"]).status_code == 200
        call(here, "DELETE", "links/watch")
        assert close_code(spectator.socket) == CloseCode.KEY_REVOKED


def test_the_gm_sees_who_is_connected_to_another_server(here, there):
    player = join(here, "Sam")
    with there.connect(player["token"]), here.connect() as gm:
        next_of(gm, "presence", players=[player["player"]])
        with there.connect(here.watch_key):
            next_of(gm, "presence", spectators=1)
        next_of(gm, "presence", spectators=0)


def test_a_wake_up_that_was_missed_is_made_up_for(redis, here, there):
    with here.connect() as laptop, there.connect() as tablet:
        redis.call("CLIENT", "KILL", "TYPE", "pubsub")
        laptop.do(**rename("Unannounced"))
        assert tablet.reach(2)["name"] == "Unannounced"


def test_an_idle_table_leaves_memory_and_comes_back_whole(servers, there):
    def in_memory(count):
        return f"\nionwake_tables {count}.0" in request("GET", f"{servers[1].url}/metrics").text

    with there.connect() as gm:
        play(gm, chase())
        wait_for(lambda: in_memory(1), "only the open table to be in memory")
    wait_for(lambda: in_memory(0), "the table to leave memory")
    assert there.get("view").json()["view"] == gm.view


def test_the_host_can_replace_a_token_or_delete_a_table_under_a_running_server(redis, here):
    with here.connect() as gm, here.connect(here.watch_key) as spectator:
        token = as_host(redis, recover_gm_token, here)
        assert close_code(gm.socket) == CloseCode.KEY_REVOKED
        assert here.get("invite", token).json()["join_code"] == here.join_code
        as_host(redis, delete_table, here)
        assert close_code(spectator.socket) == CloseCode.TRY_LATER
    assert here.get("view", token).status_code == 404
    assert not redis.call("KEYS", f"*{here.table}*") and not redis.call("KEYS", f"*{here.join_code}")


def test_a_log_that_went_back_is_read_again_and_not_built_on(redis, here):
    with here.connect() as gm:
        gm.do(**rename("Lost"))
        log = f"ionwake:{{{here.table}}}:log"
        ((_, first),) = redis.call("XRANGE", log, "1-0", "1-0")
        redis.call(
            "EVAL",
            "redis.call('DEL', KEYS[1]) redis.call('XADD', KEYS[1], '1-0', 'entry', ARGV[1])",
            1,
            log,
            first["entry"],
        )
        gm.socket.send(json.dumps({"type": "command", "id": "next", "command": rename("Next")}))
        assert close_code(gm.socket) == CloseCode.TRY_LATER
    assert here.get("view").json()["view"]["name"] == "Friday"


def test_while_redis_refuses_writes_nothing_is_accepted_and_every_screen_is_told(redis, servers, here, there):
    with here.connect() as gm, there.connect(here.watch_key) as spectator:
        redis.call("CONFIG", "SET", "maxmemory", 1)
        try:
            assert gm.send(rename("Full"), id="full")["code"] == "unavailable"
            assert here.get("view").json()["seq"] == 1
            next_of(spectator, "status", available=False)
            assert servers[0].health() == 503
            with here.connect() as latecomer:
                next_of(latecomer, "status", available=False)
        finally:
            redis.call("CONFIG", "SET", "maxmemory", 0)
        next_of(spectator, "status", available=True)
        assert servers[0].health() == 200
        assert gm.send(rename("Full"), id="full")["seq"] == 2


def test_while_redis_is_away_people_are_told_and_play_resumes_by_itself(redis, here):
    with here.connect() as gm, here.connect(here.watch_key) as spectator:
        redis.kill()
        try:
            next_of(spectator, "status", available=False)
            assert gm.send(rename("Back"), id="again")["code"] == "unavailable"
            assert (
                refusal(here.get("view"))
                == refusal(request("GET", f"{here.url}/healthz"))
                == (503, "unavailable")
            )
        finally:
            redis.start()
        next_of(spectator, "status", available=True)
        assert resend(gm, rename("Back"), "again") == 2
        assert spectator.reach(2)["name"] == "Back"


def test_a_write_whose_answer_was_lost_counts_once(start_redis, start_proxy, start_server):
    redis = start_redis()
    link = start_proxy(redis.port)
    table = create_table(start_server("--redis-url", f"redis://127.0.0.1:{link.port}").url)
    with table.connect() as gm:
        link.delay(0.5)
        gm.socket.send(json.dumps({"type": "command", "id": "lost", "command": rename("Once")}))
        wait_for(lambda: redis.call("XLEN", f"ionwake:{{{table.table}}}:log") == 2, "the write to arrive")
        link.drop()
        link.heal()
        assert gm.reach(2)["name"] == "Once"
        assert resend(gm, rename("Once"), "lost") == 2


def test_killing_the_server_and_redis_loses_nothing_that_was_acknowledged(start_redis, start_server):
    redis = start_redis()
    server = start_server("--redis-url", redis.url, "--no-rate-limit")
    table = create_table(server.url)
    player = join(table, "Sam")
    with table.connect() as gm:
        for number in range(300):
            gm.socket.send(
                json.dumps({"type": "command", "id": str(number), "command": rename(f"No. {number}")})
            )
        acknowledged = [next_of(gm, "accepted")["seq"] for _ in range(40)]
        redis.kill()
        server.kill()
    redis.start()
    server.start()
    assert table.get("view", player["token"]).json()["seq"] >= acknowledged[-1]
    with table.connect() as gm:
        seqs = [gm.send(rename(f"No. {number}"), id=str(number))["seq"] for number in range(300)]
    assert seqs == list(range(3, 303))
