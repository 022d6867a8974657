"""The exact odds of a chase, if the crew keeps its roles, knows the course and always chooses best."""

from functools import cache

from ionwake_projections.state.model import Encounter, Game
from ionwake_rules.games.ruleset import Row, ruleset
from ionwake_rules.games.track.branches import Branches
from ionwake_rules.games.track.course import rounds_of
from ionwake_rules.games.track.outcome import as_prepared, prepared_rows, reached_row, row_for, ruled_row
from ionwake_rules.games.track.positions import legs_ahead, position_of
from ionwake_rules.games.track.solver import Position, Solver
from ionwake_rules.lookups import encounter_of
from ionwake_rules.odds.forecast import Forecast, certain
from ionwake_rules.odds.plot import Stage

TIE_BREAK = 1e-9
"""Of plays that win equally often, the one that loses least of the ship is best."""


class ExactChase:
    """One chase, at any base DC."""

    def __init__(self, game: Game) -> None:
        self._branches = Branches(game, encounter_of(game).first_side.id)
        self._encounter = encounter = self._branches.encounter
        self._rules, self._rounds = ruleset("chase"), rounds_of(encounter)
        self._enough = self._rounds - min(row.short for row in self._rules.rows)
        self._row = cache(self._row_at)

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
        encounter = self._encounter
        rows, rounds = dict.fromkeys(prepared_rows(encounter), 0.0), float(encounter.round.number)
        if encounter.outcome:
            return certain(rows | {reached_row(encounter): 1.0}, rounds)
        for (leg, *ending), chance in self.solver(dc).endings(self.position(encounter)).items():
            row = self._row(*ending)
            rows[row] = rows.get(row, 0.0) + chance
            rounds += leg * chance
        return certain(rows, rounds)

    def _row_at(self, successes: int, hits: int, stage: Stage) -> Row:
        start = self._encounter.start
        if verdict := self._branches.plot.standings[stage].verdict:
            result, by = verdict
            return as_prepared(ruled_row(self._rules, result), start.setup.story, by)
        row = row_for(self._rules, self._rounds, successes, hits >= start.max_hits)
        return as_prepared(row, start.setup.story)

    def _worth(self, successes: int, hits: int, stage: Stage) -> float:
        row = self._row(successes, hits, stage)
        return (row.result == "success") - TIE_BREAK * row.percent / 100
