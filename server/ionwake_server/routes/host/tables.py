"""Every table, for the host: listing, opening and deleting them."""

import asyncio
from contextlib import suppress

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ionwake_rules.refusal import illegal
from ionwake_server.access.invites import add_gm_token, replace_gm_token
from ionwake_server.access.keys import digest
from ionwake_server.errors import HttpRefusal
from ionwake_server.lifecycle.admin import delete_and_log
from ionwake_server.lifecycle.summaries import UNREADABLE, Summaries
from ionwake_server.live.table import LiveTable
from ionwake_server.live.tables import Tables
from ionwake_server.routes.host.desk import HostDesk, host_desk
from ionwake_server.store.backups import BackupStore
from ionwake_server.web.host_key import require_host
from ionwake_server.web.requests import answer, read_json
from ionwake_server.web.services import services
from ionwake_server.wire.host import GmKey, OpenAsGm, SamplesCleared, SamplesShown, TableList

TABLE = "/api/host/tables/{table}"
SAMPLES_AT_ONCE = 50
"""So many are deleted on the word of one look at the store and at who is connected."""


async def list_tables(request: Request) -> Response:
    return answer(TableList(await host_desk(request).summarise(Summaries.of_all)))


async def open_as_gm(request: Request) -> Response:
    require_host(request)
    key = (await read_json(request, OpenAsGm)).key
    table = await _opened(request)
    if key is None or digest(key) not in table.access.gm_keys():
        key = await add_gm_token(table)
    return answer(GmKey(table.id, key))


async def new_gm_link(request: Request) -> Response:
    require_host(request)
    table = await _opened(request)
    return answer(GmKey(table.id, await replace_gm_token(table)))


async def delete(request: Request) -> Response:
    require_host(request)
    await delete_and_log(services(request).tables, request.path_params["table"])
    return Response(status_code=204)


async def clear_samples(request: Request) -> Response:
    desk = host_desk(request)
    shown = [*(await read_json(request, SamplesShown)).entries.items()]
    cleared = SamplesCleared([], [])
    for first in range(0, len(shown), SAMPLES_AT_ONCE):
        untouched = await _still_untouched(desk, dict(shown[first : first + SAMPLES_AT_ONCE]))
        going = [table for table, may_go in untouched.items() if may_go]
        await asyncio.gather(*(_delete_if_there(services(request).tables, table) for table in going))
        cleared.deleted += going
        cleared.kept += [table for table, may_go in untouched.items() if not may_go]
    return answer(cleared)


async def _delete_if_there(tables: Tables, table: str) -> None:
    with suppress(HttpRefusal):
        await delete_and_log(tables, table)


async def _still_untouched(desk: HostDesk, shown: dict[str, int]) -> dict[str, bool]:
    """Leaves out the tables that are already gone."""
    in_use = {each.table for each in await desk.headcount.everywhere()}

    def look(summaries: Summaries, store: BackupStore) -> dict[str, bool]:
        found = (summaries.of(store, snapshot) for table in shown if (snapshot := store.snapshot(table)))
        return {
            each.table: each.sample and each.entries == shown[each.table] and each.table not in in_use
            for each in found
        }

    return await desk.summarise(look)


async def _opened(request: Request) -> LiveTable:
    try:
        return (await services(request).tables.open(request.path_params["table"])).table
    except UNREADABLE:
        raise illegal("This table is damaged. Delete it, and restore it from a backup.") from None


ROUTES = [
    Route("/api/host/tables", list_tables),
    Route(TABLE, delete, methods=["DELETE"]),
    Route(f"{TABLE}/open", open_as_gm, methods=["POST"]),
    Route(f"{TABLE}/gm-link", new_gm_link, methods=["POST"]),
    Route("/api/host/samples/clear", clear_samples, methods=["POST"]),
]
