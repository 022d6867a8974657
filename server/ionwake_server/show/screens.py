"""Keeps the room screen and the overlay told of their codes, and phones of the room screen."""

from collections.abc import Iterator, Mapping, Set

from ionwake_rules.seats import GM
from ionwake_server.access.record import KeyGrant
from ionwake_server.live.frame_socket import FrameSocket, frame_of, put_in_turns
from ionwake_server.live.table import LiveTable
from ionwake_server.show.codes import codes_for
from ionwake_server.wire.show.room import Codes, RoomScreen


class Screens:
    def __init__(self, table: LiveTable, sockets: Mapping[str, Set[FrameSocket]]) -> None:
        """`sockets` are the table's in this process, by the digest of their key."""
        self._table, self._sockets = table, sockets
        self._told: dict[KeyGrant, Codes] = {}
        self._room_present = False

    @property
    def rooms(self) -> int:
        return sum(len(sockets) for grant, sockets in self._by_grant() if grant.screen == "room")

    def greet(self, socket: FrameSocket, grant: KeyGrant) -> None:
        if codes := codes_for(self._table, grant):
            self._told[grant] = codes
            socket.put(frame_of(codes))
        elif _may_spoil(grant) and self._room_present:
            socket.put(frame_of(RoomScreen(present=True)))

    def tell_codes(self) -> None:
        for grant, sockets in self._by_grant() if self._told else ():
            if (codes := codes_for(self._table, grant)) and codes != self._told.get(grant):
                self._told[grant] = codes
                put_in_turns(sockets, frame_of(codes))

    def tell_phones(self, *, present: bool) -> None:
        if present != self._room_present:
            self._room_present = present
            for grant, sockets in self._by_grant():
                if _may_spoil(grant):
                    put_in_turns(sockets, frame_of(RoomScreen(present)))

    def _by_grant(self) -> Iterator[tuple[KeyGrant, Set[FrameSocket]]]:
        for digest, sockets in self._sockets.items():
            if grant := self._table.grant(digest):
                yield grant, sockets


def _may_spoil(grant: KeyGrant) -> bool:
    return grant.seat != GM and not grant.screen and not grant.delay
