"""What follows a turn: points, the next obstacle, the other side's move, and the end."""

from ionwake_events import play_events as play
from ionwake_events.basics import VEHICLE, Result
from ionwake_projections.games.pursuit.state import cleared_of, obstacle_of, setup_of, terms_of, yet_to_act
from ionwake_projections.state.model import Encounter
from ionwake_projections.state.story import ending_for
from ionwake_rules.cards import tracks
from ionwake_rules.games.interface import PhaseRules
from ionwake_rules.games.pursuit.standing import foe_step, result_now, result_of_round
from ionwake_rules.transaction import Transaction


class PursuitPhases(PhaseRules):
    def settle(self, tx: Transaction) -> None:
        settle(tx)

    def finish(self, tx: Transaction, ruled: Result, by: str | None = None) -> None:
        _end(tx, ruled, by, early=by is None)


def foe_of(encounter: Encounter) -> int:
    return encounter.first_side.counters.get("foe", 0)


def score(tx: Transaction, points: int, source: str) -> None:
    if points:
        had, needed = tx.encounter.first_side.counters["points"], obstacle_of(tx.encounter).points
        tx.emit(play.CounterChanged(VEHICLE, "points", points, max(0, min(needed, had + points)), source))


def clear_obstacle(tx: Transaction) -> None:
    tx.emit(play.ObstacleCleared(cleared_of(tx.encounter) + 1, ruled=True))
    settle(tx)


def settle(tx: Transaction) -> None:
    terms = terms_of(setup_of(tx.encounter))
    if tx.encounter.phase == "roles":
        tx.emit(play.PhaseChanged("turns"))
        if terms.foe_first:
            _move_foe(tx)
    cleared, points = cleared_of(tx.encounter), tx.encounter.first_side.counters["points"]
    if cleared < terms.length and points >= obstacle_of(tx.encounter).points:
        tx.emit(play.ObstacleCleared(cleared + 1, ruled=False))
    if result := result_now(terms, cleared_of(tx.encounter), foe_of(tx.encounter)):
        _end(tx, result)
    elif tx.encounter.crew and not yet_to_act(tx.encounter):
        end_round(tx)
    # Last, so that a chase that ends here does not show what lay ahead.
    goes_on = not (tx.encounter.outcome or tracks.ending_due(tx))
    if goes_on and (faced := obstacle_of(tx.encounter).id) != tx.encounter.round.obstacle:
        tx.emit(play.ObstaclePresented(faced, hard=False))


def end_round(tx: Transaction) -> None:
    """The game's own endings go first, even the one that the next round would begin with."""
    terms, number = terms_of(setup_of(tx.encounter)), tx.encounter.round.number
    if not terms.foe_first:
        _move_foe(tx)
    if not tracks.ending_due(tx):
        tracks.end_of_round(tx)
    cleared, foe = cleared_of(tx.encounter), foe_of(tx.encounter)
    if result := result_of_round(terms, number, cleared, foe):
        _end(tx, result)
        return
    result = result_now(terms, cleared, foe + foe_step(terms, number + 1)) if terms.foe_first else None
    if not result and tracks.conclude(tx):
        return
    tx.emit(play.RoundStarted(number + 1))
    if terms.foe_first:
        _move_foe(tx)
    if result:
        _end(tx, result)


def _move_foe(tx: Transaction) -> None:
    terms, foe = terms_of(setup_of(tx.encounter)), foe_of(tx.encounter)
    if terms.pace:
        step = foe_step(terms, tx.encounter.round.number)
        tx.emit(play.CounterChanged(VEHICLE, "foe", step, foe + step, "its pace"))


def _end(tx: Transaction, result: Result, by: str | None = None, early: bool = False) -> None:
    ending = ending_for(tx.encounter.start.setup.story, result, by)
    tx.emit(play.EncounterEnded(play.Outcome(result, xp=ending.xp if ending else None), early, result, by))
