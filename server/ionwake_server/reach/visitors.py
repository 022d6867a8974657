"""Telling visitors from the internet apart from the host's own network, and what they are kept from."""

from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection, Request
from starlette.types import ASGIApp, Receive, Scope, Send

from ionwake_rules.refusal import Refusal, forbidden
from ionwake_server import rates
from ionwake_server.reach.addresses import unmapped
from ionwake_server.web.error_responses import error_response
from ionwake_server.web.requests import address_of
from ionwake_server.web.services import services

OUTSIDE = "ionwake.outside"
HOSTS_OWN = ("/metrics", "/api/host/")
FORWARDING_HEADERS = (
    "forwarded",
    "via",
    "x-forwarded-for",
    "x-forwarded-host",
    "x-forwarded-proto",
    "x-real-ip",
    "cf-connecting-ip",
)


def is_outside(connection: HTTPConnection) -> bool:
    return bool(connection.scope.get(OUTSIDE))


def came_directly(connection: HTTPConnection) -> bool:
    """Whoever comes through a proxy is not told the addresses behind it."""
    return not is_outside(connection) and "x-forwarded-for" not in connection.headers


def came_through_tunnel(connection: HTTPConnection) -> bool:
    """A fact of the socket, which no header can change."""
    return tuple(connection.scope.get("server") or ()) == (
        "127.0.0.1",
        services(connection).settings.tunnel_port,
    )


def may_make_tables(connection: HTTPConnection) -> bool:
    """Given the password, if there is one."""
    return not is_outside(connection) or bool(services(connection).settings.create_password)


class OutsideVisitors:
    """Marks their requests, counts each against its visitor, and refuses what is the host's alone."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            if scope["type"] != "lifespan":
                _admit(HTTPConnection(scope))
        except Refusal as refusal:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
            else:
                await (await error_response(Request(scope), refusal))(scope, receive, send)
        else:
            await self._app(scope, receive, send)


def _admit(connection: HTTPConnection) -> None:
    scope, public_url = connection.scope, services(connection).settings.public_url
    if came_through_tunnel(connection):
        scope["client"] = (_named_by_cloudflare(connection), 0)
    elif not (public_url and came_by_public_url(connection, public_url)):
        services(connection).reach.note_visit(connection)
        return
    scope[OUTSIDE] = True
    services(connection).throttle.take(rates.OUTSIDE_REQUESTS, address_of(connection))
    if scope["path"].startswith(HOSTS_OWN):
        raise forbidden("This is not served over the internet. Open it on the computer that runs Ionwake.")


def _named_by_cloudflare(connection: HTTPConnection) -> str:
    try:
        return str(ip_address(connection.headers.get("cf-connecting-ip", "")))
    except ValueError:
        return "an unnamed visitor"


def came_by_public_url(connection: HTTPConnection, public_url: str) -> bool:
    if any(name in connection.headers for name in FORWARDING_HEADERS):
        return True
    public = urlsplit(public_url)
    with suppress(ValueError):
        asked = urlsplit(f"//{connection.headers.get('host', '')}")
        # A proxy may leave the port out.
        if (asked.hostname or "").rstrip(".") == public.hostname and asked.port in (
            None,
            public.port or 443,
            public.port or 80,
        ):
            return True
    # A router that forwards a port adds no header, and lets a visitor name any host.
    with suppress(ValueError):
        return unmapped(connection.client.host if connection.client else "").is_global
    return False
