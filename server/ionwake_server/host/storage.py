"""The flags that say where the tables are, which every command shares."""

import logging
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any

import click
import platformdirs
from msgspec.structs import replace

from ionwake_server.host.data_directory import StoreKind, locked, store_in
from ionwake_server.host.failure import Failure, InUse
from ionwake_server.host.redis.embedded import embedded_redis, running_url
from ionwake_server.host.redis.preflight import connected, durability_warnings, require_rights, url_warnings
from ionwake_server.host.redis.program import can_fetch_redis
from ionwake_server.host.sqlite_file import claim_file, running_file
from ionwake_server.settings import Settings

log = logging.getLogger(__name__)

Command = Callable[..., None]

NAMES = {"redis": "Redis", "sqlite": "SQLite"}


def setting(flag: str, *names: str, **details: Any) -> Callable[[Command], Command]:
    """An option that an `IONWAKE_` variable can set too."""
    variable = "IONWAKE_" + flag.removeprefix("--").replace("-", "_").upper()
    return click.option(flag, *names, envvar=variable, show_envvar=True, **details)


@dataclass(frozen=True)
class Storage:
    data_dir: Path
    store: StoreKind
    redis_server: str | None
    redis_url: str | None
    cluster: bool

    @property
    def is_new(self) -> bool:
        return not self.redis_url and store_in(self.data_dir) is None

    @property
    def kept_in(self) -> str:
        return "the Redis of --redis-url" if self.redis_url else str(self.data_dir)

    @contextmanager
    def owned(self, workers: int = 1) -> Iterator[Settings]:
        """For a server. Yields settings that name the store, which is ready, or raises `InUse`."""
        if self.store == "sqlite" and workers > 1:
            raise Failure("SQLite serves one process. Leave out --workers, or keep the tables in Redis.")
        with self._held(to_serve=True) as settings:
            if url := settings.redis_url:
                with connected(url, self.cluster) as client:
                    warnings = require_rights(client) + url_warnings(url, self.cluster)
                    for warning in warnings + durability_warnings(client):
                        log.warning(warning)
            yield replace(settings, workers=workers)

    @contextmanager
    def shared(self) -> Iterator[Settings]:
        """For a command, which works beside a running server too."""
        with ExitStack() as stack:
            try:
                settings = stack.enter_context(self._held(to_serve=False))
            except InUse:
                if self.is_new:
                    raise
                settings = self._of_the_holder()
            if settings.redis_url:
                stack.enter_context(connected(settings.redis_url, self.cluster))
            yield settings

    @contextmanager
    def _held(self, *, to_serve: bool) -> Iterator[Settings]:
        if self.redis_url:
            yield Settings(redis_url=self.redis_url, redis_cluster=self.cluster)
            return
        data_dir = self.data_dir.absolute()
        self._refuse_the_other_store()  # Before `InUse`, which would send a command to the wrong store.
        with locked(data_dir):
            self._refuse_the_other_store()
            if self.store == "sqlite":
                # A command reads only what it needs, so it can still list or save what damage has spared.
                yield Settings(sqlite_file=claim_file(data_dir, every_page=to_serve))
            else:
                with embedded_redis(data_dir, self.redis_server) as url:
                    yield Settings(redis_url=url)

    def _of_the_holder(self) -> Settings:
        if self.store == "sqlite":
            return Settings(sqlite_file=running_file(self.data_dir.absolute()))
        return Settings(redis_url=running_url(self.data_dir))

    def _refuse_the_other_store(self) -> None:
        found = store_in(self.data_dir)
        if found is None or found == self.store:
            return
        if found == "redis" and sys.platform == "win32":
            advice = "Redis has no Windows build, so run `ionwake backup FILE` where they were last played"
        else:
            advice = f"Use --store {found}. To change stores, run `ionwake backup FILE --store {found}`"
        raise Failure(
            f"{self.data_dir} keeps its tables in {NAMES[found]}, not {NAMES[self.store]}. "
            f"{advice}, then `ionwake restore FILE --store {self.store}` with a new --data-dir."
        )


def choose_store(asked: StoreKind | None, redis_flags: Mapping[str, object]) -> StoreKind:
    given = next((flag for flag, value in redis_flags.items() if value), None)
    if asked == "sqlite" and given:
        raise Failure(f"{given} is for Redis, so it cannot go with --store sqlite. Leave one of them out.")
    return asked or ("redis" if given or can_fetch_redis() else "sqlite")


def storage_options(command: Command) -> Command:
    """Adds the flags, and passes them on as one `storage` argument."""

    @setting(
        "--data-dir",
        type=click.Path(path_type=Path),
        default=platformdirs.user_data_path("ionwake", appauthor=False),
        show_default=True,
        help="Where the tables are kept.",
    )
    @setting(
        "--store",
        type=click.Choice(list(NAMES), case_sensitive=False),
        help="What keeps them. The default is redis wherever it can be embedded, and otherwise sqlite.",
    )
    @setting("--redis-server", metavar="PATH", help="Embed this Redis or Valkey program, and fetch none.")
    @setting("--redis-url", metavar="URL", help="Use this Redis, and embed none.")
    @setting("--redis-cluster", is_flag=True, help="The URL names a node of a Redis Cluster.")
    @wraps(command)
    def with_storage(
        data_dir: Path,
        store: StoreKind | None,
        redis_server: str | None,
        redis_url: str | None,
        redis_cluster: bool,
        **rest: Any,
    ) -> None:
        flags = {"--redis-url": redis_url, "--redis-server": redis_server, "--redis-cluster": redis_cluster}
        store = choose_store(store, flags)
        if redis_cluster and not redis_url:
            raise Failure("--redis-cluster needs --redis-url, with the address of any node.")
        try:
            data_dir = data_dir.expanduser()
        except RuntimeError:
            raise Failure(f"Cannot find the home folder in {data_dir}. Check --data-dir.") from None
        command(storage=Storage(data_dir, store, redis_server, redis_url, redis_cluster), **rest)

    return with_storage
