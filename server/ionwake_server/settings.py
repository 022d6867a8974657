"""What `ionwake serve` tells each of its workers: its flags, and what it chose as it started."""

from pathlib import Path

import msgspec


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    redis_url: str = ""
    """`redis://`, `rediss://` or, for the embedded Redis, `unix://`."""
    redis_cluster: bool = False
    sqlite_file: Path | None = None
    """The store, in place of a Redis."""
    kept_in: str = ""
    """Where the tables are, in words for the host."""
    workers: int = 1
    rate_limit: bool = True
    create_password: str | None = None
    """Asked of whoever creates or imports a table."""
    trusted_proxies: tuple[str, ...] = ()
    """The addresses or networks whose `X-Forwarded-` headers count."""
    framing_sites: tuple[str, ...] = ()
    """The origins that may show the players' and spectators' pages in a frame."""
    idle_seconds: float = 300
    """How long a table that nobody has open stays in memory."""
    public_url: str | None = None
    """Where a tunnel or a proxy of the host's own serves Ionwake."""
    discord_stand_in: str | None = None
    """For tests: the origin to which posts go, in place of Discord's."""
    host_key: str | None = None
    tunnel_port: int | None = None
    """The loopback port that only the tunnel is pointed at, so a request on it is from outside."""
