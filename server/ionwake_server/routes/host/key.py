"""Whether a key is this server's."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ionwake_server.web.host_key import require_host


async def check(request: Request) -> Response:
    require_host(request)
    return Response(status_code=204)


ROUTES = [Route("/api/host/key", check)]
