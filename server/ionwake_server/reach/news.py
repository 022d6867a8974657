"""Telling an open page which addresses its links should use."""

from collections.abc import Iterator
from contextlib import contextmanager

from ionwake_server.live.frame_socket import FrameSocket, frame_of
from ionwake_server.reach.watcher import ReachWatcher
from ionwake_server.wire.reach import Addresses


@contextmanager
def addresses_told(watcher: ReachWatcher, socket: FrameSocket, *, direct: bool, gm: bool) -> Iterator[None]:
    """Now, and whenever they change."""
    told = None

    def tell() -> None:
        nonlocal told
        reach = watcher.current
        news = Addresses(reach.lan_url if direct else None, reach.public_url, reach.tunnel if gm else None)
        if news != told:
            told = news
            socket.put(frame_of(news))

    tell()
    watcher.listeners.append(tell)
    try:
        yield
    finally:
        watcher.listeners.remove(tell)
