"""What an event changes in a second-edition chase, besides what it changes in every game."""

from msgspec.structs import replace

from ionwake_events import play_events as play
from ionwake_events.basics import VEHICLE, Counter
from ionwake_events.checks import Check, Declaration
from ionwake_projections.games.pursuit.state import Bookmark, TakenTurn, cleared_of, progress_of
from ionwake_projections.state.evolve_encounter import in_round, with_side, without
from ionwake_projections.state.model import Encounter

_PLAY_GOES_ON = (
    play.TurnSpent,
    play.ObstacleCleared,
    play.RoundStarted,
    play.EncounterEnded,
    play.OutcomeEdited,
)


def follow(before: Encounter, after: Encounter, event: play.PlayEvent, seq: int) -> Encounter:
    progress = progress_of(after)
    corrects_course = isinstance(event, play.CounterCorrected) and event.owner == VEHICLE
    later = progress.bookmark and progress.bookmark.seq != seq
    if later and (corrects_course or isinstance(event, _PLAY_GOES_ON)):
        after = _with_progress(after, bookmark=None)
    match event:
        case play.Declared(declared, ruling=True):
            return _with_ruling(after, declared)
        case play.CheckRolled(check):
            return _rolled(before, after, check, seq)
        case play.TurnSpent(by, points):
            turn = TakenTurn(by, "award" if points > 0 else "pass", cleared_of(after), points)
            after = in_round(after, declarations=without(after.round.declarations, by))
            return _with_progress(after, turns=(*progress.turns, turn))
        case play.CounterChanged(owner, "points", change) if owner == VEHICLE:
            *earlier, latest = progress.turns
            return _with_progress(after, turns=(*earlier, replace(latest, points=change)))
        case play.ObstacleCleared(cleared):
            return _at_new_obstacle(_with_counters(after, {"cleared": cleared}))
        case play.CounterCorrected(counter="cleared") if cleared_of(before) != cleared_of(after):
            return _at_new_obstacle(after)
        case play.CounterCorrected(track, "points", total) if track in after.tracks and progress.bookmark:
            tracks = progress.bookmark.tracks
            tracks = tracks | {track: max(0, tracks[track] + total - before.tracks[track])}
            return _with_progress(after, bookmark=replace(progress.bookmark, tracks=tracks))
        case play.RoundStarted():
            tried = any(turn.leg == cleared_of(after) for turn in progress.turns)
            after = in_round(replace(after, phase="turns"), obstacle=before.round.obstacle)
            return _with_progress(after, turns=(), rounds_here=progress.rounds_here + tried)
        case play.RollTakenBack() if progress.bookmark:
            return _with_progress(_taken_back(after, progress.bookmark), taken_back=before.last_check)
        case play.DeclarationsKept(declarations, rulings):
            waiting = {declared.by: declared for declared in declarations}
            ruled = {(ruling.by, ruling.action): ruling for ruling in rulings}
            return in_round(after, declarations=waiting, rulings=ruled)
    return after


def _with_progress(encounter: Encounter, **changes: object) -> Encounter:
    return replace(encounter, own=replace(progress_of(encounter), **changes))


def _with_counters(encounter: Encounter, counters: dict[Counter, int]) -> Encounter:
    side = encounter.first_side
    return with_side(encounter, side, counters=side.counters | counters)


def _with_ruling(encounter: Encounter, declared: Declaration) -> Encounter:
    """Every game keeps the GM's modifier until the roll. Here her DC stands too."""
    rulings = encounter.round.rulings | ({(declared.by, None): declared} if declared.dc else {})
    return in_round(encounter, rulings=rulings)


def _at_new_obstacle(encounter: Encounter) -> Encounter:
    encounter = in_round(encounter, declarations={}, rulings={}, pitch_answers={})
    return _with_progress(_with_counters(encounter, {"points": 0}), rounds_here=0)


def _rolled(before: Encounter, after: Encounter, check: Check, seq: int) -> Encounter:
    progress, declared = progress_of(before), check.declaration
    turn = TakenTurn(declared.by, "check", cleared_of(before), 0, declared.skill, check.degree)
    bookmark = Bookmark(
        seq,
        before.round,
        before.previous_checks,
        before.first_side.counters,
        before.tracks,
        before.pitches,
        progress.turns,
        progress.rounds_here,
    )
    return _with_progress(after, turns=(*progress.turns, turn), bookmark=None if check.reroll else bookmark)


def _taken_back(encounter: Encounter, mark: Bookmark) -> Encounter:
    """Whoever has left the crew since stays out."""
    crew, pitches = encounter.crew, mark.pitches if encounter.outcome else encounter.pitches
    waiting = {by: declared for by, declared in mark.round.declarations.items() if by in crew}
    refused = {by: answer for by, answer in encounter.round.pitch_answers.items() if answer != "accepted"}
    encounter = replace(
        _with_counters(encounter, mark.counters),
        phase="turns",
        round=replace(mark.round, declarations=waiting, pitch_answers=mark.round.pitch_answers | refused),
        previous_checks=mark.previous_checks,
        tracks=mark.tracks,
        pitches={by: pitch for by, pitch in pitches.items() if by in crew},
        outcome=None,
        row=None,
        ended_by=None,
    )
    return _with_progress(encounter, turns=mark.turns, rounds_here=mark.rounds_here, bookmark=None)
