"""How a simulated crew plays a race, or a chase that is not solved exactly."""

from functools import cache
from math import ceil

from msgspec.structs import replace

from ionwake_events.basics import VEHICLE
from ionwake_events.checks import Declaration
from ionwake_projections.state.model import Encounter, Game
from ionwake_rules.checks.plan import plan_check
from ionwake_rules.games.chase.exact import legs_ahead, planned_obstacle, position_of
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.games.track import phases as chase
from ionwake_rules.games.track.branches import Branches
from ionwake_rules.games.track.outcome import rounds_of
from ionwake_rules.games.track.solver import Leg, Solver
from ionwake_rules.scene import turns
from ionwake_rules.transaction import Transaction

SAFE_HITS = 4
"""A craft that can take this many more is out of reach of two rounds' harm."""
HIT_COST, WRECK_COST = 0.2, 4.0
"""In successes."""
SURE_ENOUGH = 0.85


class TrackPolicy:
    """Plays for the most successes over this round and the next, less a price for each hit."""

    def __init__(self, game: Game, draws: bool) -> None:
        self._branches = Branches(game)
        self._draws = draws
        self._solver = cache(self._new_solver)

    def move(self, tx: Transaction) -> None:
        encounter = tx.encounter
        if encounter.phase == "roles":
            self._present(tx)
        elif encounter.phase == "damage":
            turns.roll(tx, VEHICLE, None)
        elif encounter.phase == "rivals":
            turns.roll_opponents(tx)
        else:
            now, *later = legs_ahead(encounter, most=2)
            now = now._replace(obstacle=None, hard=False) if encounter.phase == "action" else now
            legs = (now, *(leg._replace(obstacle=None) for leg in later))
            solver = self._solver(legs, _hits_left(encounter), encounter.start.dc)
            if declared := solver.best(position_of(encounter, self._branches))[1].declaration:
                turns.check(tx, _with_luck(tx.game, encounter, declared))
            else:
                chase.skip(tx)

    def _present(self, tx: Transaction) -> None:
        encounter = tx.encounter
        planned = planned_obstacle(encounter, encounter.round.number)
        obstacles = encounter.deck["obstacle"].values()
        if not planned and self._draws and any(chase.can_attempt(tx.game, card) for card in obstacles):
            chase.draw_obstacle(tx, hard=False)
        else:
            chase.present_obstacle(tx, planned.id if planned else None, hard=False)

    def _new_solver(self, legs: tuple[Leg, ...], hits_left: int, dc: int) -> Solver:
        def worth(successes: int, hits: int) -> float:
            return successes - (WRECK_COST if hits >= hits_left else HIT_COST * hits)

        return Solver(self._branches, legs, dc=dc, hit_limit=hits_left, enough=99, worth=worth, bounded=False)


def _hits_left(encounter: Encounter) -> int:
    """In a race, hits of average damage."""
    counters, dice = encounter.counters, ruleset(encounter.kind).damage
    if dice is None:
        return min(SAFE_HITS, encounter.start.max_hits - counters["hits"])
    through = max(1, dice.count * (dice.sides + 1) / 2 - counters["sp"])
    return min(SAFE_HITS, ceil(counters["sdp"] / through))


def _with_luck(game: Game, encounter: Encounter, declared: Declaration) -> Declaration:
    """Luck goes on actions. A character expects to take every second one that is left."""
    luck = game.characters[declared.by].luck
    if not (luck and declared.action and ruleset(encounter.kind).luck):
        return declared
    share = ceil(luck / ceil((rounds_of(encounter) - encounter.round.number + 1) / 2))
    plan = plan_check(encounter, chase.attempt_of(game, declared))
    enough = (
        spent for spent in range(share) if replace(plan, bonus=plan.bonus + spent).chance >= SURE_ENOUGH
    )
    return replace(declared, luck=next(enough, share))
