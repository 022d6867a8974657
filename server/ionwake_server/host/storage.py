"""The flags that say where the tables are, which every command shares."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any

import click
import platformdirs

from ionwake_server.host.embedded import InUse, embedded_redis, running_url
from ionwake_server.host.failure import Failure
from ionwake_server.host.redis_program import RECORD

Command = Callable[..., None]


def setting(flag: str, **details: Any) -> Callable[[Command], Command]:
    """An option that an `IONWAKE_` variable can set too."""
    variable = "IONWAKE_" + flag.removeprefix("--").replace("-", "_").upper()
    return click.option(flag, envvar=variable, show_envvar=True, **details)


@dataclass(frozen=True)
class Storage:
    data_dir: Path
    redis_server: str | None
    redis_url: str | None
    cluster: bool

    @property
    def is_new(self) -> bool:
        return not self.redis_url and not any(self.data_dir.glob(RECORD))

    @contextmanager
    def owned(self) -> Iterator[str]:
        """Yields Redis's URL, running the embedded one meanwhile if no other was named."""
        if self.redis_url:
            yield self.redis_url
        else:
            with embedded_redis(self.data_dir, self.redis_server) as url:
                yield url

    @contextmanager
    def shared(self) -> Iterator[str]:
        """As `owned`, but uses a running server's embedded Redis if there is one."""
        with ExitStack() as stack:
            try:
                url = stack.enter_context(self.owned())
            except InUse:
                url = running_url(self.data_dir)
            yield url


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
