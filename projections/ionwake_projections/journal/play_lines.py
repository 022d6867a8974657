"""Journal lines for the events that every game has."""

from ionwake_events import play_events as play
from ionwake_events.checks import Declaration
from ionwake_events.effects import CREW, OPPONENTS, Status
from ionwake_projections.games import projection_of
from ionwake_projections.journal import outcome_lines, story_lines
from ionwake_projections.journal.context import LineContext
from ionwake_projections.journal.roll_lines import check_line
from ionwake_projections.state import facts
from ionwake_projections.state.card_parts import grant_without_moves
from ionwake_projections.wording.effects import holding, rounds_text
from ionwake_projections.wording.words import (
    COUNTER_NAMES,
    counted,
    isolated,
    label,
    listed,
    number,
    plain,
    signed,
)


def play_line(context: LineContext, event: play.PlayEvent) -> str | None:
    name, gm = context.name, context.gm
    match event:
        case play.CheckRolled(check):
            return check_line(context, check)
        case play.Declared(declaration):
            return _declared_line(context, declaration)
        case play.StatusGranted(status):
            return _status_line(context, status)
        case play.StatusesEnded(ended, reason) if reason is not None:
            sources = [status.source for status in _statuses_before(context) if status.id in ended]
            return f"{listed(sources) or 'A status'} is cleared{_because(reason)}"
        case play.RoundStarted():
            return f"Round {event.round} begins."
        case play.RoleTaken(character, role) if not context.opens_scene:
            return f"{context.roller(character)} takes {f'the {plain(role)} role' if role else 'no role'}."
        case play.CardImprovised(card) if card.kind == "action":
            mark = context.hard_mark(card.check == "hard")
            whose = f" for {name(event.crew)}" if event.crew else ""
            return f"{gm} allows a stunt{whose} this round: {isolated(card.name)}{mark}."
        case play.DieRolled(source, sides, face, meaning):
            return f"{source}: {face} on a d{sides}, {meaning}."
        case play.StatusUsesChanged(status, uses) if _gained_a_use(context, status, uses):
            return f"The bonus now lasts for {counted(uses, 'check')}."
        case play.Noted(source, text):
            return f"{source}: {text}"
        case play.CrewChanged(character) if character in context.moment.before.characters:
            return _crew_line(context, event)
        case play.AbilityMarked(character, unable):
            return f"{name(character)} {'is unable to act' if unable else 'can act again'}."
        case play.CounterChanged(owner, "points") if owner in context.encounter.tracks:
            return story_lines.track_line(context, event)
        case play.CounterCorrected(owner, "points", total, reason) if owner in context.encounter.tracks:
            return f"{gm} sets {name(owner)} to {total}{_because(reason)}"
        case play.CounterCorrected(owner, counter, total, reason):
            whose = f" of {name(owner)}" if context.moment.after.is_named(owner) else ""
            line = f"{gm} corrects the {COUNTER_NAMES[counter]}{whose}"
            hidden = context.hides_counters_of(owner)
            return f"{line}." if hidden else f"{line} to {number(total)}{_because(reason)}"
        case play.EndingDue():
            return outcome_lines.due_line(context, event)
        case play.EncounterEnded():
            return outcome_lines.ended_line(context, event)
        case play.SeriesScored():
            return outcome_lines.series_line(context, event)
        case play.ConditionChanged(craft) if context.encounter.start.setup.carry:
            # Otherwise the outcome's own line has said it all.
            return story_lines.condition_line(context, craft, "is left with")
        case play.OutcomeEdited() if event.crew or not _edits_a_crew(context):
            return outcome_lines.edited_line(context, event)
        case _:
            return projection_of(context.encounter.kind).play_line(context, event)


def _because(reason: str) -> str:
    return f": {isolated(reason)}" if reason.strip() else "."


def _statuses_before(context: LineContext) -> tuple[Status, ...]:
    before = context.moment.before.encounter
    statuses = before.statuses if before else ()
    return tuple(s for s in statuses if not context.unseen or grant_without_moves(s.rule, context.unseen))


def _gained_a_use(context: LineContext, status: int, uses: int) -> bool:
    return any(old.id == status and (old.uses or 0) < uses for old in _statuses_before(context))


def _declared_line(context: LineContext, declared: Declaration) -> str:
    verb = "declares" if declared.action else "takes on"
    line = f"{context.roller(declared.by)} {verb} {facts.declared_card(context.during, declared).name}"
    if declared.skill:
        line += f" with {label(declared.skill)}"
    if declared.target:
        line += f" against {context.name(declared.target)}"
    if declared.ally:
        line += f" for {context.name(declared.ally)}"
    if declared.boost:
        line += f" to boost {context.during.cards('action')[declared.boost].name}"
    if declared.luck:
        line += f", adding {declared.luck} Luck"
    if declared.dc and not context.hidden:
        line += f" against DC {declared.dc}"
    if declared.modifier and not (context.hidden and declared.by in context.encounter.opponents):
        line += f", at {signed(declared.modifier)}"
    return line + context.hard_mark(declared.hard) + _because(declared.note or "")


def _status_line(context: LineContext, status: Status) -> str | None:
    if context.opens_scene:
        return None
    holder, when = context.name(status.holder), rounds_text(status)
    if status.rule.ban and status.cards == (status.card,):
        user = "" if status.holder in (CREW, OPPONENTS) else f" by {holder}"
        return f"{status.source} {status.text}{user}{when}."
    return f"{status.source}: {holding(holder, status.rule, status.text)}{when}."


def _edits_a_crew(context: LineContext) -> bool:
    """The scene's own result may follow from that, and needs no line."""
    return any(isinstance(event, play.OutcomeEdited) and event.crew for event in context.moment.entry.events)


def _crew_line(context: LineContext, change: play.CrewChanged) -> str | None:
    name, encounter = context.name(change.character), context.encounter
    if change.crew:
        return f"{name} joins {context.name(change.crew)}."
    if change.aboard:
        return f"{name} comes aboard."
    return None if change.character in encounter.crew else f"{name} sits this scene out."
