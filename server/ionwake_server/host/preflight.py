"""Connecting to a Redis from the command line, and what a host should hear about it before play."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

import redis
from redis.exceptions import RedisClusterException

from ionwake_server.host.failure import Failure
from ionwake_server.host.redis_program import OLDEST_VERSION

Client = redis.Redis | redis.RedisCluster


@contextmanager
def connected(url: str, cluster: bool) -> Iterator[Client]:
    """Yields a client, and turns Redis's errors into a `Failure` that leaves the password out."""
    try:
        first = redis.Redis.from_url(url, socket_connect_timeout=5)
        # The options after "?" are not looked at until a connection is made.
        first.connection_pool.make_connection()
    except (ValueError, TypeError, redis.RedisError):
        raise Failure(
            "--redis-url must look like redis://HOST:PORT, rediss://… or unix:///PATH, with any "
            "password percent-encoded, and after a ? only options that redis-py knows."
        ) from None
    parts = urlsplit(url)
    where = f"Redis at {parts.netloc.rpartition('@')[2] or parts.path}"
    try:
        with first:
            _require_usable(where, first.info(), cluster)
            if not cluster:
                yield first
                return
        with redis.RedisCluster.from_url(url, socket_connect_timeout=5) as nodes:
            yield nodes
    except redis.AuthenticationError as error:
        raise Failure(f"{where} refused the user name or password in --redis-url.") from error
    except (redis.ConnectionError, redis.TimeoutError, RedisClusterException) as error:
        raise Failure(f"Cannot reach {where}: {error}") from error
    except redis.RedisError as error:
        raise Failure(f"{where} answered: {error}") from error


def _require_usable(where: str, info: dict[str, Any], cluster: bool) -> None:
    version = str(info["redis_version"])
    if int(version.partition(".")[0]) < OLDEST_VERSION[0]:
        raise Failure(f"{where} is version {version}, and Ionwake needs {OLDEST_VERSION[0]} or later.")
    if info.get("cluster_enabled") and not cluster:
        raise Failure(f"{where} is part of a cluster. Add --redis-cluster.")
    if cluster and not info.get("cluster_enabled"):
        raise Failure(f"{where} is not part of a cluster. Leave out --redis-cluster.")


def durability_warnings(client: Client) -> list[str]:
    if isinstance(client, redis.Redis):
        return sorted(_warnings_for(client))
    nodes = map(client.get_redis_connection, client.get_nodes())  # type: ignore[no-untyped-call]
    return sorted({warning for node in nodes for warning in _warnings_for(node)})


def _warnings_for(node: redis.Redis) -> Iterator[str]:
    try:
        config = node.config_get("maxmemory-policy", "appendonly", "appendfsync")
    except redis.ResponseError:
        yield "Redis hides its settings. Check that it never evicts, and that it persists every write."
        return
    except (redis.ConnectionError, redis.TimeoutError):
        yield "A node of the cluster does not answer, so its settings were not checked."
        return
    if (policy := config.get("maxmemory-policy")) != "noeviction":
        yield f"Redis may evict tables when memory is short ({policy}). Set maxmemory-policy to noeviction."
    if config.get("appendonly") != "yes":
        yield "Redis does not persist each write, so a restart loses play. Set appendonly to yes."
    elif config.get("appendfsync") != "always":
        yield "Redis may lose the last rolls in a power cut. Set appendfsync to always."
