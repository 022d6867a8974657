"""A chase's own journal lines."""

from ionwake_events import play_events as play
from ionwake_events.setups import StartChase
from ionwake_projections.games.track.journal import adversary_words, track_line
from ionwake_projections.journal.context import LineContext
from ionwake_projections.wording.words import counted, isolated


def opening_line(context: LineContext, setup: StartChase) -> str:
    level = "" if context.hidden else f" at CR {setup.cr}"
    line = f"A chase begins for {isolated(setup.ship.name)}: {setup.rounds} rounds{level}."
    return line + adversary_words(setup.opponent)


def play_line(context: LineContext, event: play.PlayEvent) -> str | None:
    match event:
        case play.CounterChanged(owner, "hits", change, total, source):
            limit = context.encounter.start.max_hits
            return f"{context.name(owner)} takes {counted(change, 'hit')} ({source}): {total} of {limit}."
    return track_line(context, event)
