"""Who is in which place."""

from ionwake_projections.state.model import Encounter, Side


def place_of(encounter: Encounter, successes: int) -> int:
    crews = (side.counters["successes"] for side in encounter.sides.values())
    field = (*crews, *(rival.successes for rival in encounter.opponents.values()))
    return 1 + sum(other > successes for other in field)


def last_place(encounter: Encounter) -> int:
    return len(encounter.sides) + len(encounter.opponents)


def places(encounter: Encounter, side: Side) -> dict[str, int]:
    """A side's and its rivals', by successes. If a wreck or the GM moves the side, the rivals close up."""
    scores = {rival.id: rival.successes for rival in encounter.opponents.values()}
    earned = place_of(encounter, side.counters["successes"])
    crew = min((encounter.outcome and encounter.outcome.place) or earned, len(scores) + 1)
    if crew == earned:
        return {side.id: crew} | {rival: place_of(encounter, score) for rival, score in scores.items()}
    among = {rival: 1 + sum(other > score for other in scores.values()) for rival, score in scores.items()}
    return {side.id: crew} | {rival: place + (place >= crew) for rival, place in among.items()}
