"""How the other side moves, and who has won. The rules and the solver both ask here."""

from fractions import Fraction
from math import floor

from ionwake_events.basics import Result
from ionwake_projections.games.pursuit.state import Terms


def foe_step(terms: Terms, move: int) -> int:
    """How far its move of that number takes it. A pace is exact as it was typed: 1.1 × 10 is 11."""
    pace = Fraction(str(terms.pace or 0))
    return floor(pace * move) - floor(pace * (move - 1))


def result_now(terms: Terms, cleared: int, foe: int) -> Result | None:
    """At any moment. Against the clock, `foe` is 0."""
    if cleared >= terms.length or (terms.mode == "chase_down" and cleared >= foe):
        return "success"
    return "failure" if terms.mode in ("chase_down", "competitive") and foe >= terms.length else None


def result_of_round(terms: Terms, number: int, cleared: int, foe: int) -> Result | None:
    """As that round ends, after any move that the other side makes then."""
    match terms.mode:
        case "run_away" if foe >= cleared:
            return "failure"
        case "run_away" if terms.gap and cleared - foe >= terms.gap:
            return "success"
        case "chase_down" if terms.gap and foe - cleared >= terms.gap:
            return "failure"
        case "beat_the_clock" if number == terms.rounds:
            return "failure"
    return result_now(terms, cleared, foe)
