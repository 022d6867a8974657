"""The GM's routes for codes, links and requests for a seat."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ionwake_server import admission, rates, seat_requests
from ionwake_server.routes.exchange import TABLE, admit, answer, intent_of, read_json, throttle
from ionwake_server.services import services
from ionwake_server.wire.seats import Approval
from ionwake_server.wire.tables import NewLink


async def invite(request: Request) -> Response:
    visit = await admit(request, gm_only=True)
    return answer(admission.invite_of(visit.table))


async def change_join_code(request: Request) -> Response:
    visit = await admit(request, gm_only=True)
    throttle(request, rates.NEW_CODES)
    await admission.change_join_code(services(request).tables.store, visit.table, intent_of(request))
    return answer(admission.invite_of(visit.table))


async def add_link(request: Request) -> Response:
    visit = await admit(request, gm_only=True)
    body = await read_json(request, NewLink)
    await admission.add_delayed_link(visit.table, body.delay, intent_of(request))
    return answer(admission.invite_of(visit.table), 201)


async def revoke_link(request: Request) -> Response:
    visit = await admit(request, gm_only=True)
    await admission.revoke_link(visit.table, request.path_params["link"], intent_of(request))
    return answer(admission.invite_of(visit.table))


async def hand_over(request: Request) -> Response:
    visit = await admit(request, gm_only=True)
    store, player = services(request).tables.store, request.path_params["player"]
    return answer(await admission.offer_handover(store, visit.table, player, intent_of(request)), 201)


async def decide_request(request: Request) -> Response:
    visit = await admit(request, gm_only=True)
    id, body = request.path_params["request"], await read_json(request, Approval)
    await seat_requests.decide(visit.table, id, intent_of(request), approve=body.approve)
    return answer(admission.invite_of(visit.table))


ROUTES = [
    Route(f"{TABLE}/invite", invite),
    Route(f"{TABLE}/join-code", change_join_code, methods=["POST"]),
    Route(f"{TABLE}/links", add_link, methods=["POST"]),
    Route(f"{TABLE}/links/{{link}}", revoke_link, methods=["DELETE"]),
    Route(f"{TABLE}/players/{{player}}/handover", hand_over, methods=["POST"]),
    Route(f"{TABLE}/requests/{{request}}", decide_request, methods=["POST"]),
]
