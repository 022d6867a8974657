"""What a scene's places are worth in a series."""

from ionwake_events.play_events import Placing, SeriesScored
from ionwake_events.setups import Setup
from ionwake_projections.state.model import Encounter
from ionwake_projections.state.setups import series_of
from ionwake_rules.games import rules_of
from ionwake_rules.lookups import ended
from ionwake_rules.refusal import illegal, invalid
from ionwake_rules.transaction import Transaction

POINTS = (10, 8, 6, 5, 4, 3, 2, 1)
"""For each place from the first. A tie shares the better place. A wreck gets none, nor does no success."""
_NO_FIELD = "A series needs places, so the scene needs rivals or several crews."


def check_series(setup: Setup, begun: Encounter) -> None:
    if series_of(setup) and begun.entrants == 1:
        raise invalid(_NO_FIELD)


def score(tx: Transaction) -> None:
    """Of a scene that has ended, if it is in a series."""
    if tx.encounter.series:
        tx.emit(SeriesScored(tx.encounter.series, _placings(tx)))


def count_in(tx: Transaction, series: str | None) -> None:
    ended(tx.game)
    placings = _placings(tx)
    if len(placings) < 2:
        raise illegal(_NO_FIELD)
    if series == tx.encounter.series:
        raise illegal(f"This {tx.encounter.kind} already counts toward {series or 'no series'}.")
    tx.emit(SeriesScored(series, placings if series else ()))


def _placings(tx: Transaction) -> tuple[Placing, ...]:
    encounter = tx.encounter

    def placing(entrant: str, place: int) -> Placing:
        wrecked = encounter.is_out(entrant) and place == encounter.entrants
        scores = place <= len(POINTS) and encounter.successes_of(entrant) and not wrecked
        points = POINTS[place - 1] if scores else 0
        return Placing(encounter.entrant_name(entrant), entrant in encounter.sides, place, points)

    places = rules_of(encounter.kind).phases.places(encounter)
    return tuple(placing(entrant, places[entrant]) for entrant in sorted(places, key=places.__getitem__))
