"""The exact odds of a chase, if the crew keeps its roles, knows the course and always chooses best."""

from collections.abc import Sequence
from functools import cache

from ionwake_projections.state.model import Encounter, Game
from ionwake_rules.games.chase.sweep import Sweep
from ionwake_rules.games.ruleset import Row, ruleset
from ionwake_rules.games.track.branches import Branches
from ionwake_rules.games.track.course import rounds_of
from ionwake_rules.games.track.outcome import as_prepared, prepared_rows, reached_row, row_for, ruled_row
from ionwake_rules.games.track.positions import legs_ahead, position_of
from ionwake_rules.games.track.solver import Endings, Position, Solver, Stretch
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
        self._stretch = Stretch(
            self._branches,
            legs_ahead(encounter),
            hit_limit=encounter.start.max_hits,
            enough=self._enough,
            worth=self._worth,
        )

    def solver(self, dc: int) -> Solver:
        return Solver(self._stretch, dc)

    def position(self, encounter: Encounter) -> Position:
        """Of this chase now, or later on."""
        counters = encounter.first_side.counters
        here = position_of(
            encounter, self._branches, min(self._enough, counters["successes"]), counters["hits"]
        )
        return (encounter.round.number - self._encounter.round.number, *here[1:])

    def forecast(self, dc: int) -> Forecast:
        """Raises TooLargeError."""
        return self._told(None if self._encounter.outcome else self.solver(dc).endings(self._start))

    def forecasts(self, dcs: Sequence[int]) -> list[Forecast]:
        """The same as `forecast` gives for each. Raises TooLargeError."""
        if self._encounter.outcome:
            return [self._told(None) for _ in dcs]
        return [self._told(endings) for endings in Sweep(self._stretch, dcs).endings(self._start)]

    @property
    def _start(self) -> Position:
        return self.position(self._encounter)

    def _told(self, endings: Endings | None) -> Forecast:
        """With no `endings`, the chase has ended."""
        encounter = self._encounter
        rows, rounds = dict.fromkeys(prepared_rows(encounter), 0.0), float(encounter.round.number)
        if endings is None:
            return certain(rows | {reached_row(encounter): 1.0}, rounds)
        for (leg, *ending), chance in endings.items():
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
