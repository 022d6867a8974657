"""The win meter going out."""

from collections.abc import Iterable

from ionwake_server.live.broadcast import Broadcast
from ionwake_server.live.frame_socket import FrameSocket


class Meters(Broadcast):
    def __init__(self) -> None:
        super().__init__()
        self._newest = b""

    def show(self, frame: bytes) -> None:
        if frame != self._newest:
            self._newest = frame
            self.announce()

    def serve(self, sockets: Iterable[FrameSocket]) -> None:
        for socket in sockets if self._newest else ():
            socket.put_meter(self._newest)
