"""Giving a table a webhook, and taking it away.

The access record says only that there is one. So a table without one asks the store nothing, and a table
from a backup, which has that record but no hook, can tell its GM so.
"""

from msgspec.structs import replace

from ionwake_server.access.invites import edit_access
from ionwake_server.discord.address import Address
from ionwake_server.discord.hook import Cursor, Hook
from ionwake_server.discord.records import HookRecords
from ionwake_server.live.table import LiveTable
from ionwake_server.wire.show.discord import DiscordStatus


async def status_of(records: HookRecords, table: LiveTable) -> DiscordStatus:
    if seen := await records.read(table.id):
        return seen.hook.status(seen.now)
    await table.catch_up()  # It may have been removed through another process just now.
    return DiscordStatus("restored" if table.access.discord else "off")


async def connect(records: HookRecords, table: LiveTable, address: Address) -> None:
    """Posts begin after the table's last entry. The same address again changes nothing."""
    while not (seen := await records.read(table.id)) or seen.hook.address != address:
        await table.catch_up()
        if await records.swap(table.id, seen, Hook(address, Cursor(table.state.seq))):
            break
    await edit_access(table, lambda access: replace(access, discord=True))


async def disconnect(records: HookRecords, table: LiveTable) -> None:
    await edit_access(table, lambda access: replace(access, discord=False))
    while seen := await records.read(table.id):
        await records.swap(table.id, seen, None)
