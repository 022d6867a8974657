"""The exact odds of a chase, if the crew keeps its roles, knows the course and always chooses best."""

from ionwake_projections.state.model import Encounter, Game
from ionwake_rules.games.ruleset import Row, ruleset
from ionwake_rules.games.track.branches import Branches
from ionwake_rules.games.track.course import rounds_of
from ionwake_rules.games.track.outcome import row_for
from ionwake_rules.games.track.positions import legs_ahead, position_of
from ionwake_rules.games.track.solver import Position, Solver
from ionwake_rules.lookups import encounter_of
from ionwake_rules.odds.forecast import Forecast, certain

TIE_BREAK = 1e-9
"""Of plays that win equally often, the one that loses least of the ship is best."""


class ExactChase:
    """One chase, at any base DC."""

    def __init__(self, game: Game) -> None:
        self._branches = Branches(game, encounter_of(game).first_side.id)
        self._encounter = encounter = self._branches.encounter
        self._rules, self._rounds = ruleset("chase"), rounds_of(encounter)
        self._enough = self._rounds - min(row.short for row in self._rules.rows)

    def solver(self, dc: int) -> Solver:
        return Solver(
            self._branches,
            legs_ahead(self._encounter),
            hit_limit=self._encounter.start.max_hits,
            enough=self._enough,
            worth=self._worth,
            dc=dc,
        )

    def position(self, encounter: Encounter) -> Position:
        """Of this chase now, or later on."""
        counters = encounter.first_side.counters
        here = position_of(
            encounter, self._branches, min(self._enough, counters["successes"]), counters["hits"]
        )
        return (encounter.round.number - self._encounter.round.number, *here[1:])

    def forecast(self, dc: int) -> Forecast:
        """Raises TooLargeError."""
        rows, rounds = dict.fromkeys(self._rules.rows, 0.0), float(self._encounter.round.number)
        for (leg, successes, hits), chance in self.solver(dc).endings(self.position(self._encounter)).items():
            rows[self._row(successes, hits)] += chance
            rounds += leg * chance
        return certain(rows, rounds)

    def _row(self, successes: int, hits: int) -> Row:
        return row_for(self._rules, self._rounds, successes, hits >= self._encounter.start.max_hits)

    def _worth(self, successes: int, hits: int) -> float:
        row = self._row(successes, hits)
        return (row.result == "success") - TIE_BREAK * row.percent / 100
