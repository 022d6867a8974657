"""One server on SQLite, or two on one Redis, a replicated one or a cluster, and what can go wrong with each.

A fault is a method that does its harm, lets it last a while, and repairs only what a host would have to.
"""

import signal
import socket
import sys
import time
from contextlib import ExitStack, closing, contextmanager, suppress

import psutil
import redis

from ionwake_server.host.data_directory import SQLITE_FILE
from ionwake_server.host.redis.rights import EVERY_RIGHT
from ionwake_server.store.redis.batched_connection import LOOK_EVERY
from ionwake_server.store.redis.keys import log_key
from ionwake_server.store.sqlite.database import connect
from ionwake_server.store.tables import TIMEOUT_SECONDS
from tests.support.cluster import Cluster
from tests.support.processes import FORKED, IONWAKE, RedisServer, Server, alive, ionwake
from tests.support.proxy import Proxy
from tests.support.replicated import Replicated
from tests.support.waiting import PATIENCE, wait_for

REDIS_GIVES_UP_SECONDS = 60
"""On a silent replica: its `repl-timeout`."""
PROGRAM = FORKED if sys.platform == "linux" else IONWAKE

# Python ignores SIGXFSZ, and so does what it becomes: a write past the limit fails as on a full disk.
WITH_FILE_LIMIT = (
    "import os, resource, sys; resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv[1]),) * 2);"
    "os.execv(sys.argv[2], sys.argv[2:])"
)


class Rig:
    def __init__(self, folder, stack, random, flags_of_servers):
        self.random = random
        self.tables = []
        self.club = None
        """Those who play at the tables."""
        self.servers = [
            stack.enter_context(Server(folder / f"server{n}", "--no-rate-limit", *flags, program=PROGRAM))
            for n, flags in enumerate(flags_of_servers)
        ]
        self.doors = [stack.enter_context(Proxy(server.port)) for server in self.servers]

    def faults(self):
        return [
            self.kill_server,
            self.stop_server,
            self.drop_clients,
            self.delay_clients,
            self.black_hole_clients,
            self.exhaust_files,
        ]

    def kill_server(self):
        self._bounce(self.random.choice(self.servers), signal.SIGKILL)

    def stop_server(self):
        assert self._bounce(self.random.choice(self.servers), signal.SIGTERM) == 0

    def drop_clients(self):
        self._drop(self.doors)

    def delay_clients(self):
        self._delay(self.doors)

    def black_hole_clients(self):
        self._black_hole(self.doors)

    def exhaust_files(self):
        """A crowd takes every file that the server may open, and then its clients must connect again."""
        server, door = self.servers[0], self.doors[0]
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_NOFILE)
        most = process.num_fds() + 5
        process.rlimit(psutil.RLIMIT_NOFILE, (most, usual[1]))
        with ExitStack() as crowd:

            def join_crowd():
                crowd.enter_context(socket.create_connection(("127.0.0.1", server.port)))

            door.drop()
            for _ in range(most):
                join_crowd()
            wait_for(lambda: join_crowd() or "Too many open files" in server.log(), "a line in the log")
            self._last()
        process.rlimit(psutil.RLIMIT_NOFILE, usual)

    def _await_alarm(self):
        """Every server must own up, and tell the screens."""
        wait_for(lambda: all(server.health() == 503 for server in self.servers), "a 503")
        self.club.await_warning()
        self._last()

    def _last(self):
        time.sleep(self.random.uniform(0.1, 1.5))

    def _bounce(self, process, how):
        workers = process.children()
        status = process.stop(how)
        wait_for(lambda: not any(map(alive, workers)), "the port to be free")
        self._last()
        process.start()
        return status

    def _drop(self, proxies):
        for _ in range(3):
            self.random.choice(proxies).drop()
            time.sleep(0.3)

    def _delay(self, proxies):
        proxy = self.random.choice(proxies)
        proxy.delay(self.random.choice([0.05, 0.5, 3]))
        self._last()
        proxy.heal()

    def _black_hole(self, proxies):
        """Swallowing only the answers is the worst case: the write happens, and nobody hears of it."""
        proxy = self.random.choice(proxies)
        proxy.black_hole(requests=self.random.random() < 0.5)
        self._last()
        proxy.heal()


class OnSqlite(Rig):
    def __init__(self, folder, stack, random):
        super().__init__(folder, stack, random, [("--store", "sqlite")])
        [self.server] = self.servers
        self.flags = ("--store", "sqlite", "--data-dir", self.server.data_dir)

    def faults(self):
        return [*super().faults(), self.freeze_server, self.lock_file, self.fill_disk, self.back_up]

    def freeze_server(self):
        """As a laptop whose lid is shut, for longer than the store's timeout."""
        with self.server.frozen():
            time.sleep(TIMEOUT_SECONDS + 1)

    def lock_file(self):
        with closing(connect(self.server.data_dir / SQLITE_FILE, PATIENCE)) as db:
            db.execute("BEGIN IMMEDIATE")
            self._await_alarm()

    def fill_disk(self):
        """Writes stop partway through a page. Half the time, the server is then killed too."""
        process = psutil.Process(self.server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        log = self.server.data_dir / f"{SQLITE_FILE}-wal"
        room = min(log.stat().st_size, 1_000_000) + self.random.randrange(5_000, 50_000)
        process.rlimit(psutil.RLIMIT_FSIZE, (room, usual[1]))
        self._await_alarm()
        if self.random.random() < 0.5:
            self.kill_server()
        else:
            process.rlimit(psutil.RLIMIT_FSIZE, usual)

    def back_up(self):
        """From another process, which then restores the tables to a new directory."""
        file, copy = (self.server.folder / f"{self.random.random()}{end}" for end in (".zip", ""))
        for command in ("backup", file, *self.flags), ("restore", file, *self.flags[:-1], copy):
            result = ionwake(*command, program=PROGRAM)
            assert result.returncode == 0, result.stderr


class OnRedis(Rig):
    def faults(self):
        return [*super().faults(), self.fill_memory]

    def fill_memory(self):
        node = self.busy_master()
        node.call("CONFIG", "SET", "maxmemory", 1)
        self._await_alarm()
        node.call("CONFIG", "SET", "maxmemory", 0)


class OneRedis(OnRedis):
    def __init__(self, folder, stack, random):
        self.redis = stack.enter_context(RedisServer(folder / "redis"))
        self.links = [stack.enter_context(Proxy(self.redis.port)) for _ in range(2)]
        super().__init__(
            folder, stack, random, [("--redis-url", f"redis://127.0.0.1:{x.port}") for x in self.links]
        )

    def busy_master(self):
        return self.redis

    def faults(self):
        return [
            *super().faults(),
            self.kill_redis,
            self.stop_redis,
            self.kill_everything,
            self.drop_redis_links,
            self.delay_redis_links,
            self.black_hole_redis_links,
            self.fill_disk,
        ]

    def kill_redis(self):
        self._bounce(self.redis, signal.SIGKILL)

    def stop_redis(self):
        self._bounce(self.redis, signal.SIGTERM)

    def kill_everything(self):
        for process in self.redis, *self.servers:
            process.kill()
        for process in self.redis, *self.servers:
            process.start()

    def drop_redis_links(self):
        self._drop(self.links)

    def delay_redis_links(self):
        self._delay(self.links)

    def black_hole_redis_links(self):
        self._black_hole(self.links)

    def fill_disk(self):
        """With `appendfsync always`, Redis exits at the write that does not fit."""
        self.redis.stop()
        newest = max(
            self.redis.folder.glob("appendonlydir/*.incr.aof"), key=lambda file: file.stat().st_mtime
        )
        room = newest.stat().st_size + self.random.randrange(5_000, 50_000)
        exits = self.redis.log().count("Can't recover from AOF write error")
        self.redis.launch([sys.executable, "-c", WITH_FILE_LIMIT, str(room), *self.redis.command])
        wait_for(lambda: self.redis.process.poll() is not None, "the disk to fill")
        assert self.redis.log().count("Can't recover from AOF write error") > exits, self.redis.log()[-2000:]
        self.redis.start()


class BehindOneAddress(OnRedis):
    """As a managed Redis is: a replica, a user with the manual's rights, and an address that moves."""

    def __init__(self, folder, stack, random):
        user = ("--user", "ionwake", "on", ">PASSWORD", *EVERY_RIGHT.split())
        self.pair = stack.enter_context(Replicated(folder, "--min-replicas-to-write", 1, *user))
        flags = ("--redis-url", f"redis://ionwake:PASSWORD@127.0.0.1:{self.pair.address.port}")
        super().__init__(folder, stack, random, [flags, (*flags, "--workers", 2)])

    def busy_master(self):
        return self.pair.master

    def faults(self):
        return [
            *super().faults(),
            self.kill_worker,
            self.demote_master,
            self.kill_master,
            self.abandon_master,
            self.freeze_replica,
            self.play_on_without_replica,
            self.forbid_publishing,
            self.forbid_writing,
        ]

    def kill_worker(self):
        server, line = self.servers[1], "another has taken its place"
        replaced = server.log().count(line)
        self.random.choice(server.workers()).kill()
        wait_for(lambda: server.log().count(line) > replaced, "a new worker")

    def demote_master(self):
        """The address moves only afterwards, and cuts no link."""
        pair = self.pair
        pair.master.call("FAILOVER")
        _await_promotion(pair.replica)
        pair.master, pair.replica = pair.replica, pair.master
        self._await_alarm()
        pair.move_address()
        pair.await_replica()

    def kill_master(self):
        self.pair.master.kill()
        self.pair.promote()
        self.pair.move_address()
        self.pair.replica.start()
        self.pair.follow()

    def abandon_master(self):
        """For a while there are two masters, and the old one has entries that the new one never gets."""
        self.pair.promote()
        self._await_alarm()
        self.pair.move_address()
        self.pair.follow()

    def freeze_replica(self):
        with self.pair.replica.frozen():
            self._await_alarm()
        self.pair.await_replica()

    def play_on_without_replica(self):
        with self.pair.replica.frozen():
            self.pair.master.call("CONFIG", "SET", "min-replicas-to-write", 0)
            for _ in range(2):  # The first may count answers that were on their way.
                self.club.await_play("a replica was frozen", patience=REDIS_GIVES_UP_SECONDS / 2)
        self.pair.master.call("CONFIG", "SET", "min-replicas-to-write", 1)
        self.pair.await_replica()
        # A failover is safe again only once every process has seen the setting.
        time.sleep(2 * LOOK_EVERY)

    def forbid_publishing(self):
        with self._rights(self.random.choice(["resetchannels", "-publish"])):
            self._last()
            self.club.await_play("the right to publish was withdrawn")

    def forbid_writing(self):
        with self._rights("-xadd"):
            self._await_alarm()

    @contextmanager
    def _rights(self, change):
        self.pair.master.call("ACL", "SETUSER", "ionwake", change)
        yield
        self.pair.master.call("ACL", "SETUSER", "ionwake", *EVERY_RIGHT.split())


class OnCluster(OnRedis):
    def __init__(self, folder, stack, random):
        self.cluster = stack.enter_context(Cluster(folder))
        super().__init__(folder, stack, random, [self.cluster.flags] * 2)

    def faults(self):
        return [
            *super().faults(),
            self.kill_master,
            self.stop_master,
            self.freeze_master,
            self.freeze_replica,
            self.kill_replica,
            self.fail_over,
            self.move_slot,
        ]

    def busy_master(self):
        return self._busy_pair()[0]

    def kill_master(self):
        self._lose_master(signal.SIGKILL)

    def stop_master(self):
        self._lose_master(signal.SIGTERM)

    def freeze_master(self):
        """It wakes up believing that it is still the master, with commands waiting on its sockets."""
        master, replica = self._busy_pair()
        with master.frozen():
            _await_promotion(replica)
        self.cluster.settle()

    def freeze_replica(self):
        with self._busy_pair()[1].frozen():
            self._await_alarm()
        self.cluster.settle()

    def kill_replica(self):
        self._bounce(self._busy_pair()[1], signal.SIGKILL)
        self.cluster.settle()

    def fail_over(self):
        replica = self._busy_pair()[1]
        replica.call("CLUSTER", "FAILOVER")
        _await_promotion(replica)
        self.cluster.settle()

    def move_slot(self):
        """One key at a time, so that for a while a table is split between two masters."""
        slot = self._busy_slot()
        source = self._pair_of(slot)[0]
        masters = [master for master, _ in self.cluster.pairs()]
        target = self.random.choice([master for master in masters if master is not source])
        source_id, target_id = (node.call("CLUSTER", "MYID") for node in (source, target))
        target.call("CLUSTER", "SETSLOT", slot, "IMPORTING", source_id)
        source.call("CLUSTER", "SETSLOT", slot, "MIGRATING", target_id)
        while keys := source.call("CLUSTER", "GETKEYSINSLOT", slot, 1):
            source.call("MIGRATE", "127.0.0.1", target.port, keys[0], 0, 30_000)
            self._last()
        for node in target, source:
            node.call("CLUSTER", "SETSLOT", slot, "NODE", target_id)
        self.cluster.settle()

    def _lose_master(self, how):
        master, replica = self._busy_pair()
        master.stop(how)
        _await_promotion(replica)
        master.start()
        self.cluster.settle()

    def _busy_slot(self):
        return self.cluster.nodes[0].call(
            "CLUSTER", "KEYSLOT", log_key(self.random.choice(self.tables).table)
        )

    def _busy_pair(self):
        return self._pair_of(self._busy_slot())

    def _pair_of(self, slot):
        self.cluster.settle()
        ranges = self.cluster.nodes[0].call("CLUSTER", "SLOTS")
        port = next(master[1] for first, last, master, *_ in ranges if first <= slot <= last)
        return next(pair for pair in self.cluster.pairs() if pair[0].port == port)


def _await_promotion(replica):
    def promoted():
        with suppress(redis.RedisError):
            return replica.call("INFO", "replication")["role"] == "master"

    wait_for(promoted, "the replica to take over")


RIGS = {"cluster": OnCluster, "replicated": BehindOneAddress, "redis": OneRedis, "sqlite": OnSqlite}
