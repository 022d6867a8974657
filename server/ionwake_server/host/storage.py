"""The flags that say where the tables are, which every command shares."""

import logging
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any

import click
import platformdirs

from ionwake_server.host.failure import Failure, InUse
from ionwake_server.host.redis.embedded import embedded_redis, running_url
from ionwake_server.host.redis.preflight import connected, durability_warnings, url_warnings
from ionwake_server.host.redis.program import RECORD
from ionwake_server.settings import Settings

log = logging.getLogger(__name__)

Command = Callable[..., None]


def setting(flag: str, *names: str, **details: Any) -> Callable[[Command], Command]:
    """An option that an `IONWAKE_` variable can set too."""
    variable = "IONWAKE_" + flag.removeprefix("--").replace("-", "_").upper()
    return click.option(flag, *names, envvar=variable, show_envvar=True, **details)


@dataclass(frozen=True)
class Storage:
    data_dir: Path
    redis_server: str | None
    redis_url: str | None
    cluster: bool

    @property
    def is_new(self) -> bool:
        return not self.redis_url and not any(self.data_dir.glob(RECORD))

    @property
    def kept_in(self) -> str:
        return "the Redis of --redis-url" if self.redis_url else str(self.data_dir)

    @contextmanager
    def owned(self, workers: int = 1) -> Iterator[Settings]:
        """For a server. Yields settings that name the store, which is ready, or raises `InUse`."""
        with self._held() as url:
            with connected(url, self.cluster) as client:
                for warning in url_warnings(url, self.cluster) + durability_warnings(client):
                    log.warning(warning)
            yield Settings(redis_url=url, redis_cluster=self.cluster, workers=workers)

    @contextmanager
    def shared(self) -> Iterator[Settings]:
        """For a command, which works beside a running server too."""
        with ExitStack() as stack:
            try:
                url = stack.enter_context(self._held())
            except InUse:
                url = running_url(self.data_dir)
            stack.enter_context(connected(url, self.cluster))
            yield Settings(redis_url=url, redis_cluster=self.cluster)

    def _held(self) -> AbstractContextManager[str]:
        return (
            nullcontext(self.redis_url)
            if self.redis_url
            else embedded_redis(self.data_dir, self.redis_server)
        )


def storage_options(command: Command) -> Command:
    """Adds the flags, and passes them on as one `storage` argument."""

    @setting(
        "--data-dir",
        type=click.Path(path_type=Path),
        default=platformdirs.user_data_path("ionwake"),
        show_default=True,
        help="Where the embedded Redis keeps its files.",
    )
    @setting("--redis-server", metavar="PATH", help="Embed this Redis or Valkey program, and fetch none.")
    @setting("--redis-url", metavar="URL", help="Use this Redis, and embed none.")
    @setting("--redis-cluster", is_flag=True, help="The URL names a node of a Redis Cluster.")
    @wraps(command)
    def with_storage(
        data_dir: Path, redis_server: str | None, redis_url: str | None, redis_cluster: bool, **rest: Any
    ) -> None:
        if redis_cluster and not redis_url:
            raise Failure("--redis-cluster needs --redis-url, with the address of any node.")
        try:
            data_dir = data_dir.expanduser()
        except RuntimeError:
            raise Failure(f"Cannot find the home folder in {data_dir}. Check --data-dir.") from None
        command(storage=Storage(data_dir, redis_server, redis_url, redis_cluster), **rest)

    return with_storage
