"""The host's commands. Each works whether or not a server is running."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import click

from ionwake_rules.refusal import Refusal
from ionwake_server.clock import local_time
from ionwake_server.host.backup import Backup, write_backup
from ionwake_server.host.failure import Failure
from ionwake_server.host.storage import Storage, storage_options
from ionwake_server.lifecycle.admin import delete_table, open_tables, recover_gm_token
from ionwake_server.lifecycle.summaries import Summaries
from ionwake_server.live.tables import Tables
from ionwake_server.settings import Settings
from ionwake_server.store.backups import BackupStore, Snapshot
from ionwake_server.store.errors import Damaged, Unavailable
from ionwake_server.store.opening import open_backup_store
from ionwake_server.wire.host import LogFault, TableSummary

Result = TypeVar("Result")

FAULTS: dict[LogFault | None, str] = {"newer": " (played on with a newer Ionwake)", "damaged": " (damaged)"}


@click.command()
@storage_options
def tables(storage: Storage) -> None:
    """List the tables, the last played first."""
    with _opened(storage) as (store, _):
        summaries = Summaries().of_all(store)
    click.echo(f"{'TABLE':17}  {'LAST PLAYED':16}  {'ENTRIES':>7}  NAME")
    for each in summaries:
        last_played = local_time(each.played_at)
        click.echo(f"{each.table:17}  {last_played:%Y-%m-%d %H:%M}  {each.entries:7}  {_name_of(each)}")


@click.command()
@click.argument("table")
@click.option(
    "--url", default="http://localhost:8000/", show_default=True, help="Where the GM opens Ionwake."
)
@storage_options
def recover(table: str, url: str, storage: Storage) -> None:
    """Print a new link for a table's GM. Her old one stops working."""
    with _opened(storage) as (store, settings):
        _find(store, table)
        token = _apply(recover_gm_token, settings, table)
    click.echo(f"{url.rstrip('/')}/#/gm/{table}?key={token}")


@click.command()
@click.argument("table")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@storage_options
def delete(table: str, yes: bool, storage: Storage) -> None:
    """Delete a table and its whole log, for good."""
    with _opened(storage) as (store, settings):
        found = Summaries().of(store, _find(store, table))
        if not yes:
            click.confirm(f"Delete “{_name_of(found)}” and its {found.entries} entries for good?", abort=True)
        _apply(delete_table, settings, table)
    click.echo(f"Deleted {table}.")


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@storage_options
def backup(file: Path, storage: Storage) -> None:
    """Write every table, with its keys, to one ZIP file."""
    with _opened(storage) as (store, _):
        try:
            lengths = write_backup(store, file).tables.values()
        except OSError as error:
            raise Failure(f"Cannot write {file}: {error.strerror}.") from error
    click.echo(f"Wrote {file}. Tables: {len(lengths)}. Entries: {sum(lengths)}.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@storage_options
def restore(file: Path, storage: Storage) -> None:
    """Add a backup's tables. Their old links keep working."""
    checked = Backup(file)
    with _opened(storage, may_be_new=True) as (store, _):
        for restored in checked.restore(store):
            click.echo(restored.line())
    if not checked.tables:
        click.echo("The backup holds no tables.")


@contextmanager
def _opened(storage: Storage, *, may_be_new: bool = False) -> Iterator[tuple[BackupStore, Settings]]:
    # Or a mistyped path would give an empty backup.
    if storage.is_new and not may_be_new:
        raise Failure(f"Ionwake has kept nothing in {storage.data_dir}. Check --data-dir or --redis-url.")
    try:
        with storage.shared() as settings, open_backup_store(settings) as store:
            yield store, settings
    except Damaged as error:
        raise Failure(str(error)) from error
    except Unavailable as error:
        raise Failure(f"The store did not confirm ({error}). Run the command again.") from error


def _find(store: BackupStore, table: str) -> Snapshot:
    if snapshot := store.snapshot(table):
        return snapshot
    raise Failure(f"There is no table {table}. `ionwake tables` lists their ids.")


def _name_of(summary: TableSummary) -> str:
    return summary.name + FAULTS.get(summary.fault, "")


def _apply(action: Callable[[Tables, str], Awaitable[Result]], settings: Settings, table: str) -> Result:
    async def run() -> Result:
        async with open_tables(settings) as opened:
            return await action(opened, table)

    try:
        return asyncio.run(run())
    except Refusal as refusal:
        raise Failure(refusal.message) from refusal


COMMANDS = (tables, recover, delete, backup, restore)
