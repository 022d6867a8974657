"""A WebSocket's opening request, which passes through the application like any other.

Once it is accepted, the route takes the connection over. Left with uvicorn, an idle socket would keep a task
and a frame for each layer of the application, and each message would be framed once for each spectator. This
uses uvicorn's internals, which is why its version is pinned.
"""

import asyncio
from http import HTTPStatus
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

from ionwake_server.live.frame_socket import FrameSocket
from ionwake_server.live.sharing import collector

EXTENSION = "ionwake.handshake"


class _HandedOver(asyncio.Transport):
    """For uvicorn to close when the route returns."""

    def close(self) -> None:
        pass


class Handshake(WebSocketsSansIOProtocol):
    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if self.response.status_code == HTTPStatus.SWITCHING_PROTOCOLS:
            extension: Any = self
            self.scope["extensions"][EXTENSION] = extension

    def start_keepalive(self) -> None:
        """The `FrameSocket` has its own."""

    def hand_over(self) -> FrameSocket | None:
        """None if the client has already left."""
        del self.scope["extensions"][EXTENSION]
        if self.transport.is_closing():
            self.handshake_complete = True  # Or uvicorn would log it as the route's fault.
            return None
        transport, self.transport = self.transport, _HandedOver()
        self.connections.remove(self)
        self.conn.parser.close()  # Or the request would stay in memory until a collection.
        collector.note_socket()
        return FrameSocket(transport, self.connections)
