import asyncio
import socket

import uvicorn
from uvicorn.server import ServerState

from ionwake_server.app import UVICORN_OPTIONS
from ionwake_server.live.sockets.handshake import EXTENSION, Handshake

REQUEST = (
    b"GET / HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


async def test_a_client_that_leaves_during_the_handshake_is_no_error(caplog):
    taken, state = [], ServerState()

    async def route(scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})
        taken.append(scope["extensions"][EXTENSION].hand_over())

    config = uvicorn.Config(route, log_config=None, **UVICORN_OPTIONS)
    client, accepted = socket.socketpair()
    with client:
        transport, handshake = await asyncio.get_running_loop().connect_accepted_socket(
            lambda: Handshake(config, state, {}), accepted
        )
        handshake.data_received(REQUEST)
        transport.abort()
        await asyncio.gather(*state.tasks)
    assert (taken, state.connections) == ([None], set())
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
