"""The store that the settings name."""

from contextlib import AbstractContextManager

from ionwake_server.settings import Settings
from ionwake_server.store.backups import BackupStore
from ionwake_server.store.redis.backups import open_redis_backups
from ionwake_server.store.redis.tables import RedisTables
from ionwake_server.store.sqlite.backups import open_sqlite_backups
from ionwake_server.store.sqlite.tables import SqliteTables
from ionwake_server.store.tables import TableStore


def open_table_store(settings: Settings) -> TableStore:
    if settings.sqlite_file:
        return SqliteTables(settings.sqlite_file)
    return RedisTables(settings.redis_url, cluster=settings.redis_cluster)


def open_backup_store(settings: Settings) -> AbstractContextManager[BackupStore]:
    """Enter and use it in one thread. The block raises `Unavailable` if the store fails."""
    if settings.sqlite_file:
        return open_sqlite_backups(settings.sqlite_file)
    return open_redis_backups(settings.redis_url, cluster=settings.redis_cluster)
