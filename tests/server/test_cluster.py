import json
import signal

import pytest
from redis.crc import key_slot

from tests.server.tables import chase, import_file, next_of, on, play, rename, table_from
from tests.support.client import create_table, join
from tests.support.cluster import Cluster
from tests.support.pictures import fetched, upload
from tests.support.processes import Server
from tests.support.waiting import wait_for


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")) as running:
        yield running


@pytest.fixture(scope="module")
def servers(tmp_path_factory, cluster):
    flags = (*cluster.flags, "--no-rate-limit")
    with (
        Server(tmp_path_factory.mktemp("one"), *flags) as one,
        Server(tmp_path_factory.mktemp("two"), *flags) as two,
    ):
        yield one, two


@pytest.fixture
def seats(servers, cluster):
    """A table, with its GM on one server and a spectator on the other."""
    cluster.settle()
    table = create_table(servers[0].url)
    with table.connect() as gm, on(servers[1], table).connect(table.watch_key) as spectator:
        yield table, gm, spectator


def holders(cluster, table):
    """The master and the replica that hold a table."""
    slot = key_slot(table.table.encode())
    return next(pair for pair in cluster.pairs() if pair[0].call("CLUSTER", "COUNTKEYSINSLOT", slot))


def resend(client, name):
    return wait_for(lambda: client.send(rename(name), id=name).get("seq"), "the command to be accepted")


def test_tables_on_every_master_are_played_and_imported(servers, cluster):
    masters = set()
    while len(masters) < 3:
        table = create_table(servers[0].url)
        with table.connect() as gm, on(servers[1], table).connect(join(table, "Sam")["token"]) as phone:
            backdrop = upload(table, "teal")
            play(gm, chase(story={"backdrop": backdrop}))
            assert fetched(on(servers[1], table), backdrop, table.watch_key)
            assert phone.reach(gm.seq)["encounter"] == gm.view["encounter"]
        masters.add(holders(cluster, table)[0])
    copy = table_from(servers[1].url, import_file(servers[1].url, table.get("export").content))
    assert copy.get("view").json()["view"] == gm.view
    assert fetched(copy, backdrop) == fetched(table, backdrop)


def test_nothing_is_acknowledged_or_shown_until_a_replica_has_it(cluster, seats):
    table, gm, spectator = seats
    _, replica = holders(cluster, table)
    replica.process.send_signal(signal.SIGSTOP)
    try:
        assert gm.send(rename("Held"), id="Held")["code"] == "unavailable"
        next_of(spectator, "status", available=False)
        assert gm.seq == spectator.seq == 1
    finally:
        replica.process.send_signal(signal.SIGCONT)
    assert resend(gm, "Held") == 2
    assert spectator.reach(2)["name"] == "Held"


def test_play_goes_on_while_a_tables_slot_moves(cluster, seats):
    table, gm, spectator = seats
    source, _ = holders(cluster, table)
    target = next(master for master, _ in cluster.pairs() if master is not source)
    slot, target_id = key_slot(table.table.encode()), target.call("CLUSTER", "MYID")
    target.call("CLUSTER", "SETSLOT", slot, "IMPORTING", source.call("CLUSTER", "MYID"))
    source.call("CLUSTER", "SETSLOT", slot, "MIGRATING", target_id)
    assert resend(gm, "Before") == 2
    keys = source.call("CLUSTER", "GETKEYSINSLOT", slot, 100)
    source.call("MIGRATE", "127.0.0.1", target.port, "", 0, 5000, "KEYS", *keys)
    assert resend(gm, "Midway") == 3
    for node in (target, source):
        node.call("CLUSTER", "SETSLOT", slot, "NODE", target_id)
    assert spectator.reach(3)["name"] == "Midway"
    assert resend(gm, "After") == 4
    assert spectator.reach(4)["name"] == "After"


def test_a_failover_loses_nothing_that_was_acknowledged(cluster, seats):
    table, gm, spectator = seats
    master, replica = holders(cluster, table)
    for number in range(50):
        gm.socket.send(
            json.dumps({"type": "command", "id": f"No. {number}", "command": rename(f"No. {number}")})
        )
    next_of(gm, "accepted", seq=10)
    master.kill()
    wait_for(lambda: replica.call("INFO")["role"] == "master", "the replica to take over")
    master.start()
    gm.socket.send('{"type": "ping"}')
    next_of(gm, "pong")
    acknowledged = {m["id"]: m["seq"] for m in gm.messages if m["type"] == "accepted"}
    seqs = {f"No. {number}": resend(gm, f"No. {number}") for number in range(50)}
    assert acknowledged.items() <= seqs.items()
    assert sorted(seqs.values()) == list(range(2, 52))
    assert spectator.reach(51) == table.get("view", table.watch_key).json()["view"]
