"""The GM's routes for codes and links."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ionwake_server import admission
from ionwake_server.routes.exchange import TABLE, admit, answer, read_json
from ionwake_server.services import services
from ionwake_server.wire.tables import NewLink


async def invite(request: Request) -> Response:
    visit = await admit(request, gm_only=True)
    return answer(visit.table.access.invite())


async def change_join_code(request: Request) -> Response:
    visit = await admit(request, gm_only=True)
    await admission.change_join_code(services(request).tables.logs, visit.table)
    return answer(visit.table.access.invite())


async def add_link(request: Request) -> Response:
    visit = await admit(request, gm_only=True)
    await admission.add_delayed_link(visit.table, (await read_json(request, NewLink)).delay)
    return answer(visit.table.access.invite(), 201)


async def revoke_link(request: Request) -> Response:
    visit = await admit(request, gm_only=True)
    await admission.revoke_link(visit.table, request.path_params["link"])
    return answer(visit.table.access.invite())


async def hand_over(request: Request) -> Response:
    visit = await admit(request, gm_only=True)
    logs = services(request).tables.logs
    return answer(await admission.offer_handover(logs, visit.table, request.path_params["player"]), 201)


ROUTES = [
    Route(f"{TABLE}/invite", invite),
    Route(f"{TABLE}/join-code", change_join_code, methods=["POST"]),
    Route(f"{TABLE}/links", add_link, methods=["POST"]),
    Route(f"{TABLE}/links/{{link}}", revoke_link, methods=["DELETE"]),
    Route(f"{TABLE}/players/{{player}}/handover", hand_over, methods=["POST"]),
]
