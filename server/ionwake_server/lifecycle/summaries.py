"""A line about each table, for the host. A log is decoded once, and from then on only what is added to it."""

from collections.abc import Iterable

import msgspec

from ionwake_events.entry import Entry, NewerFormatError, decode_entry
from ionwake_events.table_events import EncounterStarted, PlayerNamed, PlayerRemoved, TableNamed
from ionwake_events.typed_text import tidy_name
from ionwake_server.access.record import Access
from ionwake_server.lifecycle import samples
from ionwake_server.lifecycle.import_check import LAST_DATE
from ionwake_server.store.backups import BackupStore, Snapshot
from ionwake_server.wire.host import LogFault, TableSummary

UNREADABLE = (msgspec.DecodeError, UnicodeError)


class Summaries:
    """Every call blocks. Make them from one thread at a time."""

    def __init__(self) -> None:
        self._tallies: dict[str, Tally] = {}

    def of_all(self, store: BackupStore) -> list[TableSummary]:
        """The last played first."""
        found = [self.of(store, snapshot) for snapshot in store.glances()]
        self._tallies = {each.table: self._tallies[each.table] for each in found}
        return sorted(found, key=lambda each: (each.played_at, each.table), reverse=True)

    def of(self, store: BackupStore, snapshot: Snapshot) -> TableSummary:
        tally = self._tallies.get(snapshot.table) or Tally()
        entries = store.entries_after(snapshot, max(0, tally.seq - 1))
        # A table may have been deleted, and restored from an earlier backup.
        if tally.seq and hash(next(entries, None)) != tally.last_hash:
            tally, entries = Tally(), store.entries(snapshot)
        self._tallies[snapshot.table] = tally
        fault = tally.read(entries)
        try:
            access = msgspec.json.decode(snapshot.record.get("access", ""), type=Access)
        except UNREADABLE:
            access, fault = None, fault or "damaged"
        untouched = tally.untouched_sample and not fault and access is not None and samples.is_as_made(access)
        return TableSummary(
            snapshot.table,
            # An old or imported log may hold controls, which a terminal would obey.
            tidy_name(tally.name),
            tally.played_at,
            snapshot.length,
            [*map(tidy_name, tally.players.values())],
            tally.scenes,
            access.origin if access else None,
            fault,
            untouched and not store.uploads(snapshot.table),
        )


class Tally:
    """What the first `seq` entries of a log come to. Undo takes none of this back."""

    def __init__(self) -> None:
        self.seq = self.last_hash = self.played_at = self.scenes = 0
        self.name = ""
        self.players: dict[str, str] = {}
        self._only_tried = False

    @property
    def untouched_sample(self) -> bool:
        return self._only_tried and len(self.players) <= samples.MOST_PLAYERS

    def read(self, entries: Iterable[bytes]) -> LogFault | None:
        try:
            for stored in entries:
                self._add(decode_entry(stored))
                self.last_hash = hash(stored)
        except NewerFormatError:
            return "newer"
        except UNREADABLE:
            return "damaged"
        return None

    def _add(self, entry: Entry) -> None:
        self.seq, self.played_at = self.seq + 1, min(max(entry.at, 0), LAST_DATE)
        if self.seq == 2:
            self._only_tried = samples.opens_sample(self.name, entry)
        elif self._only_tried:
            self._only_tried = samples.only_tries(entry)
        for event in entry.events:
            match event:
                case TableNamed(name):
                    self.name = name
                case PlayerNamed(player, name):
                    self.players[player] = name
                case PlayerRemoved(player):
                    self.players.pop(player, None)
                case EncounterStarted():
                    self.scenes += 1
