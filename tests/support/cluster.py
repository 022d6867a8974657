"""A real Redis Cluster of three masters, each with a replica."""

import subprocess
from contextlib import ExitStack, suppress

import redis

from ionwake_server.host.redis.program import find_redis
from tests.support.processes import RedisServer, free_port
from tests.support.waiting import wait_for

OPTIONS = ("--cluster-enabled", "yes", "--cluster-node-timeout", 3000, "--repl-diskless-sync-delay", 0)
# As the manual advises: no write without a replica, and each replica stays with its master.
STRICT = ("--min-replicas-to-write", 1, "--cluster-allow-replica-migration", "no")


class Cluster:
    def __init__(self, folder):
        self.nodes = [
            RedisServer(folder / f"node{n}", *OPTIONS, *STRICT, "--cluster-port", free_port())
            for n in range(6)
        ]
        self.flags = ("--redis-url", self.nodes[0].url, "--redis-cluster")

    def __enter__(self):
        with ExitStack() as stack:
            for node in self.nodes:
                stack.enter_context(node)
            addresses = [f"127.0.0.1:{node.port}" for node in self.nodes]
            self.manage("create", *addresses, "--cluster-replicas", 1)
            self.settle()
            self._running = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._running.close()

    def manage(self, *arguments):
        command = [find_redis().with_name("redis-cli"), "--cluster", *map(str, arguments), "--cluster-yes"]
        result = subprocess.run(command, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout[-2000:] + result.stderr

    def pairs(self):
        """Each master with its replica."""
        by_port = {node.port: node for node in self.nodes}
        infos = [(node, node.call("INFO")) for node in self.nodes]
        return [
            (by_port[info["master_port"]], node)
            for node, info in infos
            if info.get("master_link_status") == "up"
        ]

    def settle(self):
        """Waits until every node has the same map, and every master a replica that is in step."""

        def settled():
            with suppress(redis.RedisError):
                maps = {str(sorted(node.call("CLUSTER", "SLOTS"))) for node in self.nodes}
                healthy = all("cluster_state:ok" in node.call("CLUSTER", "INFO") for node in self.nodes)
                files = [node.call("INFO", "persistence") for node in self.nodes]
                healthy &= not any(f["aof_rewrite_in_progress"] or f["aof_rewrite_scheduled"] for f in files)
                return healthy and len(maps) == 1 and len({master for master, _ in self.pairs()}) == 3

        wait_for(settled, "the cluster to settle")
