"""Moves a scene's tracks, and ends the scene when a track or a card says so."""

from ionwake_events.basics import Result
from ionwake_events.play_events import CounterChanged, EndingDue
from ionwake_projections.state.model import Encounter
from ionwake_rules.transaction import Transaction

MAX_POINTS = 999


def move(tx: Transaction, track: str, amount: int, source: str) -> None:
    total = max(0, min(MAX_POINTS, tx.encounter.tracks[track] + amount))
    tx.emit(CounterChanged(track, "points", amount, total, source))
    notice_goal(tx, track)


def notice_goal(tx: Transaction, track_id: str) -> None:
    track = tx.encounter.track(track_id)
    if track and track.ends and track.goal and tx.encounter.tracks[track_id] >= track.goal:
        tx.goals_reached.add(track_id)


def end_of_round(tx: Transaction) -> None:
    for track in tx.encounter.start.setup.tracks:
        if track.per_round:
            move(tx, track.id, track.per_round, "end of the round")


def ending_due(tx: Transaction) -> tuple[Result, str] | None:
    """The result, and the card or the track that brings it."""
    if tx.closing_card or not tx.goals_reached:
        return tx.closing_card
    tracks = tx.encounter.start.setup.tracks
    return next((track.ends, track.id) for track in tracks if track.ends and track.id in tx.goals_reached)


def conclude(tx: Transaction, round_ends: bool = False) -> bool:
    """The last step of a command or of a round. It says whether it ended the scene."""
    due = ending_due(tx)
    if not (due or round_ends) or tx.encounter.outcome:
        return False
    if tx.encounter.has_crews:
        waiting = waiting_ending(tx)
        due = waiting if round_ends else None
    if due:
        tx.rules.phases.finish(tx, *due)
    return due is not None


def waiting_ending(tx: Transaction) -> tuple[Result, str] | None:
    """Puts this command's off until the round ends, so that every crew gets to play, and gives the first."""
    reached = (track for track in tx.encounter.start.setup.tracks if track.id in tx.goals_reached)
    endings = [EndingDue(track.ends, track.id) for track in reached if track.ends]
    if tx.closing_card:
        endings.append(EndingDue(*tx.closing_card, tx.closing_crew))
    for ending in endings:
        if ending not in tx.encounter.round.endings:
            tx.emit(ending)
    tx.closing_card, tx.goals_reached = None, set()
    return _first_ending(tx.encounter)


def _first_ending(encounter: Encounter) -> tuple[Result, str] | None:
    """Cards go before tracks. Each go as their crews or they are listed, and not as they were played."""
    listed = [*encounter.sides, None, *encounter.tracks]

    def turn(due: EndingDue) -> int:
        return listed.index(due.by if due.crew is None and due.by in encounter.tracks else due.crew)

    first = min(encounter.round.endings, key=turn, default=None)
    return (first.result, first.by) if first else None
