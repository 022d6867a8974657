"""The server itself, for the host: how it is, which address its links use, and stopping it."""

import sys

from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ionwake_rules.refusal import illegal
from ionwake_server import limits
from ionwake_server.routes.about import VERSION
from ionwake_server.routes.host.desk import host_desk
from ionwake_server.store.errors import Unavailable
from ionwake_server.web.host_key import require_host
from ionwake_server.web.requests import answer, read_json
from ionwake_server.web.services import services
from ionwake_server.wire.host import AddressChoice, ServerStatus, System

SYSTEMS: dict[str, System] = {"win32": "windows", "darwin": "macos"}


async def status(request: Request) -> Response:
    headcount, shared = host_desk(request).headcount, services(request)
    try:
        connected = await headcount.everywhere()
    except Unavailable:
        # With its storage away, the host needs this page, and Stop, more than ever.
        connected = headcount.here()
    system = SYSTEMS.get(sys.platform, "linux")
    return answer(
        ServerStatus(
            VERSION, system, shared.settings.kept_in, limits.BACKUP_BYTES, shared.reach.current, connected
        )
    )


async def choose_address(request: Request) -> Response:
    require_host(request)
    url = (await read_json(request, AddressChoice)).url
    reach = services(request).reach
    if not await reach.ask(lambda station: station.choose_address(url)):
        raise illegal("This computer no longer has that address. Choose another.")
    return answer(reach.current)


async def stop(request: Request) -> Response:
    require_host(request)
    after_answering = BackgroundTask(services(request).reach.ask, lambda station: station.stop_server())
    return Response(status_code=204, background=after_answering)


ROUTES = [
    Route("/api/host/status", status),
    Route("/api/host/address", choose_address, methods=["PUT"]),
    Route("/api/host/stop", stop, methods=["POST"]),
]
