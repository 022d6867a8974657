"""What a host can set. Each field is a flag of `ionwake serve` and an `IONWAKE_` variable."""

from pathlib import Path

import msgspec


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    redis_url: str = ""
    """`redis://`, `rediss://` or, for the embedded Redis, `unix://`."""
    redis_cluster: bool = False
    sqlite_file: Path | None = None
    """The store, in place of a Redis."""
    workers: int = 1
    rate_limit: bool = True
    create_password: str | None = None
    """Asked of whoever creates or imports a table."""
    trusted_proxies: tuple[str, ...] = ()
    """The addresses or networks whose `X-Forwarded-` headers count."""
    idle_seconds: float = 300
    """How long a table that nobody has open stays in memory."""
    lan_url: str | None = None
    """Where phones reach this machine, for links made by a browser that is on `localhost`."""
