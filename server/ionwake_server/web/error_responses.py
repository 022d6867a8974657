"""Every failure, as `{code, message}`."""

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from ionwake_rules.refusal import Refusal, RefusalCode
from ionwake_server.errors import STORAGE_UNAVAILABLE, HttpRefusal, WrongPassword
from ionwake_server.store.errors import Unavailable
from ionwake_server.web.requests import answer
from ionwake_server.wire.problems import Problem

STATUSES: dict[RefusalCode, int] = {
    "invalid": 400,
    "forbidden": 403,
    "illegal": 409,
    "stale": 409,
    "limit": 429,
    "unavailable": 503,
}
ROUTING = {404: "There is nothing at this address.", 405: "This address does not take that method."}


async def error_response(request: Request, error: Exception) -> Response:
    match error:
        case HttpRefusal():
            return answer(Problem(error.code, error.message), error.status)
        case Refusal():
            return answer(Problem(error.code, error.message), STATUSES[error.code])
        case Unavailable():
            return answer(Problem("unavailable", STORAGE_UNAVAILABLE), 503)
        case WrongPassword():
            return answer(Problem("password", str(error)), 401)
        case HTTPException():
            return answer(Problem("invalid", ROUTING.get(error.status_code, error.detail)), error.status_code)
        case _:
            return answer(Problem("invalid", "The upload stopped midway."), 400)


HANDLERS = dict.fromkeys(
    (Refusal, Unavailable, WrongPassword, HTTPException, ClientDisconnect), error_response
)
