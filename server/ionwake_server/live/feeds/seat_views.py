"""One seat's views going out: as a patch to each socket that can take it, and otherwise whole."""

from collections.abc import Iterable

from ionwake_server.live.broadcast import Broadcast
from ionwake_server.live.feeds.frames import Shown
from ionwake_server.live.frame_socket import FrameSocket, frame_of
from ionwake_server.live.patches.sent_parts import SentParts
from ionwake_server.wire.messages import SeatInfo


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

    def show(self, shown: Shown) -> None:
        before, self._shown = self._shown, shown
        self._whole, self._base = b"", None
        if self._wanting_patches:
            patch = shown.patch_from(before, self._parts)
            self._patch, self._base, self._needs_parts = frame_of(patch), patch.base, patch.kept > 0
        self.announce()

    def serve(self, sockets: Iterable[FrameSocket]) -> None:
        seq, base, patch = self._shown.common.seq, self._base, self._patch
        for socket in sockets:
            if socket.seq == seq:
                continue
            if socket.stall:
                socket.on_catching_up = self._serve_one
                continue
            if socket.seq == base and socket.patches and (socket.patched or not self._needs_parts):
                socket.patched = True
                socket.put(patch)
            else:
                self._put_whole(socket)
            socket.seq = seq

    def _serve_one(self, socket: FrameSocket) -> None:
        self.serve((socket,))

    def _put_whole(self, socket: FrameSocket) -> None:
        if socket.patches:
            # It has none of the parts, so the next patch must need none.
            socket.patched = False
            self._parts.forget()
        self._whole = self._whole or frame_of(self._shown.whole(self._seat))
        socket.put(self._whole)
