"""The host's switch for the tunnel."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ionwake_rules.refusal import Refusal
from ionwake_server.reach.tunnel_program import DOWNLOADS, TERMS
from ionwake_server.web.host_key import require_host
from ionwake_server.web.requests import answer
from ionwake_server.web.services import services
from ionwake_server.wire.reach import Internet


async def tunnel(request: Request) -> Response:
    require_host(request)
    reach, own_url = services(request).reach, services(request).settings.public_url
    if request.method == "POST":
        if own_url:
            raise Refusal("illegal", f"This server is on the internet already, at {own_url}.")
        await reach.ask(lambda station: station.start_tunnel())
    elif request.method == "DELETE":
        await reach.ask(lambda station: station.stop_tunnel())
    else:
        await reach.refresh()
    return answer(Internet(reach.current.tunnel, own_url, DOWNLOADS, TERMS))


ROUTES = [Route("/api/host/tunnel", tunnel, methods=["GET", "POST", "DELETE"])]
