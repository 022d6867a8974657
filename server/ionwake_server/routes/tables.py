"""Routes that make a table, say how it was made, carry it away, or delete it."""

import secrets
from collections.abc import AsyncIterator
from urllib.parse import unquote

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from ionwake_events.export import ExportWriter
from ionwake_rules.refusal import forbidden, invalid
from ionwake_server import limits, rates
from ionwake_server.access.code_lookup import origin_of
from ionwake_server.access.keys import digest
from ionwake_server.errors import WrongPassword
from ionwake_server.lifecycle.admin import delete_and_log
from ionwake_server.lifecycle.create import create_empty, create_from_entries, create_from_export
from ionwake_server.pictures.carrying import ids_to_carry, read_pictures
from ionwake_server.reach.visitors import may_make_tables
from ionwake_server.web.requests import (
    TABLE,
    address_of,
    answer,
    authenticate,
    body_chunks,
    intent_of,
    read_json,
    throttle,
)
from ionwake_server.web.services import services
from ionwake_server.wire.history import ForkRequest
from ionwake_server.wire.tables import NewTable


async def create(request: Request) -> Response:
    _check_password(request)
    body = await read_json(request, NewTable)
    throttle(request, rates.NEW_TABLES)
    return answer(await create_empty(services(request).tables.store, body.name, intent_of(request)), 201)


async def import_table(request: Request) -> Response:
    _check_password(request)
    throttle(request, rates.NEW_TABLES)
    chunks = body_chunks(request, limits.IMPORT_BYTES)
    store = services(request).tables.store
    return answer(await create_from_export(store, chunks, intent_of(request)), 201)


async def fork(request: Request) -> Response:
    table, _, state = await authenticate(request, gm_only=True)
    body = await read_json(request, ForkRequest)
    if not 1 <= body.at <= state.seq:
        raise invalid(f"`at` must be from 1 to {state.seq}.")
    throttle(request, rates.NEW_TABLES)
    store = services(request).tables.store
    pages = table.stored(0, body.at)
    pictures = read_pictures(store, table.id, await ids_to_carry(store, table, body.at))
    return answer(await create_from_entries(store, pages, "fork", intent_of(request), pictures), 201)


async def export(request: Request) -> Response:
    table, _, state = await authenticate(request, gm_only=True)
    throttle(request, rates.EXPORTS)
    store = services(request).tables.store
    ids = await ids_to_carry(store, table, state.seq)

    async def lines() -> AsyncIterator[bytes]:
        writer = ExportWriter()
        yield writer.header(state.seq, len(ids))
        async for page in table.stored(0, state.seq):
            yield b"".join(map(writer.entry, page))
        async for picture in read_pictures(store, table.id, ids):
            yield writer.picture(*picture)

    attachment = {"Content-Disposition": f'attachment; filename="ionwake-{table.id}.jsonl"'}
    return StreamingResponse(lines(), media_type="application/jsonl", headers=attachment)


async def origin(request: Request) -> Response:
    return answer(await origin_of((await authenticate(request)).table))


async def delete(request: Request) -> Response:
    table, _, _ = await authenticate(request, gm_only=True)
    await delete_and_log(services(request).tables, table.id)
    return Response(status_code=204)


def _check_password(request: Request) -> None:
    settings, limiter = services(request).settings, services(request).throttle
    if not may_make_tables(request):
        raise forbidden(
            "Tables cannot be made over the internet here. Join one with its code, or ask the host."
        )
    if not settings.create_password:
        return
    given = unquote(request.headers.get("ionwake-password", ""))
    if not given:
        raise WrongPassword("This server asks for a password to make a table. Its host has it.")
    limiter.check(rates.WRONG_PASSWORDS, address_of(request))
    if not secrets.compare_digest(digest(given), digest(settings.create_password)):
        limiter.spend(rates.WRONG_PASSWORDS, address_of(request))
        raise WrongPassword("That is not this server's password.")


ROUTES = [
    Route("/api/tables", create, methods=["POST"]),
    Route("/api/tables/import", import_table, methods=["POST"]),
    Route(TABLE, delete, methods=["DELETE"]),
    Route(f"{TABLE}/origin", origin),
    Route(f"{TABLE}/fork", fork, methods=["POST"]),
    Route(f"{TABLE}/export", export),
]
