"""The host's key. Where a request comes from proves nothing: every visitor of a proxy comes from loopback."""

import secrets

from starlette.requests import Request

from ionwake_server import rates
from ionwake_server.access.keys import digest
from ionwake_server.errors import HttpRefusal
from ionwake_server.reach.visitors import is_outside
from ionwake_server.web.requests import throttle
from ionwake_server.web.services import services

HEADER = "Ionwake-Host-Key"


def is_host(request: Request) -> bool:
    key = services(request).settings.host_key
    if key is None or is_outside(request):
        return False
    return secrets.compare_digest(digest(request.headers.get(HEADER, "")), digest(key))


def require_host(request: Request) -> None:
    throttle(request, rates.READS)
    if not is_host(request):
        raise HttpRefusal(
            401,
            "forbidden",
            "This needs the host's key. It is new at each start: open the link that Ionwake printed last.",
        )
