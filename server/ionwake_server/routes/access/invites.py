"""The GM's routes for codes, links and requests for a seat."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ionwake_server import rates
from ionwake_server.access import invites, seat_requests
from ionwake_server.web.requests import TABLE, answer, authenticate, intent_of, read_json, throttle
from ionwake_server.web.services import services
from ionwake_server.wire.seats import Approval
from ionwake_server.wire.show.room import ShowSettings
from ionwake_server.wire.tables import NewLink


async def invite(request: Request) -> Response:
    caller = await authenticate(request, gm_only=True)
    return answer(invites.invite_of(caller.table))


async def change_join_code(request: Request) -> Response:
    caller = await authenticate(request, gm_only=True)
    throttle(request, rates.NEW_CODES)
    await invites.change_join_code(services(request).tables.store, caller.table, intent_of(request))
    return answer(invites.invite_of(caller.table))


async def add_link(request: Request) -> Response:
    caller = await authenticate(request, gm_only=True)
    body = await read_json(request, NewLink)
    await invites.add_delayed_link(caller.table, body.delay, intent_of(request))
    return answer(invites.invite_of(caller.table), 201)


async def revoke_link(request: Request) -> Response:
    caller = await authenticate(request, gm_only=True)
    await invites.revoke_link(caller.table, request.path_params["link"], intent_of(request))
    return answer(invites.invite_of(caller.table))


async def set_up_show(request: Request) -> Response:
    caller = await authenticate(request, gm_only=True)
    await invites.set_up_show(caller.table, await read_json(request, ShowSettings), intent_of(request))
    return answer(invites.invite_of(caller.table))


async def hand_over(request: Request) -> Response:
    caller = await authenticate(request, gm_only=True)
    store, player = services(request).tables.store, request.path_params["player"]
    return answer(await invites.offer_handover(store, caller.table, player, intent_of(request)), 201)


async def decide_request(request: Request) -> Response:
    caller = await authenticate(request, gm_only=True)
    id, body = request.path_params["request"], await read_json(request, Approval)
    await seat_requests.decide(caller.table, id, intent_of(request), approve=body.approve)
    return answer(invites.invite_of(caller.table))


ROUTES = [
    Route(f"{TABLE}/invite", invite),
    Route(f"{TABLE}/join-code", change_join_code, methods=["POST"]),
    Route(f"{TABLE}/links", add_link, methods=["POST"]),
    Route(f"{TABLE}/links/{{link}}", revoke_link, methods=["DELETE"]),
    Route(f"{TABLE}/show", set_up_show, methods=["PUT"]),
    Route(f"{TABLE}/players/{{player}}/handover", hand_over, methods=["POST"]),
    Route(f"{TABLE}/requests/{{request}}", decide_request, methods=["POST"]),
]
