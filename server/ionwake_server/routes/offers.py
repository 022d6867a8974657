"""What a large table's offers leave out, for the seat that wants it."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ionwake_rules.offers.asked import AskedTurn, asked_pitch
from ionwake_rules.refusal import invalid
from ionwake_server.rates import LOOKUPS
from ionwake_server.web.requests import TABLE, Caller, answer, authenticate, read_number
from ionwake_server.web.services import services

SEARCH_CHARACTERS = 120


async def turn(request: Request) -> Response:
    return answer((await _turn(request)).turn())


async def moves(request: Request) -> Response:
    return answer((await _turn(request)).moves(*_search(request)))


async def plans(request: Request) -> Response:
    performer = request.query_params.get("performer") or None
    return answer((await _turn(request)).plans(*_search(request), performer))


async def pitch(request: Request) -> Response:
    return answer(asked_pitch((await _caller(request, gm_only=True)).state, request.path_params["by"]))


async def _caller(request: Request, *, gm_only: bool = False) -> Caller:
    caller = await authenticate(request, gm_only=gm_only)
    services(request).throttle.take(LOOKUPS, (caller.table.id, caller.seat))
    return caller


async def _turn(request: Request) -> AskedTurn:
    caller = await _caller(request)
    return AskedTurn(caller.state, caller.seat, request.path_params["by"])


def _search(request: Request) -> tuple[str, int]:
    words = request.query_params.get("find", "")
    if len(words) > SEARCH_CHARACTERS:
        raise invalid(f"`find` holds {SEARCH_CHARACTERS} characters at most.")
    return words, read_number(request, "page", 1, least=1)


ROUTES = [
    Route(f"{TABLE}/turns/{{by}}", turn),
    Route(f"{TABLE}/turns/{{by}}/moves", moves),
    Route(f"{TABLE}/turns/{{by}}/plans", plans),
    Route(f"{TABLE}/pitches/{{by}}", pitch),
]
