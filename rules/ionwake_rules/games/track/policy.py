"""How a simulated crew plays a track."""

from abc import ABC, abstractmethod
from functools import cache

from ionwake_events.checks import Declaration
from ionwake_projections.state.model import Encounter, Game, Side
from ionwake_rules.checks.legality import can_attempt
from ionwake_rules.games.track.branches import Branches
from ionwake_rules.games.track.course import planned_obstacle, rounds_of
from ionwake_rules.games.track.phases import TrackPhases
from ionwake_rules.games.track.positions import legs_ahead, position_of
from ionwake_rules.games.track.solver import Leg, Solver
from ionwake_rules.lookups import encounter_of
from ionwake_rules.odds.forecast import Aim
from ionwake_rules.odds.plot import Stage
from ionwake_rules.odds.priorities import Priorities
from ionwake_rules.scene import turns
from ionwake_rules.transaction import Transaction

SAFE_HITS = 4
"""A craft that can take this many more is out of reach of two rounds' harm."""
HIT_COST, WRECK_COST = 0.2, 4.0
"""In successes."""


class TrackPolicy(ABC):
    """Plays for the most over this round and the next: successes and the plot, less a price for each hit."""

    def __init__(self, phases: TrackPhases, game: Game, draws: bool, aim: Aim) -> None:
        self._phases, self._side = phases, encounter_of(game).first_side.id
        self._branches = Branches(game, self._side)
        self._priorities = Priorities(encounter_of(game), self._branches.plot, aim)
        # A step of the plot is worth as much next round, so a crew that looked ahead would keep waiting.
        self._horizon = 1 if aim == "plot" else 2
        self._draws = draws
        self._solver = cache(self._new_solver)

    @abstractmethod
    def hits_left(self, encounter: Encounter, side: Side) -> int: ...

    def improved(self, game: Game, declared: Declaration) -> Declaration:
        """With whatever the character spends on it."""
        return declared

    def move(self, tx: Transaction) -> None:
        encounter = tx.encounter
        if encounter.phase == "roles":
            self._present(tx)
        elif encounter.phase == "damage":
            turns.roll(tx, self._side, None)
        elif encounter.phase == "rivals":
            turns.roll_opponents(tx)
        else:
            now, *later = legs_ahead(encounter, most=self._horizon)
            now = now._replace(obstacle=None, hard=False) if encounter.phase == "action" else now
            legs = (now, *(leg._replace(obstacle=None) for leg in later))
            side = encounter.sides[self._side]
            hits_left = min(SAFE_HITS, self.hits_left(encounter, side))
            # A rival's turn is a command of its own, so there even the last action can end the scene first.
            finishes = not encounter.opponents and encounter.round.number + len(later) == rounds_of(encounter)
            solver = self._solver(
                legs, hits_left, encounter.start.dc, finishes and self._branches.plot.can_end
            )
            if declared := solver.best(position_of(encounter, self._branches))[1].declaration:
                turns.check(tx, self.improved(tx.game, declared))
            else:
                self._phases.pass_turn(tx, side)

    def _present(self, tx: Transaction) -> None:
        encounter = tx.encounter
        planned = planned_obstacle(encounter, encounter.round.number)
        obstacles = encounter.deck["obstacle"].values()
        if not planned and self._draws and any(can_attempt(tx.game, card) for card in obstacles):
            self._phases.draw_obstacle(tx, hard=False)
        else:
            self._phases.present_obstacle(tx, planned.id if planned else None, hard=False)

    def _new_solver(self, legs: tuple[Leg, ...], hits_left: int, dc: int, finishes: bool) -> Solver:
        priorities = self._priorities

        def worth(successes: int, hits: int, stage: Stage) -> float:
            harm = WRECK_COST if hits >= hits_left else HIT_COST * hits
            return priorities.success * successes - harm + priorities.worth(stage)

        return Solver(
            self._branches,
            legs,
            dc=dc,
            hit_limit=hits_left,
            enough=99,
            worth=worth,
            finishes=finishes,
            bounded=False,
        )
