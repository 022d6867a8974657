"""Who is connected to a table, on every process. Processes tell each other by pub/sub; nothing is stored."""

import time

import msgspec

from ionwake_server.access.keys import new_id
from ionwake_server.wire.presence import Presence

REPORT_EVERY = 8.0
FORGET_AFTER = 20.0
NOBODY = Presence([], 0, 0)


class PresenceReport(msgspec.Struct):
    process: str
    presence: Presence


class PresenceTracker:
    def __init__(self) -> None:
        self._me = new_id("r")
        self._mine = NOBODY
        self._report_due = 0.0
        self._others: dict[str, tuple[float, Presence]] = {}

    def receive(self, message: bytes) -> bool:
        """Whether the report is another process's."""
        report = msgspec.json.decode(message, type=PresenceReport)
        if report.process == self._me:
            return False
        if report.process not in self._others:
            self.report_soon()
        self._others[report.process] = (time.monotonic() + FORGET_AFTER, report.presence)
        if report.presence == NOBODY:
            del self._others[report.process]
        return True

    def report_soon(self) -> None:
        self._report_due = 0

    def report(self, mine: Presence) -> bytes | None:
        """What to tell the other processes now, if anything."""
        if mine == self._mine and (mine == NOBODY or time.monotonic() < self._report_due):
            return None
        self._mine, self._report_due = mine, time.monotonic() + REPORT_EVERY
        return msgspec.json.encode(PresenceReport(self._me, mine))

    def everyone(self) -> Presence:
        self._others = {name: heard for name, heard in self._others.items() if heard[0] > time.monotonic()}
        parts = [self._mine, *(presence for _, presence in self._others.values())]
        return Presence(
            players=sorted({player for part in parts for player in part.players}),
            gms=sum(part.gms for part in parts),
            spectators=sum(part.spectators for part in parts),
            rooms=sum(part.rooms for part in parts),
        )
