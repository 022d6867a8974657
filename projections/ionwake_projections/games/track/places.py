"""Who is in which place."""

from ionwake_projections.state.model import Encounter, Side


def place_of(encounter: Encounter, successes: int) -> int:
    place = 1
    for score in encounter.successes_in_play.values():
        place += score > successes
    for rival in encounter.opponents.values():
        place += rival.successes > successes
    return place


def earned_place(encounter: Encounter, side: Side) -> int:
    return encounter.entrants if side.is_out else place_of(encounter, side.counters["successes"])


def places(encounter: Encounter) -> dict[str, int]:
    """Of every side and rival. If a wreck or the GM moves the only side, the rivals close up."""
    scores = {rival.id: rival.successes for rival in encounter.opponents.values()}
    crews = {side.id: _place(encounter, side) for side in encounter.sides.values()}
    side = encounter.first_side
    if encounter.has_crews or crews[side.id] == earned_place(encounter, side):
        return crews | {rival: place_of(encounter, score) for rival, score in scores.items()}
    among = {rival: 1 + sum(other > score for other in scores.values()) for rival, score in scores.items()}
    return crews | {rival: place + (place >= crews[side.id]) for rival, place in among.items()}


def _place(encounter: Encounter, side: Side) -> int:
    outcome = encounter.outcome_of(side)
    return min((outcome and outcome.place) or earned_place(encounter, side), encounter.entrants)
