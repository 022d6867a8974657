"""A Redis URL's options: those that are passed to redis-py, those that are dropped, and those refused."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from redis.asyncio import ConnectionPool, Redis, SSLConnection
from redis.asyncio.connection import parse_url
from redis.exceptions import RedisError

SHAPE = "must look like redis://HOST:PORT/DB, rediss://… or unix:///PATH, with any password percent-encoded."

IGNORED = {
    # The store reads bytes, in one shape.
    *("decode_responses", "encoding", "encoding_errors", "legacy_responses", "protocol"),
    # It sends nothing twice.
    *("retry_on_error", "retry_on_timeout"),
    # It holds a few connections to each Redis, and checks them itself.
    *("health_check_interval", "max_connections", "timeout"),
}
COMMON = {
    *("client_name", "db", "lib_name", "lib_version", "password", "username"),
    *("socket_connect_timeout", "socket_read_size", "socket_timeout"),
}
TCP = {"host", "port", "socket_keepalive"}
CLIENT_CERTIFICATE = {"ssl_certfile", "ssl_keyfile", "ssl_password"}
TLS = CLIENT_CERTIFICATE | {
    *("ssl_ca_certs", "ssl_ca_data", "ssl_ca_path", "ssl_cert_reqs", "ssl_check_hostname", "ssl_ciphers"),
    *("ssl_exclude_verify_flags", "ssl_include_verify_flags", "ssl_min_version"),
}
PASSED_ON = {"redis": COMMON | TCP, "rediss": COMMON | TCP | TLS, "unix": COMMON | {"path"}}


class Values(NamedTuple):
    """For an option of which redis-py reads more values than it can use."""

    allowed: Callable[[str], object]
    wording: str


BOOLEAN = Values(re.compile(r"(?i)[01tfyn]|true|false|yes|no").fullmatch, "true or false")
SECONDS = Values(lambda text: 0 < float(text) <= 1e6, "a number of seconds, above 0 and up to a million")
VALUES = {
    "client_name": Values(re.compile(r"[!-~]+").fullmatch, "ASCII with no spaces"),
    "db": Values(lambda text: int(text) >= 0, "a whole number, 0 or more"),
    "port": Values(lambda text: 0 < int(text) < 1 << 16, "from 1 to 65535"),
    "protocol": Values(lambda text: int(text) in (2, 3), "2 or 3"),
    "socket_connect_timeout": SECONDS,
    "socket_keepalive": BOOLEAN,
    "socket_read_size": Values(lambda text: 0 < int(text) <= 1 << 30, "a number of bytes, from 1 to 2^30"),
    "socket_timeout": SECONDS,
    "ssl_check_hostname": BOOLEAN,
}


class BadUrl(ValueError):
    """Its text follows the URL's name in a sentence, and holds no password."""


class RedisUrl:
    """Raises `BadUrl` for a URL that no connection could be made with."""

    def __init__(self, url: str, *, cluster: bool) -> None:
        address = url.partition("#")[0].partition("?")[0]
        try:
            parse_url(address)
        except ValueError:
            raise BadUrl(SHAPE) from None
        parts = urlsplit(url)
        if parts.scheme != "unix" and not re.fullmatch(r"[/0-9]*", parts.path):
            raise BadUrl(SHAPE)  # redis-py would take database 0.
        options = parse_qsl(parts.query, keep_blank_values=True)
        for name, value in options:
            if name not in PASSED_ON[parts.scheme] | IGNORED:
                # Before an "@", the name may be the rest of a password that holds a "?".
                raise BadUrl(SHAPE if "@" in parts.query else _why_not(name))
            if value:
                _check_value(name, value)

        self.ignored = sorted(IGNORED.intersection(dict(options)))
        self.usable = f"{address}?{urlencode([option for option in options if option[0] not in IGNORED])}"
        """For redis-py's `from_url`."""
        self._options: dict[str, Any] = dict(parse_url(self.usable))
        self.address: tuple[str, int] = (
            self._options.get("host", "localhost"),
            int(self._options.get("port", 6379)),
        )
        if parts.scheme == "unix" and "path" not in self._options:
            raise BadUrl(SHAPE)
        if cluster and parts.scheme == "unix":
            raise BadUrl("cannot reach a cluster through unix://. Give a node's host and port.")
        if cluster and self._options.get("db"):
            raise BadUrl("sets db, but a cluster has only database 0.")
        _check_tls(self._options)

    def name(self, node: tuple[str, int] | None = None) -> str:
        """For messages, so without the password."""
        host, port = node or self.address
        return str(self._options.get("path") or (f"[{host}]:{port}" if ":" in host else f"{host}:{port}"))

    def client(self, node: tuple[str, int] | None = None) -> Redis:
        """For the URL's own Redis, or another node of its cluster. It never retries, and never times out."""
        place = {"host": node[0], "port": node[1]} if node else {}
        # With a socket_timeout, redis-py uses asyncio.wait_for, which can swallow a cancellation.
        options: dict[str, Any] = self._options | place | {"protocol": 2, "socket_timeout": None}
        return Redis.from_pool(ConnectionPool(**options))


def _why_not(name: str) -> str:
    if name == "ssl":
        return "has the option 'ssl'. For TLS, leave it out and begin with rediss://."
    if schemes := [f"{scheme}://" for scheme, names in PASSED_ON.items() if name in names]:
        return f"has the option {name!r}, which needs {' or '.join(schemes)}."
    return f"has the option {name!r}, which Ionwake does not support. Leave it out."


def _check_value(name: str, value: str) -> None:
    values = VALUES.get(name)
    try:
        parse_url(f"redis://?{urlencode({name: value})}")
        if values is None or values.allowed(value):
            return
    except ValueError:
        pass
    raise BadUrl(f"has a bad value for {name!r}." + (f" It must be {values.wording}." if values else ""))


def _check_tls(options: dict[str, Any]) -> None:
    """One option at a time, since OpenSSL's errors do not say which it was."""
    for group in (CLIENT_CERTIFICATE, *({name} for name in sorted(TLS - CLIENT_CERTIFICATE))):
        if given := {name: options[name] for name in sorted(group) if name in options}:
            # Without a password, OpenSSL would ask the terminal for an encrypted key's.
            arguments: dict[str, Any] = {"ssl_password": ""} | given
            try:
                SSLConnection(**arguments).ssl_context.get()
            except (OSError, OverflowError, RedisError, TypeError, ValueError) as error:
                raise BadUrl(f"has a bad value for {' or '.join(map(repr, given))}: {error}") from None
