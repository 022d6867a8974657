"""A chase's own journal lines."""

from ionwake_events import play_events as play
from ionwake_events.setups import StartChase
from ionwake_projections.games.track.journal import opening_words, track_line
from ionwake_projections.journal.context import LineContext
from ionwake_projections.wording.words import counted


def opening_line(context: LineContext, setup: StartChase) -> str:
    return opening_words(context, setup, f"CR {setup.cr}")


def play_line(context: LineContext, event: play.PlayEvent) -> str | None:
    match event:
        case play.CounterChanged(owner, "hits", change, total, source):
            limit = context.encounter.sides[owner].max_hits
            return f"{context.name(owner)} takes {counted(change, 'hit')} ({source}): {total} of {limit}."
    return track_line(context, event)
