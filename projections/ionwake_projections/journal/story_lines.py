"""Journal lines for tracks, pitches, what the GM shows, and the damage that a craft keeps."""

from ionwake_events import table_events as table
from ionwake_events.basics import Result
from ionwake_events.play_events import CounterChanged
from ionwake_events.sheets import Condition
from ionwake_events.story import Passage
from ionwake_projections.games import projection_of
from ionwake_projections.journal.context import LineContext
from ionwake_projections.state.story import ending_reached
from ionwake_projections.views.story import ender_name
from ionwake_projections.wording.words import counted, isolated, label, listed, plain


def track_line(context: LineContext, event: CounterChanged) -> str:
    track, moved = context.encounter.track(event.owner), context.moved(event)
    goal = f" of {track.goal}" if track and track.goal else ""
    change = f"{'rises' if event.change > 0 else 'falls'} by {moved} to" if moved else "stays at"
    return f"{context.name(event.owner)} {change} {event.total}{goal} ({isolated(event.source)})."


def ender_words(context: LineContext) -> str:
    name = None if context.encounter.ended_by in context.unseen else ender_name(context.encounter)
    return f" ({isolated(name)})" if name else ""


def ending_words(context: LineContext, result: Result) -> str:
    encounter = context.encounter
    if (ending := ending_reached(encounter)) and (ending.title or ending.text):
        return f" {as_sentence(ending.title)}" if ending.title else ""
    if encounter.has_crews:
        return ""
    words = projection_of(encounter.kind).closing_words(encounter.start.setup, result)
    return words and f" {words}"


def as_sentence(typed: str) -> str:
    return isolated(typed) + ("" if typed.endswith((".", "!", "?", "…", "”", '"')) else ".")


def shown_line(context: LineContext, passage: Passage | None) -> str | None:
    if passage is None:
        return None
    if passage.title:
        return f"{context.gm} shows the table: {as_sentence(passage.title)}"
    return f"{context.gm} shows the table {'a picture' if passage.picture else 'a text'}."


def pitch_line(context: LineContext, event: table.StuntPitched | table.PitchDropped) -> str:
    name = context.name(event.character)
    if isinstance(event, table.StuntPitched):
        skill = f" with {label(event.skill)}" if event.skill else ""
        return f"{name} pitches a stunt{skill}: {as_sentence(event.text)}"
    if event.turned_down:
        return f"{context.gm} turns down the stunt that {name} pitched."
    return f"{name} withdraws the stunt."


def condition_line(context: LineContext, craft: str, verb: str) -> str:
    condition = context.moment.after.conditions.get(craft)
    if condition is None:
        return f"{isolated(craft)} is as good as new."
    return f"{isolated(craft)} {verb} {_condition_words(condition)}."


def _condition_words(condition: Condition) -> str:
    numbers = [
        f"{most - lost} of {most} {what}"
        for lost, most, what in (
            (condition.hull_points_lost, condition.hull_points, "Hull Points"),
            (condition.sdp_lost, condition.sdp, "SDP"),
            (condition.sp_lost, condition.sp, "SP"),
        )
        if lost
    ]
    systems = counted(len(condition.wrecked), "wrecked system")
    wrecked = [f"{systems} ({', '.join(map(plain, condition.wrecked))})"] if condition.wrecked else []
    return listed(numbers + wrecked)
