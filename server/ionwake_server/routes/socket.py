"""A table's WebSocket: the hello, then one message at a time, so that commands apply in the order sent."""

import asyncio
from contextlib import nullcontext

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from ionwake_rules.refusal import Refusal
from ionwake_rules.seats import GM, SPECTATOR
from ionwake_server import limits
from ionwake_server.access.keys import digest
from ionwake_server.decoding import decode
from ionwake_server.errors import STORAGE_UNAVAILABLE, HttpRefusal, ServerOutdated
from ionwake_server.live.commands import respond
from ionwake_server.live.frame_socket import EXTENSION, FrameSocket, frame_of
from ionwake_server.live.sender import Sender
from ionwake_server.rates import MESSAGES
from ionwake_server.reach.news import addresses_told
from ionwake_server.store.errors import Unavailable
from ionwake_server.web.requests import TABLE, address_of
from ionwake_server.web.services import services
from ionwake_server.wire.messages import Hello
from ionwake_server.wire.problems import CloseCode

_HELLO = msgspec.json.Decoder(Hello)
CLOSE_CODES = {
    "invalid": CloseCode.UNKNOWN_TABLE,
    "forbidden": CloseCode.UNKNOWN_KEY,
    "limit": CloseCode.TABLE_FULL,
}
HELLO_EXPECTED = 'The first message must be {"type": "hello", "token": KEY}.'


async def table_socket(socket: WebSocket) -> None:
    frame_socket: FrameSocket = socket.scope["extensions"][EXTENSION]
    await socket.accept()
    frame_socket.forget_handshake()
    try:
        if hello := await _receive_hello(socket, frame_socket):
            await _serve_messages(socket, frame_socket, hello)
    except ServerOutdated as refusal:
        frame_socket.hang_up(CloseCode.SERVER_OUTDATED, refusal.message)
    except Refusal as refusal:
        frame_socket.hang_up(CLOSE_CODES.get(refusal.code, CloseCode.TRY_LATER), refusal.message)
    except Unavailable:
        frame_socket.hang_up(CloseCode.TRY_LATER, STORAGE_UNAVAILABLE)
    await frame_socket.finish_hanging_up()


async def _receive_hello(socket: WebSocket, frame_socket: FrameSocket) -> Hello | None:
    try:
        async with asyncio.timeout(limits.HELLO_SECONDS):
            data = await _receive(socket)
        return None if data is None else decode(data, _HELLO)
    except TimeoutError:
        frame_socket.hang_up(
            CloseCode.NO_HELLO, f"{HELLO_EXPECTED} None came within {limits.HELLO_SECONDS} s."
        )
    except Refusal as refusal:
        frame_socket.hang_up(CloseCode.BAD_HELLO, f"{HELLO_EXPECTED} {refusal.message}")
    return None


async def _serve_messages(socket: WebSocket, frame_socket: FrameSocket, hello: Hello) -> None:
    tables, throttle = services(socket).tables, services(socket).throttle
    held = digest(hello.token)
    room = await tables.open(socket.path_params["table"], held)
    grant = room.table.require(held)
    delay = max(grant.delay, hello.delay) if grant.seat == SPECTATOR else 0
    makes_links = hello.addresses and (grant.seat != SPECTATOR or grant.screen)
    sender = Sender(held, grant.seat, delay, address_of(socket), id(frame_socket))
    with (
        room.seat(frame_socket, held, delay, await room.table.state_before(delay)),
        addresses_told(socket, frame_socket, gm=grant.seat == GM) if makes_links else nullcontext(),
    ):
        while (data := await _receive(socket)) is not None:
            if answer := await respond(data, room, sender, throttle):
                frame_socket.put(frame_of(answer))
            # A flood is slowed, not refused. Even without a wait, this gives other sockets their turn.
            throttle.spend(MESSAGES, id(frame_socket))
            await asyncio.sleep(throttle.wait(MESSAGES, id(frame_socket)))


async def _receive(socket: WebSocket) -> bytes | str | None:
    """None once the socket has closed."""
    message = await socket.receive()
    data: bytes | str | None = message.get("text", message.get("bytes"))
    return data


async def upgrade_missing(request: Request) -> Response:
    message = "This address takes a WebSocket. If one was asked for, a proxy dropped its Upgrade header."
    raise HttpRefusal(426, "invalid", message)


ROUTES = [WebSocketRoute(f"{TABLE}/socket", table_socket), Route(f"{TABLE}/socket", upgrade_missing)]
