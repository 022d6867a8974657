"""The sockets on one table in this process, and what they are told when the table changes."""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from itertools import chain

from msgspec.structs import replace

from ionwake_projections.fold import TableState
from ionwake_rules.refusal import Refusal
from ionwake_rules.seats import GM, SPECTATOR, Seat
from ionwake_server import limits, metrics
from ionwake_server.access.record import KeyGrant
from ionwake_server.errors import ServerOutdated, unknown_key
from ionwake_server.live.coalesced_task import CoalescedTask
from ionwake_server.live.feeds.delays import Feeds
from ionwake_server.live.feeds.feed import MeterSource
from ionwake_server.live.frame_socket import FrameSocket, frame_of, put_in_turns
from ionwake_server.live.presence import PresenceTracker
from ionwake_server.live.sender import Sender
from ionwake_server.live.table import LiveTable
from ionwake_server.show.polling import Polling
from ionwake_server.show.reactions import REPORT_START, Reacting
from ionwake_server.show.screens import Screens
from ionwake_server.store.errors import Unavailable
from ionwake_server.store.tables import TableStore
from ionwake_server.wire.messages import StorageStatus
from ionwake_server.wire.presence import Presence
from ionwake_server.wire.problems import CloseCode

PRESENCE_SETTLES = 0.2


class Room:
    def __init__(self, table: LiveTable, store: TableStore, meter_source: MeterSource | None) -> None:
        self.table = table
        self.used_at = time.monotonic()
        self.resync = CoalescedTask(table.catch_up)
        self.presence_update = CoalescedTask(self._update_presence)
        self.store = store
        self._sockets: dict[str, set[FrameSocket]] = {}
        """By the digest of their key."""
        self._seated: Counter[Seat] = Counter()
        self._feeds = Feeds(table, meter_source)
        self.polling = Polling(table, store.ballots, self._feeds.live_sockets)
        self.reacting = Reacting(table, store, self._feeds.live_sockets)
        self._screens = Screens(table, self._sockets)
        self._presence_tracker = PresenceTracker()
        self._presence = b""
        self._told_available = True
        self._told_version = table.version
        self._heard = (0, 0)
        self._follow = CoalescedTask(self._follow_hint)
        table.on_change = self._refresh_soon

    @property
    def empty(self) -> bool:
        return not self._sockets

    @property
    def present(self) -> Presence:
        """In this process."""
        players = sorted(seat.player for seat in +self._seated if seat.player)
        return Presence(players, self._seated[GM], self._seated[SPECTATOR], rooms=self._screens.rooms)

    def seat(self, socket: FrameSocket, sender: Sender, state: TableState) -> None:
        """Keep a socket up to date until it leaves. `state` is the table as it was `sender.delay` ago."""
        digest, delay = sender.digest, sender.delay
        if self.table.lost:
            raise Unavailable("the table has just left memory")
        if self.table.unreadable:
            raise ServerOutdated(self.table.unreadable)
        grant = self.table.require(digest)
        seat = grant.seat
        self._check_space(grant, delay)
        self._refresh()
        self._feeds.add(socket, seat, delay, state)
        if not self._told_available:
            socket.put(frame_of(StorageStatus(available=False)))
        self._sockets.setdefault(digest, set()).add(socket)
        self._count(seat, +1)
        if seat == GM and self._presence:
            socket.put(self._presence)
        self._screens.greet(socket, grant)
        if not delay:
            self.polling.greet(socket)

    def leave(self, socket: FrameSocket, sender: Sender) -> None:
        self._feeds.remove(socket, sender.seat, sender.delay)
        self._sockets[sender.digest].remove(socket)
        if not self._sockets[sender.digest]:
            del self._sockets[sender.digest]
        self._count(sender.seat, -1)

    def on_message(self, message: bytes | None) -> None:
        """A message on the table's channel: `SEQ VERSION`, or a report of presence or of reactions."""
        if message is None:
            self.resync.start()
            self._presence_tracker.report_soon()
            self.presence_update.start()
        elif message.startswith(REPORT_START):
            self.reacting.receive(message)
        elif message.startswith(b"{"):
            if self._presence_tracker.receive(message):
                self.presence_update.start()
        else:
            seq, version = map(int, message.split())
            self._heard = (seq, version)
            if self._behind():
                self._follow.start()

    def close(self) -> None:
        self.table.lost = True
        self.table.on_change = lambda: None
        for task in (
            self.resync,
            self.presence_update,
            self._follow,
            self._feeds.trailing,
            self.polling,
            self.reacting,
        ):
            task.stop()

    def _behind(self) -> bool:
        seq, version = self._heard
        return not seq or seq > self.table.state.seq or version > self.table.version

    async def _follow_hint(self) -> None:
        # The hint is often of our own write, whose answer is still on its way.
        async with self.table.writing:
            if self._behind():
                await self.table.catch_up()

    def _check_space(self, grant: KeyGrant, delay: int) -> None:
        most = limits.SPECTATORS if grant.seat == SPECTATOR else limits.SOCKETS_PER_SEAT
        if self._seated[grant.seat] >= most:
            who = "spectators" if grant.seat == SPECTATOR else "open pages for this seat"
            raise Refusal("limit", f"This table already has {most} {who}. Try again when one has left.")
        delays = self._feeds.by_delay
        if delay != grant.delay and delay not in delays and len(delays) >= limits.DELAYS:
            raise Refusal("limit", f"This table is already shown with {limits.DELAYS} different delays.")

    def _count(self, seat: Seat, change: int) -> None:
        self._seated[seat] += change
        self.used_at = time.monotonic()
        metrics.SOCKETS.labels(seat.audience).inc(change)
        self.presence_update.start()

    def _refresh_soon(self) -> None:
        # Not at once, so that the sender has its answer before anyone's view is built.
        asyncio.get_running_loop().call_soon(self._refresh)

    def _refresh(self) -> None:
        table = self.table
        for digest, sockets in self._sockets.items():
            if table.lost:
                _hang_up(sockets, CloseCode.TRY_LATER, "The table was restored or deleted on the server.")
            elif table.unreadable:
                _hang_up(sockets, CloseCode.SERVER_OUTDATED, ServerOutdated(table.unreadable).message)
            elif not table.grant(digest):
                _hang_up(sockets, CloseCode.KEY_REVOKED, unknown_key().message)
        available = table.available and self.store.can_write(table.id)
        if available != self._told_available:
            self._told_available = available
            put_in_turns(chain(*self._sockets.values()), frame_of(StorageStatus(available)))
        if table.version != self._told_version:
            self._told_version = table.version
            self.presence_update.start()
        if not table.available:
            self.resync.start_unless_running()
        self._feeds.advance()
        self._screens.tell_codes()
        self.polling.follow()

    async def _update_presence(self) -> None:
        await asyncio.sleep(PRESENCE_SETTLES)
        report = self._presence_tracker.report(self.present)
        presence = replace(self._presence_tracker.everyone(), access=self.table.version)
        if (frame := frame_of(presence)) != self._presence:
            self._presence = frame
            for held in self.table.access.gm_keys():
                for socket in self._sockets.get(held, ()):
                    socket.put(frame)
        self._screens.tell_phones(present=presence.rooms > 0)
        if report:
            with suppress(Unavailable):
                await self.store.publish(self.table.id, report)


def _hang_up(sockets: set[FrameSocket], code: CloseCode, message: str) -> None:
    for socket in sockets:
        socket.hang_up(code, message)
