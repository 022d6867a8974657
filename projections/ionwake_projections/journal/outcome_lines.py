"""Journal lines for how a scene ended, for each of its crews, and for its series."""

from ionwake_events import play_events as play
from ionwake_projections.journal import story_lines
from ionwake_projections.journal.context import LineContext
from ionwake_projections.state.setups import podium_of
from ionwake_projections.wording.words import counted, isolated, listed, ordinal, plain

_BY_PLACE = {"success": "a win", "failure": "a loss"}


def ended_line(context: LineContext, ended: play.EncounterEnded) -> str:
    kind, outcome = context.encounter.noun, ended.outcome
    start = f"{context.gm} ends the {kind}" if ended.early else f"The {kind} ends"
    result = "" if ended.crews else f" in {_result(context, outcome)}"
    line = f"{start}{result}{story_lines.ender_words(context)}."
    by_place = sorted(ended.crews.items(), key=lambda crew: crew[1].outcome.place or 0)
    crews = "".join(f" {_crew_words(context, crew, finish.outcome)}" for crew, finish in by_place)
    return line + story_lines.ending_words(context, outcome.result) + crews + _costs(context, outcome)


def edited_line(context: LineContext, edit: play.OutcomeEdited) -> str:
    start, outcome = f"{context.gm} changes the outcome", edit.outcome
    if edit.crew:
        return f"{start}: {_crew_words(context, edit.crew, outcome)}"
    result = "" if context.encounter.has_crews else f": {_result(context, outcome)}"
    return f"{start}{result}.{story_lines.ending_words(context, outcome.result)}{_costs(context, outcome)}"


def series_line(context: LineContext, scored: play.SeriesScored) -> str:
    if scored.series is None:
        return f"This {context.encounter.noun} counts toward no series."
    earned = (f"{counted(p.points, 'point')} for {isolated(p.name)}" for p in scored.placings if p.points)
    return f"{isolated(scored.series)}: {listed(earned) or 'no points for anyone'}."


def due_line(context: LineContext, due: play.EndingDue) -> str | None:
    if context.encounter.outcome:
        return None
    ender = context.during.name_of_ender(due.by)
    return f"This is the last round{f' ({isolated(ender)})' if ender else ''}."


def _result(context: LineContext, outcome: play.Outcome) -> str:
    return _BY_PLACE[outcome.result] if podium_of(context.encounter.start.setup) else outcome.result


def _crew_words(context: LineContext, crew: str, outcome: play.Outcome) -> str:
    place = ordinal(outcome.place or 1)
    standing = f"is out, in {place} place" if context.encounter.is_out(crew) else f"comes {place}"
    result = _result(context, outcome).removeprefix("a ")
    return f"{isolated(context.encounter.entrant_name(crew))} {standing}: a {result}.{_losses(outcome)}"


def _costs(context: LineContext, outcome: play.Outcome) -> str:
    place = f" The crew comes {ordinal(outcome.place)}." if outcome.place else ""
    xp = f" It is worth {outcome.xp:,} XP." if outcome.xp and not context.hidden else ""
    return place + _losses(outcome) + xp + (outcome.note and f" {outcome.note}")


def _losses(outcome: play.Outcome) -> str:
    amounts = (
        (outcome.shield_points_lost, "Shield Points"),
        (outcome.hull_points_lost, "Hull Points"),
        (outcome.sdp_lost, "SDP"),
        (outcome.sp_lost, "SP"),
    )
    lost = listed(f"{amount} {what}" for amount, what in amounts if amount)
    wrecked = listed(map(plain, outcome.wrecked))
    return (lost and f" Lost: {lost}.") + (wrecked and f" Wrecked: {wrecked}.")
