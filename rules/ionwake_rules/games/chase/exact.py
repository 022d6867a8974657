"""The exact odds of a chase, if the crew keeps its roles, knows the course and always chooses best."""

from ionwake_events.cards import Card
from ionwake_events.setups import StartCombat
from ionwake_projections.state.model import Encounter, Game
from ionwake_rules.games.ruleset import Row, ruleset
from ionwake_rules.games.track.branches import Branches
from ionwake_rules.games.track.outcome import rounds_of, row_for
from ionwake_rules.games.track.solver import Leg, Position, Solver
from ionwake_rules.odds.forecast import Forecast, certain

TIE_BREAK = 1e-9
"""Of plays that win equally often, the one that loses least of the ship is best."""


def planned_obstacle(encounter: Encounter, round_number: int) -> Card | None:
    setup = encounter.start.setup
    course = () if isinstance(setup, StartCombat) else setup.course or ()
    planned = course[round_number - 1] if round_number <= len(course) else None
    return encounter.deck["obstacle"][planned] if planned else None


def legs_ahead(encounter: Encounter, most: int = 99) -> list[Leg]:
    """From this round, as it stands, on."""
    now, actions = encounter.round, tuple(encounter.deck["action"].values())
    obstacle = encounter.cards("obstacle").get(now.obstacle or "")
    if encounter.phase == "roles":
        obstacle = planned_obstacle(encounter, now.number)
    later = range(now.number + 1, rounds_of(encounter) + 1)[: most - 1]
    return [
        Leg(obstacle, now.obstacle_hard, tuple(encounter.cards("action").values())),
        *(Leg(planned_obstacle(encounter, number), False, actions) for number in later),
    ]


def position_of(encounter: Encounter, branches: Branches, successes: int = 0, hits: int = 0) -> Position:
    spent = next((check.declaration.by for check in encounter.round.checks if check.kind == "obstacle"), None)
    last = next((check.card for check in encounter.previous_checks if check.kind == "action"), None)
    waiting = branches.number(encounter.statuses, encounter.round.number)
    return (0, encounter.phase == "action", waiting, spent, last, successes, hits)


class ExactChase:
    """One chase, at any base DC."""

    def __init__(self, game: Game) -> None:
        self._branches = Branches(game)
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
        counters = encounter.counters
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
