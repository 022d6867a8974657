"""The address of a table's WebSocket."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from ionwake_server.errors import HttpRefusal
from ionwake_server.live.sockets.handshake import EXTENSION, Handshake
from ionwake_server.live.sockets.session import Session
from ionwake_server.reach.visitors import came_directly
from ionwake_server.web.requests import TABLE, address_of
from ionwake_server.web.services import services


async def table_socket(request: WebSocket) -> None:
    handshake: Handshake = request.scope["extensions"][EXTENSION]
    await request.accept()
    if socket := handshake.hand_over():
        table = request.path_params["table"]
        socket.listen(Session(socket, services(request), table, address_of(request), came_directly(request)))


async def upgrade_missing(request: Request) -> Response:
    message = "This address takes a WebSocket. If one was asked for, a proxy dropped its Upgrade header."
    raise HttpRefusal(426, "invalid", message)


ROUTES = [WebSocketRoute(f"{TABLE}/socket", table_socket), Route(f"{TABLE}/socket", upgrade_missing)]
