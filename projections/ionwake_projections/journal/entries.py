"""The log in plain sentences, for each audience."""

from collections.abc import Iterator

from msgspec.structs import replace

from ionwake_events import play_events as play
from ionwake_events.entry import Event, Redone, Undone
from ionwake_projections.fold import Moment, TableState
from ionwake_projections.journal.context import LineContext
from ionwake_projections.journal.play_lines import play_line
from ionwake_projections.journal.table_lines import table_line
from ionwake_projections.state.secret_tracks import known_events, secret_tracks
from ionwake_projections.views.build import hides_numbers, keeps_secrets
from ionwake_projections.views.types import Audience, JournalEntry, Tone


def lines_of(moment: Moment, audience: Audience, revealed: frozenset[int] | None = None) -> tuple[str, ...]:
    """`state.recent[-1]` is the moment of a state's own entry. `revealed` is as for `view_of`."""
    return _told(moment, audience, revealed).lines


def headline(moment: Moment, audience: Audience, revealed: frozenset[int] | None = None) -> str:
    return next(iter(lines_of(moment, audience, revealed)), "the last move.")


def journal_entry(
    moment: Moment, audience: Audience, undone: bool, revealed: frozenset[int] | None = None
) -> JournalEntry:
    told = _told(moment, audience, revealed)
    return replace(told, undone=True) if undone else told


def recent_journal(
    state: TableState, audience: Audience, revealed: frozenset[int] | None = None
) -> tuple[JournalEntry, ...]:
    """The newest entries that say anything to this audience, oldest first."""
    revealed = state.game.revealed if revealed is None else revealed
    undone = state.recently_undone
    entries = [told for moment in state.recent if (told := _told(moment, audience, revealed)).lines]
    return tuple([replace(told, undone=True) if told.seq in undone else told for told in entries])


def lines_by_event(moment: Moment, audience: Audience) -> list[tuple[Event, str]]:
    """The lines of an entry that is no undo or redo, each with the event that it tells of."""
    hidden, unseen = _secrets(moment, audience, None)
    context = LineContext(moment, audience == "gm", hidden, unseen)
    events = _in_telling_order(_known(moment, unseen))
    return [(event, line) for event in events if (line := _line(context, event))]


def _secrets(
    moment: Moment, audience: Audience, revealed: frozenset[int] | None
) -> tuple[bool, frozenset[str]]:
    """Whether the scene's numbers are secret from them, and the tracks that are."""
    if audience == "gm":
        return False, frozenset()
    unseen = secret_tracks(moment.after.encounter)
    unseen = unseen if unseen and keeps_secrets(moment.after, audience, revealed) else frozenset()
    return hides_numbers(moment.after, audience, revealed), unseen


def telling(moment: Moment, audience: Audience, revealed: frozenset[int] | None = None) -> Iterator[None]:
    """Fills the moment's cache, and pauses after each line."""
    hidden, unseen = _secrets(moment, audience, revealed)
    reader = _reader(moment, audience, hidden, unseen)
    if reader in moment.told:
        return
    context, entry = LineContext(moment, audience == "gm", hidden, unseen), moment.entry
    events = _known(moment.subject or moment, unseen)
    lines = []
    if moment.subject and events:
        verb = "takes back" if entry.kind == "undo" else "restores"
        lines.append(f"{context.gm} {verb}: {headline(moment.subject, audience, revealed)}")
    elif not moment.subject:
        for event in _in_telling_order(events):
            if line := _line(context, event):
                lines.append(line)
            yield
    corrects = not moment.subject and any(map(_is_correction, events[:1]))
    moment.told[reader] = JournalEntry(entry.seq, entry.at, tuple(lines), False, _tone(moment), corrects)


def _reader(moment: Moment, audience: Audience, hidden: bool, unseen: frozenset[str]) -> str:
    """Where nothing is secret, play reads the same to the GM as to everyone."""
    if audience == "gm" and moment.entry.kind != "play":
        return "gm"
    return "hidden" if hidden or unseen else "open"


def _told(moment: Moment, audience: Audience, revealed: frozenset[int] | None) -> JournalEntry:
    reader = _reader(moment, audience, *_secrets(moment, audience, revealed))
    if reader not in moment.told:
        for _ in telling(moment, audience, revealed):
            pass
    return moment.told[reader]


def _known(moment: Moment, unseen: frozenset[str]) -> tuple[Event, ...]:
    events = moment.entry.events
    return tuple(known_events(events, moment.before.encounter, unseen)) if unseen else events


def _in_telling_order(events: tuple[Event, ...]) -> tuple[Event, ...]:
    """The first line names the entry in Undo, so a ruling goes before its losses, a check before a d100."""
    for ruling in events:
        if isinstance(ruling, play.EncounterEnded) and ruling.early:
            return (ruling, *(event for event in events if event is not ruling))
    match events:
        case (play.DieRolled() as die, play.CheckRolled() as check, *rest):
            return (check, die, *rest)
        case _:
            return events


def _line(context: LineContext, event: Event) -> str | None:
    if isinstance(event, (Undone, Redone)):
        return None
    return play_line(context, event) if isinstance(event, play.BasePlayEvent) else table_line(context, event)


def _is_correction(event: Event) -> bool:
    """For an entry's first event. A card that clears a status does so after its check."""
    return isinstance(event, play.CounterCorrected) or (
        isinstance(event, play.StatusesEnded) and event.reason is not None
    )


def _tone(moment: Moment) -> Tone:
    for event in reversed(moment.entry.events):
        if isinstance(event, play.EncounterEnded):
            return "good" if event.outcome.result == "success" else "bad"
        if isinstance(event, play.CheckRolled):
            return "good" if event.check.success == (event.check.side == "crew") else "bad"
    return "plain"
