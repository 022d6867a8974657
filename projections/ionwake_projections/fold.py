"""Folds a log into a state. Undo and redo refold the entries that stand; nothing is inverted."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from msgspec import Struct, field

from ionwake_events.entry import Entry, Redone, Undone
from ionwake_events.table_events import EncounterStarted
from ionwake_projections.state.evolve import evolve
from ionwake_projections.state.model import Game
from ionwake_projections.views.types import JournalEntry

RECENT: Final = 10


class Moment(Struct, eq=False):
    """An entry, with the game on each side of it. For an undo or a redo, `subject` is what it moved."""

    entry: Entry
    before: Game
    after: Game
    subject: Moment | None = None
    told: dict[str, JournalEntry] = field(default_factory=dict)
    """The journal's cache."""


class Trail(Struct, frozen=True, eq=False):
    """A stack of moments that shares its tail. `play` is the newest one that undo can take back."""

    moment: Moment
    rest: Trail | None
    play: Moment | None


class TableState(Struct, frozen=True, eq=False):
    seq: int = 0
    game: Game = Game()
    standing: Trail | None = None
    """The entries that stand, from the encounter's first play on."""
    undone: Trail | None = None
    """What redo can restore."""
    recent: tuple[Moment, ...] = ()
    """The newest entries, whether they stand or not. The last is this state's own."""
    recently_undone: frozenset[int] = frozenset()

    @property
    def undoable(self) -> Moment | None:
        return self.standing.play if self.standing else None

    @property
    def redoable(self) -> Moment | None:
        return self.undone.moment if self.undone else None


EMPTY: Final = TableState()


def fold(state: TableState, entry: Entry, evolved: Game | None = None) -> TableState:
    """Raises ValueError or LookupError for an entry that cannot follow this state.

    `evolved` is the last game that `evolving` gave for them, if the caller has been through that.
    """
    standing, undone, struck = state.standing, state.undone, state.recently_undone
    match entry.events:
        case (Undone(seq),):
            subject = _expect(state.undoable, seq)
            standing, game = _refold(state, since=seq, first=None)
            moment = Moment(entry, state.game, game, subject)
            undone = Trail(subject, undone, None)
            struck = frozenset(other for other in (*struck, seq) if other > entry.seq - RECENT)
        case (Redone(seq),):
            subject = _expect(state.redoable, seq)
            standing, game = _refold(state, since=seq, first=subject)
            moment = Moment(entry, state.game, game, subject)
            undone, struck = undone and undone.rest, struck - {seq}
        case _:
            moment = Moment(entry, state.game, evolved) if evolved else _apply(state.game, entry)
            if entry.kind == "play":
                standing, undone = Trail(moment, standing, moment), None
            elif any(isinstance(event, EncounterStarted) for event in entry.events):
                standing = undone = None
            elif standing or undone:
                standing = _push(standing, moment)
    return TableState(
        entry.seq, moment.after, standing, undone, (*state.recent[1 - RECENT :], moment), struck
    )


def _expect(moment: Moment | None, seq: int) -> Moment:
    if moment is None or moment.entry.seq != seq:
        raise ValueError(f"Entry {seq} is not the next to undo or redo")
    return moment


def evolving(game: Game, entry: Entry) -> Iterator[Game]:
    """The game after each event of an entry that is no undo or redo."""
    for event in entry.events:
        if isinstance(event, (Undone, Redone)):
            raise ValueError("An undo or a redo must be alone in its entry")
        game = evolve(game, event, entry.seq, entry.at)
        yield game


def _apply(game: Game, entry: Entry) -> Moment:
    after = game
    for after in evolving(game, entry):  # noqa: B007
        pass
    return Moment(entry, game, after)


def _push(trail: Trail | None, moment: Moment) -> Trail:
    earlier_play = trail.play if trail else None
    return Trail(moment, trail, moment if moment.entry.kind == "play" else earlier_play)


def _refold(state: TableState, since: int, first: Moment | None) -> tuple[Trail | None, Game]:
    """Goes back to before seq `since`, then applies `first` and the sheet and seat changes made later."""
    trail, game = state.standing, state.game
    entries: list[Entry] = []
    while trail and trail.moment.entry.seq >= since:
        if trail.moment.entry.seq > since:
            entries.append(trail.moment.entry)
        game = trail.moment.before
        trail = trail.rest
    if first:
        moment = first if first.before is game else _apply(game, first.entry)
        trail, game = _push(trail, moment), moment.after
    for entry in reversed(entries):
        moment = _apply(game, entry)
        trail, game = _push(trail, moment), moment.after
    return trail, game
