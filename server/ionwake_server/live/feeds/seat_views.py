"""One seat's views going out: as a patch to each socket that can take it, and otherwise whole."""

from collections.abc import Iterable

from ionwake_server.live.broadcast import Broadcast
from ionwake_server.live.feeds.frames import Shown
from ionwake_server.live.frame_socket import FrameSocket, frame_of
from ionwake_server.live.patches.sent_parts import SentParts
from ionwake_server.wire.messages import SeatInfo

FEW = 16
"""Up to so many sockets are quickest written to one by one."""


class SeatViews(Broadcast):
    def __init__(self, seat: SeatInfo, shown: Shown) -> None:
        super().__init__()
        self._seat, self._shown = seat, shown
        self._parts = SentParts()
        self._wanting_patches = 0
        self._whole = self._patch = b""
        self._base: int | None = None
        """The seq of the view that the patch applies to."""
        self._needs_parts = False

    def add(self, socket: FrameSocket) -> None:
        self._wanting_patches += socket.patches
        super().add(socket)

    def remove(self, socket: FrameSocket) -> None:
        self._wanting_patches -= socket.patches
        del self.sockets[socket]

    def prepare(self, shown: Shown) -> None:
        """`announce` sends it."""
        before, self._shown = self._shown, shown
        self._whole, self._base = b"", None
        if self._wanting_patches:
            patch = shown.patch_from(before, self._parts)
            self._patch, self._base, self._needs_parts = frame_of(patch), patch.base, patch.kept > 0

    def serve(self, sockets: Iterable[FrameSocket]) -> None:
        seq, base = self._shown.common.seq, self._base
        in_step: list[FrameSocket] = []
        others: list[FrameSocket] = []
        for socket in sockets:
            if socket.seq == seq:
                continue
            if socket.stall:
                socket.on_catching_up = self._serve_one
                continue
            if socket.seq == base and socket.patches and (socket.patched or not self._needs_parts):
                socket.patched = True
                in_step.append(socket)
            else:
                others.append(socket)
                if socket.patches:
                    # It will have none of the parts, so the next patch must need none.
                    socket.patched = False
                    self._parts.forget()
            socket.seq = seq
        if in_step:
            _put(in_step, self._patch)
        if others:
            self._whole = self._whole or frame_of(self._shown.whole(self._seat))
            _put(others, self._whole)

    def _serve_one(self, socket: FrameSocket) -> None:
        self.serve((socket,))


def _put(sockets: list[FrameSocket], frame: bytes) -> None:
    if len(sockets) > FEW:
        FrameSocket.put_to_each(sockets, frame)
    else:
        for socket in sockets:
            socket.put(frame)
