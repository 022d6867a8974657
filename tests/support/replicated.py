"""A real Redis master and its replica, and the one address that leads to whichever is master."""

from contextlib import ExitStack, suppress

import redis

from tests.support.processes import RedisServer
from tests.support.proxy import Proxy
from tests.support.waiting import wait_for


class Replicated:
    def __init__(self, folder, *options):
        self.master, self.replica = (
            RedisServer(folder / f"node{n}", "--repl-diskless-sync-delay", 0, *options) for n in range(2)
        )
        self.address = Proxy(self.master.port)
        self.flags = ("--redis-url", f"redis://127.0.0.1:{self.address.port}")

    def __enter__(self):
        with ExitStack() as stack:
            for part in self.master, self.replica, self.address:
                stack.enter_context(part)
            self.follow()
            self._running = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._running.close()

    def promote(self):
        """The old master is not told, and the address still leads to it."""
        self.replica.call("REPLICAOF", "NO", "ONE")
        self.master, self.replica = self.replica, self.master

    def move_address(self):
        """As when a DNS name changes: links that are open stay where they are."""
        self.address.target_port = self.master.port

    def follow(self):
        """Makes the replica follow the master, and waits until it is in step."""
        self.replica.call("REPLICAOF", "127.0.0.1", self.master.port)
        self.await_replica()

    def await_replica(self):
        def in_step():
            with suppress(redis.RedisError):
                follower = self.master.call("INFO", "replication").get("slave0", {})
                linked = self.replica.call("INFO", "replication")["master_link_status"] == "up"
                return linked and follower.get("state") == "online" and follower["lag"] <= 1

        wait_for(in_step, "the replica to be in step")
