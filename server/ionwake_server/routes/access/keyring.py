"""The one route that reads or sets a cookie. It hands a page its own keys, and does nothing at any table."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ionwake_rules.refusal import forbidden
from ionwake_server import rates
from ionwake_server.access import keyring
from ionwake_server.access.keys import digest
from ionwake_server.web.requests import answer, read_json, throttle
from ionwake_server.web.services import services
from ionwake_server.wire.seats import Keyring, KeyringRequest

LONGEST_COOKIE_SECONDS = 400 * 24 * 3600


async def sync(request: Request) -> Response:
    throttle(request, rates.KEYRINGS)
    origin = _own_origin(request)
    body = await read_json(request, KeyringRequest)
    # Servers on two ports of one host share their cookies.
    name = f"ionwake-{digest(origin)[:8]}"
    kept, forgotten = keyring.items_of(body.keep), keyring.items_of(body.forget)
    before = keyring.read_cookie(request.cookies.get(name, ""))
    missing = [item for item in before if item not in kept + forgotten]
    seats = [await keyring.recover(services(request).tables, item) for item in missing]
    response = answer(Keyring([seat for seat in seats if seat], arrived=bool(before)))
    # Working keys come before dead ones, which are kept only in case their table is restored.
    working = [item for item, seat in zip(missing, seats, strict=True) if seat]
    value = keyring.write_cookie([*kept, *working, *missing])
    if value or before:
        response.set_cookie(
            name,
            value,
            max_age=LONGEST_COOKIE_SECONDS if value else 0,
            # With no path, a browser sends it only to this route's folder, under any proxy's prefix.
            path=None,
            secure=origin.startswith("https:"),
            httponly=True,
            samesite="strict",
        )
    return response


def _own_origin(request: Request) -> str:
    """A page elsewhere can send this header only after a CORS preflight, which is never granted.

    The page names its origin because a proxy may rewrite `Host`, and some browsers send `Origin: null`.
    """
    headers = request.headers
    origin = headers.get("ionwake-origin", "")
    foreign = headers.get("sec-fetch-site", "same-origin") != "same-origin"
    if not origin or foreign or headers.get("origin", "null") not in (origin, "null"):
        raise forbidden("Only this server's own pages may ask for a browser's keys.")
    return origin


ROUTES = [Route("/api/keyring/sync", sync, methods=["POST"])]
