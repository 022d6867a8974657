"""One table's log in memory: catching up with the store, adding to it, and reading its past."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from typing import NamedTuple

import msgspec

from ionwake_events.entry import Entry, Event, NewerFormatError, encode_entry
from ionwake_projections.fold import RECENT, TableState
from ionwake_projections.timeline import Timeline
from ionwake_rules.refusal import Refusal
from ionwake_server import clock, limits
from ionwake_server.access.record import Access, KeyGrant
from ionwake_server.errors import ServerOutdated, too_large, unknown_key, unknown_table
from ionwake_server.live.card_interning import decode_interning_cards
from ionwake_server.live.past import Past
from ionwake_server.live.sharing.entries import (
    LARGE_BYTES,
    MANY_EVENTS,
    folded,
    prepare_cards,
    prepare_journal,
)
from ionwake_server.live.sharing.pace import Pace
from ionwake_server.pictures.mentions import Mentions
from ionwake_server.shared_jobs import FreshJob
from ionwake_server.store.errors import Unavailable
from ionwake_server.store.tables import PAGE, PROOF_BYTES, Changes, TableStore

logger = logging.getLogger(__name__)

ATTEMPTS = 100


class Change(NamedTuple):
    """What is to be written, in one step."""

    events: Sequence[Event] | Awaitable[Sequence[Event]] = ()
    actor: str = "gm"
    access: Access | None = None


class LiveTable:
    def __init__(self, store: TableStore, id: str, access: Access, version: int) -> None:
        self.id = id
        self.timeline = Timeline()
        self.pace = Pace()
        self.past = Past(store, id, self.timeline, self.pace)
        self.pictures = Mentions()
        self.access, self.version = access, version
        self.available = True
        self.lost = False
        """This object no longer follows the stored log. Open the table again."""
        self.unreadable: str | None = None
        """Why this release cannot read the log's next entry, if a newer one wrote it."""
        self.on_change: Callable[[], None] = lambda: None
        self.on_entry: Callable[[LiveTable], None] = lambda _table: None
        """Hears of each entry that this process writes."""
        self.writing = asyncio.Lock()
        self._store = store
        self._grants = access.grants()
        self._catching_up = FreshJob()
        self._proof = b""
        self._size = 0

    @property
    def state(self) -> TableState:
        return self.timeline.now

    def grant(self, digest: str) -> KeyGrant | None:
        grant = self._grants.get(digest)
        removed = grant and grant.seat.player and grant.seat.player not in self.state.game.players
        return None if removed else grant

    def require(self, digest: str) -> KeyGrant:
        if grant := self.grant(digest):
            return grant
        raise unknown_key()

    async def commit(
        self, plan: Callable[[], Change], command: str = "", command_id: str | None = None
    ) -> int:
        """Write what `plan` makes of the present and return its seq, or that of `command` if repeated."""
        queued = self.writing.locked()
        async with self.writing:
            if self.lost or (queued and not self.available):
                raise Unavailable("the store is away")
            for attempt in range(ATTEMPTS):
                try:
                    if seq := await self._write(plan(), command, command_id):
                        return seq
                except Refusal:
                    # The first refusal may be of a repeat, or rest on a state that another process has left.
                    if attempt:
                        raise
                if first_seq := await self._read_on(command):
                    return first_seq
        raise Unavailable("other processes keep writing first")

    async def catch_up(self) -> None:
        """Read what the store has beyond our state."""
        await self._catching_up.run(self._read_on)

    async def load(self) -> None:
        """The first catching up, which nobody shares."""
        await self._read_on()

    def cancel_reads(self) -> None:
        """For when the store closes. Shared reads outlive those who asked for them."""
        self._catching_up.cancel()
        self.past.cancel()

    async def _read_on(self, command: str = "") -> int | None:
        """Returns the seq of `command`, if that is in the log."""
        began, far_behind = self.state.game, not self.state.seq
        try:
            while True:
                seq, version, proof = self.state.seq, self.version, self._proof
                changes = await self._store.changes(
                    self.id, seq, version, command, self._page_size(), bulk=far_behind
                )
                if changes is None:
                    self.lost = True
                    raise unknown_table()
                if changes.version < version or (seq and changes.entries[:1] != [proof]):
                    self.lost = True
                    logger.error("The store no longer has table %s as it was at entry %d", self.id, seq)
                    raise Unavailable("the log was replaced")
                await self._add_page(changes, max(seq, 1))
                far_behind = True
                if self.state.seq >= changes.length:
                    await prepare_cards(began, self.state.game, self.pace)
                    if changes.access:
                        self._adopt(msgspec.json.decode(changes.access, type=Access), changes.version)
                    self.available, self.unreadable = True, None
                    return changes.first_seq
        except Unavailable:
            self.available = False
            raise
        except NewerFormatError as error:
            if not self.unreadable:
                logger.error(
                    "Table %s is closed on this server: a newer Ionwake wrote its entry %d. %s",
                    self.id,
                    self.state.seq + 1,
                    error,
                )
            self.available, self.unreadable = True, str(error)
            raise ServerOutdated(self.unreadable) from None
        finally:
            self.on_change()

    def stored(self, after: int, last: int) -> AsyncIterator[list[bytes]]:
        return self.past.stored(after, last)

    def steps(self, after: int, last: int) -> AsyncIterator[tuple[Entry, TableState]]:
        return self.past.steps(after, last)

    async def state_at(self, seq: int) -> TableState:
        return await self.past.state_at(seq)

    async def state_before(self, seconds: int) -> TableState:
        if not seconds:
            return self.state
        state = await self.state_at(self.timeline.seq_at(clock.now() - 1000 * seconds))
        await self._prepare_journal(state, RECENT)
        return state

    async def _write(self, change: Change, command: str, command_id: str | None) -> int | None:
        before, version, stored = self.state, self.version, b""
        after = before
        events = change.events if isinstance(change.events, Sequence) else await change.events
        if events:
            stored = encode_entry(
                Entry(
                    seq=before.seq + 1,
                    at=clock.now(),
                    actor=change.actor,
                    command_id=command_id,
                    events=tuple(events),
                )
            )
            self._check_size(stored)
            if len(stored) >= LARGE_BYTES or len(events) >= MANY_EVENTS:
                await self.pace.rest()
            # Folded first, and from its bytes: an entry that cannot be read back must never be stored.
            entry = decode_interning_cards(stored)
            after = await folded(before, entry, self.pace)
            await self._prepare_journal(after)
            await prepare_cards(before.game, after.game, self.pace)
        access = msgspec.json.encode(change.access) if change.access else b""
        if not await self._store.commit(
            self.id, before.seq, version, command=command, entry=stored, access=access
        ):
            return None
        if stored and self.state is before:
            self._add(entry, stored, after)
        if change.access:
            self._adopt(change.access, version + 1)
        self.available = True
        self.on_change()
        if stored:
            self.on_entry(self)
        return after.seq

    async def _add_page(self, changes: Changes, first: int) -> None:
        self.pace.begin()
        for seq, stored in enumerate(changes.entries, first):
            if len(stored) >= 2 * LARGE_BYTES:
                await self.pace.rest()
            # Another call may have folded it meanwhile, or may do so during a pause.
            if (before := self.state).seq >= seq:
                continue
            entry = decode_interning_cards(stored)
            after = await folded(before, entry, self.pace)
            if seq > changes.length - RECENT:
                await self._prepare_journal(after)
            if self.state is before:
                self._add(entry, stored, after)
            if seq < changes.length:
                await self.pace.keep()

    async def _prepare_journal(self, state: TableState, entries: int = 1) -> None:
        await prepare_journal(state.recent[-entries:], ("gm", "spectator"), state.game.revealed, self.pace)

    def _page_size(self) -> int:
        # Every page of a closed table keeps asking. The last entry read and the next are enough to answer.
        return 2 if self.unreadable else PAGE

    def _check_size(self, stored: bytes) -> None:
        if len(stored) > limits.ENTRY_BYTES:
            raise too_large("What this would add to the log", limits.ENTRY_BYTES)
        if self.state.seq >= limits.TABLE_ENTRIES or self._size + len(stored) > limits.TABLE_BYTES:
            raise Refusal(
                "limit", "This table's log is full. It can still be watched; start a new table to play on."
            )

    def _add(self, entry: Entry, stored: bytes, after: TableState) -> None:
        self.timeline.add(entry, after)
        self.pictures.note_entry(entry.seq, stored)
        self._proof = stored[:PROOF_BYTES]
        self._size += len(stored)

    def _adopt(self, access: Access, version: int) -> None:
        if version > self.version:
            self.access, self.version, self._grants = access, version, access.grants()
