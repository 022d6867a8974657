"""Routes for whoever has a code and no key yet."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ionwake_server import rates
from ionwake_server.access import seat_requests
from ionwake_server.access.code_lookup import look_up_code
from ionwake_server.access.invites import join_by_code, unknown_code
from ionwake_server.access.keys import normalise_code
from ionwake_server.live.table import LiveTable
from ionwake_server.web.requests import address_of, answer, bearer_digest, intent_of, read_json, throttle
from ionwake_server.web.services import services
from ionwake_server.wire.seats import AskForSeat, DoorRequest, SeatVerdict
from ionwake_server.wire.tables import JoinRequest


async def join(request: Request) -> Response:
    body = await read_json(request, JoinRequest)
    table, code = await _table_of(request, body.join_code, rates.JOINS)
    return answer(await join_by_code(table, code, body.name, intent_of(request)), 201)


async def look_up(request: Request) -> Response:
    body = await read_json(request, DoorRequest)
    table, code = await _table_of(request, body.join_code, rates.READS)
    return answer(await look_up_code(table, code, body.keys))


async def ask_for_seat(request: Request) -> Response:
    body = await read_json(request, AskForSeat)
    table, code = await _table_of(request, body.join_code, rates.JOINS)
    return answer(await seat_requests.ask(table, code, body.player, intent_of(request)), 201)


async def own_request(request: Request) -> Response:
    throttle(request, rates.READS)
    held, tables, id = bearer_digest(request), services(request).tables, request.path_params["table"]
    access, _ = await tables.read_access(id)
    # A stranger's key is answered before any log is read.
    if held not in access.grants() and all(each.digest != held for each in access.requests.values()):
        return answer(SeatVerdict("lapsed"))
    table = (await tables.open(id)).table
    if request.method == "DELETE":
        await seat_requests.withdraw(table, held)
    return answer(seat_requests.verdict(table, held))


async def _table_of(request: Request, typed: str, rate: rates.Rate) -> tuple[LiveTable, str]:
    tables, limiter = services(request).tables, services(request).throttle
    throttle(request, rate)
    # Checked for right codes too, or a guesser would learn from being let in.
    limiter.check(rates.WRONG_CODES, address_of(request))
    code = normalise_code(typed)
    if not (table := await tables.store.table_of_code(code)):
        limiter.spend(rates.WRONG_CODES, address_of(request))
        raise unknown_code()
    return (await tables.open(table)).table, code


ROUTES = [
    Route("/api/join", join, methods=["POST"]),
    Route("/api/join/door", look_up, methods=["POST"]),
    Route("/api/join/requests", ask_for_seat, methods=["POST"]),
    Route("/api/join/requests/{table}", own_request, methods=["GET", "DELETE"]),
]
