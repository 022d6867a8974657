"""Several servers, restarts, and the ways in which a table is copied."""

import json
import zipfile

import pytest

from tests.server.discord.marks import gaps, mark, marks, start, status, told
from tests.server.tables import call, everything, on, table_from
from tests.support.client import create_table, request
from tests.support.cluster import Cluster
from tests.support.discord import DELETED, Reply
from tests.support.processes import ionwake
from tests.support.stores import STORES


@pytest.fixture
def cluster(tmp_path):
    with Cluster(tmp_path / "cluster") as running:
        yield running


@pytest.fixture
def two_servers(discord, start_server):
    return lambda *flags: [start_server(*flags, *discord.flags, "--no-rate-limit") for _ in range(2)]


def play_through_both(discord, one, other):
    table = create_table(one.url)
    with table.connect() as here, on(other, table).connect() as there:
        start(here)
        channel = discord.channel(bucket=(5, 0.2)).connect(table)
        for number in range(60):
            mark(there if number % 2 else here, number)
        assert marks(channel, until=59) == [*range(60)]
        assert len({each["access"] for each in there.messages if each["type"] == "presence"}) <= 3
        channel.outage = DELETED
        mark(here, 60)
        assert "deleted" in told(there, on(other, table), "stopped")["problem"]
    assert call(table, "DELETE", "discord").json()["state"] == "off"


def test_two_servers_post_in_order_and_once_and_either_tells_the_gm(discord, two_servers, redis_url):
    play_through_both(discord, *two_servers("--redis-url", redis_url))


def test_the_same_holds_in_a_cluster(discord, two_servers, cluster):
    cluster.settle()
    play_through_both(discord, *two_servers(*cluster.flags))


@pytest.mark.slow
def test_another_server_takes_over_from_one_that_is_killed_in_mid_post(discord, two_servers, redis_url):
    one, other = two_servers("--redis-url", redis_url)
    table = create_table(one.url)
    with table.connect() as gm:
        start(gm)
        channel = discord.channel().connect(table)
        channel.answering.clear()
        mark(gm, 1)
        marks(channel, until=1)
        mark(gm, 2, 3)
        one.kill()
    channel.answering.set()
    assert marks(channel, until=3) == [1, 2, 3]
    assert gaps(on(other, table)) == {"unsure": 1}


@pytest.mark.slow
@pytest.mark.parametrize("store", STORES)
def test_what_waits_is_posted_after_a_restart_though_nobody_opens_the_table(discord, start_server, store):
    server = start_server("--store", store, "--idle-seconds", "0.1", *discord.flags)
    table = create_table(server.url)
    with table.connect() as gm:
        start(gm)
        channel = discord.channel().connect(table)
        mark(gm, 1)
        marks(channel, until=1)
        channel.outage = Reply(503)
        mark(gm, 2, 3)
        told(gm, table, "waiting")
    server.stop()
    channel.outage = None
    server.start()
    assert marks(channel, until=3) == [1, 2, 3] and status(table)["gaps"] is None


def test_the_url_is_in_no_answer_log_or_copy_and_a_copy_posts_nothing(discord, start_server, tmp_path):
    server = start_server("--store", "sqlite", *discord.flags)
    table, file = create_table(server.url), tmp_path / "club.zip"
    channel = discord.channel().connect(table)
    channel.replies.append(Reply(500, {"message": channel.url}))
    seen = [
        call(table, "POST", "discord/test").text,
        call(table, "PUT", "discord", json={"url": channel.url}).text,
    ]
    with table.connect() as gm:
        start(gm)
        mark(gm, 1)
        marks(channel, until=1)
    fork = table_from(server.url, call(table, "POST", "fork", json={"at": gm.seq}))
    assert ionwake("backup", file, "--store", "sqlite", "--data-dir", server.data_dir).returncode == 0
    with zipfile.ZipFile(file) as backup:
        seen += [backup.read(name).decode() for name in backup.namelist()]
    seen += [gm.messages, everything(table, table.token), status(table), server.log()]
    seen += [request("GET", f"{server.url}/metrics").text]
    assert channel.token not in json.dumps(seen) and channel.id not in json.dumps(seen)
    assert "Discord is having trouble" in server.log()

    assert ionwake("restore", file, "--store", "sqlite", "--data-dir", tmp_path / "copy").returncode == 0
    restored = on(start_server("--store", "sqlite", *discord.flags, data_dir=tmp_path / "copy"), table)
    assert (status(fork)["state"], status(restored)["state"]) == ("off", "restored")
    for number, each in enumerate((fork, restored, table), 2):
        with each.connect() as gm:
            mark(gm, number)
    assert marks(channel, until=4) == [1, 4]
