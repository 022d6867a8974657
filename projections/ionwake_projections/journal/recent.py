"""The journal's newest entries as a table moves on. Most commands only add one."""

from ionwake_projections.fold import TableState
from ionwake_projections.journal.entries import journal_entry, recent_journal
from ionwake_projections.views.types import Audience, JournalEntry


class RecentJournal:
    def __init__(self) -> None:
        self._latest: dict[Audience, tuple[TableState, tuple[JournalEntry, ...]]] = {}

    def of(self, state: TableState, audience: Audience) -> tuple[JournalEntry, ...]:
        """Equal to `recent_journal(state, audience)`."""
        reader: Audience = "gm" if audience == "gm" else "spectator"
        before, entries = self._latest.get(reader, (None, ()))
        if state is before:
            return entries
        if before and _only_adds(before, state):
            if entries and entries[0].seq < state.recent[0].entry.seq:
                entries = entries[1:]
            if (told := journal_entry(state.recent[-1], reader, False, state.game.revealed)).lines:
                entries += (told,)
        else:
            entries = recent_journal(state, reader)
        self._latest[reader] = state, entries
        return entries


def _only_adds(before: TableState, state: TableState) -> bool:
    return (
        state.seq == before.seq + 1
        and state.recently_undone == before.recently_undone
        and state.game.revealed == before.game.revealed
    )
