"""Connecting to a Redis from the command line, and what a host should hear about it before play."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import redis
from redis.exceptions import NoPermissionError, RedisClusterException

from ionwake_server.host.failure import Failure
from ionwake_server.host.redis import rights
from ionwake_server.host.redis.program import OLDEST_VERSION
from ionwake_server.store.redis.url import BadUrl, RedisUrl
from ionwake_server.store.tables import TIMEOUT_SECONDS

Client = redis.Redis | redis.RedisCluster


@contextmanager
def connected(url: str, cluster: bool) -> Iterator[Client]:
    """Yields a client, and turns Redis's errors into a `Failure` that leaves the password out."""
    try:
        checked = RedisUrl(url, cluster=cluster)
    except BadUrl as error:
        raise Failure(f"--redis-url {error}") from None
    where = f"Redis at {checked.name()}"
    try:
        with redis.Redis.from_url(checked.usable, protocol=2) as first:
            _require_usable(where, first.info(), cluster)
            asyncio.run(_ping_as_the_server(checked))
            if not cluster:
                yield first
                return
        with redis.RedisCluster.from_url(checked.usable, protocol=2) as nodes:
            yield nodes
    except redis.AuthenticationError as error:
        raise Failure(f"{where} refused the user name or password in --redis-url.") from error
    except NoPermissionError as error:
        raise Failure(f"{where} answered: {error}. {rights.ADVICE}") from error
    except (redis.ConnectionError, redis.TimeoutError, RedisClusterException) as error:
        raise Failure(f"Cannot reach {where}: {error}") from error
    except redis.RedisError as error:
        raise Failure(f"{where} answered: {error}") from error


async def _ping_as_the_server(url: RedisUrl) -> None:
    """The server has an asyncio client, which could fail where the blocking one does not."""
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS), url.client() as client:
            await client.ping()
    except TimeoutError:
        raise redis.TimeoutError("no answer") from None


def _require_usable(where: str, info: dict[str, Any], cluster: bool) -> None:
    version = str(info["redis_version"])
    if int(version.partition(".")[0]) < OLDEST_VERSION[0]:
        raise Failure(f"{where} is version {version}, and Ionwake needs {OLDEST_VERSION[0]} or later.")
    if info.get("cluster_enabled") and not cluster:
        raise Failure(f"{where} is part of a cluster. Add --redis-cluster.")
    if cluster and not info.get("cluster_enabled"):
        raise Failure(f"{where} is not part of a cluster. Leave out --redis-cluster.")


def url_warnings(url: str, cluster: bool) -> list[str]:
    names = ", ".join(RedisUrl(url, cluster=cluster).ignored)
    return [f"Ionwake sets these itself, so they have no effect in --redis-url: {names}."] if names else []


def durability_warnings(client: Client) -> list[str]:
    return sorted({warning for node in _nodes(client) for warning in _warnings_for(node)})


def require_rights(client: Client) -> list[str]:
    """Fails if the user could not play. Returns a warning if it lacks only the rest."""
    lacking = rights.lacking(_nodes(client), cluster=isinstance(client, redis.RedisCluster))
    denied = ", ".join(lacking.for_play + lacking.for_the_rest)
    problem = f"The user in --redis-url may not use {denied} on Ionwake's keys and channels"
    if lacking.for_play:
        raise Failure(f"{problem}. {rights.ADVICE}")
    at_risk = "pictures, polls, Discord, backups, deleting a table or waiting for a replica"
    return [f"{problem}, so some of these will fail: {at_risk}. {rights.ADVICE}"] if denied else []


def _nodes(client: Client) -> list[redis.Redis]:
    if isinstance(client, redis.Redis):
        return [client]
    return list(map(client.get_redis_connection, client.get_nodes()))  # type: ignore[no-untyped-call]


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
