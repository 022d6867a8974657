"""HTTP that begins only a few requests in each turn of the event loop.

Reading a request and routing it take about half a millisecond, so a crowd that asks at once would hold every
command up. This uses uvicorn's internals, which is why its version is pinned.
"""

from functools import partial

from uvicorn.protocols.http.h11_impl import H11Protocol

from ionwake_server.live.sharing.door import door_for

REQUESTS_A_TURN = 8
_door = door_for(REQUESTS_A_TURN)


class PacedHttp(H11Protocol):
    def data_received(self, data: bytes) -> None:
        if (self.cycle and not self.cycle.response_complete) or _door().enter():
            super().data_received(data)
        else:
            self._unset_keepalive_if_required()
            self.flow.pause_reading()
            _door().take(partial(self._begin, data))

    def _begin(self, data: bytes) -> None:
        if not self.transport.is_closing():
            self.flow.resume_reading()
            super().data_received(data)
