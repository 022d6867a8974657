"""Telling an open page which addresses its links should use."""

from collections.abc import Iterator
from contextlib import contextmanager

from starlette.requests import HTTPConnection

from ionwake_server.live.frame_socket import FrameSocket, frame_of
from ionwake_server.reach.visitors import is_outside
from ionwake_server.web.services import services
from ionwake_server.wire.reach import Addresses


@contextmanager
def addresses_told(connection: HTTPConnection, socket: FrameSocket, *, gm: bool) -> Iterator[None]:
    """Now, and whenever they change."""
    watcher, outside = services(connection).reach, is_outside(connection)
    told = None

    def tell() -> None:
        nonlocal told
        reach = watcher.current
        news = Addresses(None if outside else reach.lan_url, reach.public_url, reach.tunnel if gm else None)
        if news != told:
            told = news
            socket.put(frame_of(news))

    tell()
    watcher.listeners.append(tell)
    try:
        yield
    finally:
        watcher.listeners.remove(tell)
