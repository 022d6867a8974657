"""How simulated crews play a track. They never sideswipe."""

from abc import ABC, abstractmethod
from functools import cache

from ionwake_events.checks import Declaration
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game, Side
from ionwake_rules.checks.legality import member_barred
from ionwake_rules.commands import Assist
from ionwake_rules.games.track.assists import assist, best_assist
from ionwake_rules.games.track.branches import Branches
from ionwake_rules.games.track.course import planned_obstacle, rounds_of
from ionwake_rules.games.track.phases import TrackPhases, able_crews
from ionwake_rules.games.track.positions import legs_ahead, position_of
from ionwake_rules.games.track.solver import Leg, Solver, Stretch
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
        self._phases = phases
        self._branches = {side: Branches(game, side) for side in encounter_of(game).sides}
        self._priorities = {
            side: Priorities(encounter_of(game), branches.plot, aim)
            for side, branches in self._branches.items()
        }
        # A step of the plot is worth as much next round, so a crew that looked ahead would keep waiting.
        self._horizon = 1 if aim == "plot" else 2
        self._draws, self._helpers = draws, _helpers(game)
        self._solver, self._stretch = cache(self._new_solver), cache(self._new_stretch)

    @abstractmethod
    def hits_left(self, encounter: Encounter, side: Side) -> int: ...

    def improved(self, game: Game, declared: Declaration) -> Declaration:
        """With whatever the character spends on it."""
        return declared

    def move(self, tx: Transaction) -> None:
        encounter = tx.encounter
        side = next((side for side in encounter.sides.values() if facts.is_playing(encounter, side)), None)
        if encounter.phase == "roles":
            self._present(tx)
        elif side is None:
            turns.roll_opponents(tx)
        elif encounter.phase_of(side) == "damage":
            turns.roll(tx, side.id, None)
        elif declared := self._choice(encounter, side, encounter.phase_of(side) == "action"):
            declared = self.improved(tx.game, declared)
            if self._helpers and (side.id, encounter.phase_of(side)) not in encounter.round.assists:
                self._assist(tx, side, declared)
            turns.check(tx, declared)
        else:
            self._phases.pass_turn(tx, side)

    def _choice(self, encounter: Encounter, side: Side, acting: bool, busy: str = "") -> Declaration | None:
        """`busy` is about to attempt the obstacle."""
        now, *later = legs_ahead(encounter, most=self._horizon)
        now = now._replace(obstacle=None, hard=False) if acting else now
        legs = (now, *(leg._replace(obstacle=None) for leg in later))
        branches, hits_left = self._branches[side.id], min(SAFE_HITS, self.hits_left(encounter, side))
        # A rival's turn is a command of its own, so there even the last action can end the scene first.
        finishes = not encounter.opponents and encounter.round.number + len(later) == rounds_of(encounter)
        solver = self._solver(
            side.id, legs, hits_left, encounter.start.dc, finishes and branches.plot.can_end
        )
        here = position_of(encounter, branches)
        position = (here[0], acting, *here[2:])
        if busy or any(facts.has_assisted(encounter, member) for member in side.members):
            spent = {busy, *(member for member in side.members if facts.is_spent(encounter, member))}
            return solver.best_without(position, spent).declaration
        return solver.best(position)[1].declaration

    def _assist(self, tx: Transaction, side: Side, declared: Declaration) -> None:
        """The best helper is kept for the action, and so is whoever is to take it."""
        encounter = tx.encounter
        action = declared if declared.action else self._choice(encounter, side, True, busy=declared.by)
        busy = (declared.by, action and action.by)
        free = [
            helper
            for helper in self._helpers
            if helper.by in side.members
            and helper.by not in busy
            and not facts.has_acted(encounter, helper.by)
        ]
        if chosen := free[:1] if declared.action else free[1:2]:
            turns.declare(tx, declared)
            assist(tx, chosen[0])

    def _present(self, tx: Transaction) -> None:
        encounter = tx.encounter
        planned = planned_obstacle(encounter, encounter.round.number)
        obstacles = encounter.deck["obstacle"].values()
        if not planned and self._draws and any(able_crews(tx.game, card) for card in obstacles):
            self._phases.draw_obstacle(tx, hard=False)
        else:
            self._phases.present_obstacle(tx, planned.id if planned else None, hard=False)

    def _new_solver(
        self, side: str, legs: tuple[Leg, ...], hits_left: int, dc: int, finishes: bool
    ) -> Solver:
        return Solver(self._stretch(side, legs, hits_left, finishes), dc, bounded=False)

    def _new_stretch(self, side: str, legs: tuple[Leg, ...], hits_left: int, finishes: bool) -> Stretch:
        priorities = self._priorities[side]

        def worth(successes: int, hits: int, stage: Stage) -> float:
            harm = WRECK_COST if hits >= hits_left else HIT_COST * hits
            return priorities.success * successes - harm + priorities.worth(stage)

        return Stretch(
            self._branches[side], legs, hit_limit=hits_left, enough=99, worth=worth, finishes=finishes
        )


def _helpers(game: Game) -> list[Assist]:
    """Everyone's best assist, the likeliest first."""
    encounter = encounter_of(game)
    able = (
        member for member in encounter.roles if encounter.has("assists") and not member_barred(game, member)
    )
    plans = sorted(filter(None, (best_assist(game, member) for member in able)), key=lambda plan: -plan.bonus)
    return [Assist(plan.attempt.declaration.by, plan.attempt.declaration.skill or "") for plan in plans]
