"""A master and its replica behind one address."""

import pytest

from ionwake_server.store.redis.keys import log_key
from tests.server.tables import next_of, on, refusal, rename
from tests.support.client import create_table
from tests.support.replicated import Replicated
from tests.support.waiting import wait_for

pytestmark = [pytest.mark.posix, pytest.mark.slow]

# Redis never gives the replica up by itself, however slowly a test runs.
PATIENT = ("--repl-timeout", 3600)
INSISTING = ("--min-replicas-to-write", 1, "--min-replicas-max-lag", 3600)


@pytest.fixture
def start(tmp_path, cleanup, start_server):
    """A table, with its GM on one server and a spectator on another."""

    def started(*options):
        pair = cleanup.enter_context(Replicated(tmp_path, *PATIENT, *options))
        one, other = (start_server(*pair.flags, "--no-rate-limit") for _ in range(2))
        table = create_table(one.url)
        gm = cleanup.enter_context(table.connect())
        return pair, one, table, gm, cleanup.enter_context(on(other, table).connect(table.watch_key))

    return started


def resend(client, name):
    return wait_for(lambda: client.send(rename(name), id=name).get("seq"), "the command to be accepted")


def subscribers(node, table):
    return node.call("PUBSUB", "NUMSUB", log_key(table.table))[1]


def test_after_a_failover_everyone_is_told_and_then_follows_the_address(start):
    pair, server, table, gm, spectator = start()
    assert resend(gm, "Before") == 2
    pair.promote()
    pair.follow()
    next_of(spectator, "status", available=False)
    assert gm.send(rename("After"), id="After")["code"] == "unavailable"
    assert server.health() == 503
    assert "is away: it is a replica" in server.log()

    pair.move_address()
    next_of(spectator, "status", available=True)
    assert resend(gm, "After") == 3
    assert spectator.reach(3)["name"] == "After"
    assert server.health() == 200
    wait_for(lambda: subscribers(pair.master, table) == 2, "both servers to subscribe at the new master")


def test_an_old_master_that_refuses_writes_is_left_even_if_it_is_never_demoted(start):
    pair, server, table, gm, spectator = start(*INSISTING)
    pair.promote()
    pair.master.call("CONFIG", "SET", "min-replicas-to-write", 0)
    pair.move_address()
    assert resend(gm, "After") == 2
    assert spectator.reach(2)["name"] == "After"
    assert pair.master.call("XLEN", log_key(table.table)) == 2
    wait_for(lambda: subscribers(pair.master, table) == 2, "both servers to subscribe at the new master")
    assert server.health() == 200


def test_play_pauses_for_a_frozen_replica_then_goes_on_and_waits_for_it_again_once_it_is_back(start):
    pair, server, _, gm, spectator = start()
    for seq in 2, 3:
        with pair.replica.frozen():
            assert gm.send(rename(f"No. {seq}"), id=f"No. {seq}")["code"] == "unavailable"
            assert server.health() == 503
            next_of(spectator, "status", available=False)
            assert resend(gm, f"No. {seq}") == seq
            assert spectator.reach(seq)["name"] == f"No. {seq}"
            assert server.health() == 200
        assert server.log().count("Play goes on without the replica") == seq - 1
        wait_for(lambda seq=seq: server.log().count("has caught up") == seq - 1, "the replica to catch up")


def test_where_redis_insists_on_a_replica_nothing_counts_that_only_the_master_has(start):
    pair, server, table, gm, spectator = start(*INSISTING)
    with pair.replica.frozen():
        assert gm.send(rename("Held"), id="Held")["code"] == "unavailable"
        assert pair.master.call("XLEN", log_key(table.table)) == 2
        next_of(spectator, "status", available=False)
        pair.master.call("CLIENT", "KILL", "TYPE", "replica")
        wait_for(lambda: "it has no replica" in server.log(), "the server to see that the replica is gone")
        assert gm.send(rename("Held"), id="Held")["code"] == "unavailable"
        assert refusal(table.get("view")) == (503, "unavailable")
        assert (server.health(), gm.seq, spectator.seq) == (503, 1, 1)
    assert resend(gm, "Held") == 2
    assert spectator.reach(2)["name"] == "Held"
