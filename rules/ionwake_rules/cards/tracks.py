"""Moves a scene's tracks, and ends the scene when a track or a card says so."""

from ionwake_events.basics import Result
from ionwake_events.play_events import CounterChanged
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


def conclude(tx: Transaction) -> bool:
    """The last step of a command. It says whether it ended the scene."""
    due = ending_due(tx)
    if due is None or tx.encounter.outcome:
        return False
    tx.rules.phases.finish(tx, *due)
    return True
