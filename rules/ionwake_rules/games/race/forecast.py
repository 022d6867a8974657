"""A race's odds, by DV."""

from math import ceil

from msgspec.structs import replace

from ionwake_events.checks import Declaration
from ionwake_events.setups import StartRace
from ionwake_projections.state.model import Encounter, Game, Side
from ionwake_rules.checks.legality import crew_attempt
from ionwake_rules.checks.plan import plan_check
from ionwake_rules.checks.targets import target_barred, targets_for
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.games.track.course import rounds_of
from ionwake_rules.games.track.forecast import TrackForecast
from ionwake_rules.games.track.policy import TrackPolicy
from ionwake_rules.lookups import encounter_of
from ionwake_rules.odds.forecast import REACH, Aim, Axis, Policy

SURE_ENOUGH = 0.85


class RacePolicy(TrackPolicy):
    def hits_left(self, encounter: Encounter, side: Side) -> int:
        """Of average damage."""
        dice = ruleset("race").damage
        assert dice
        return ceil(side.counters["sdp"] / max(1, dice.count * (dice.sides + 1) / 2 - side.counters["sp"]))

    def improved(self, game: Game, declared: Declaration) -> Declaration:
        return self._with_luck(game, _aimed(game, declared))

    def _with_luck(self, game: Game, declared: Declaration) -> Declaration:
        """Luck goes on actions. A character expects to take every second one that is left."""
        encounter, luck = encounter_of(game), game.characters[declared.by].luck
        if not (luck and declared.action):
            return declared
        share = ceil(luck / ceil((rounds_of(encounter) - encounter.round.number + 1) / 2))
        plan = plan_check(encounter, crew_attempt(game, encounter.cards("action")[declared.action], declared))
        enough = (
            spent for spent in range(share) if replace(plan, bonus=plan.bonus + spent).chance >= SURE_ENOUGH
        )
        return replace(declared, luck=next(enough, share))


def _aimed(game: Game, declared: Declaration) -> Declaration:
    """Where places matter, at the strongest of the others."""
    encounter = encounter_of(game)
    card = encounter.cards("action").get(declared.action or "")
    if not (encounter.order and card and card.target):
        return declared
    targets = targets_for(encounter, card.target, declared.by)
    open_ones = (target for target in targets if not target_barred(game, card.target, target, declared.by))
    return replace(declared, target=max(open_ones, key=encounter.successes_of, default=None))


class RaceForecast(TrackForecast[StartRace]):
    draws_in_play = True
    every_level = range(1, 100)

    def axis(self, setup: StartRace) -> Axis:
        lowest = max(setup.dv - 2 * REACH, 2 - setup.dv % 2)
        return self.charted(setup, Axis("DV", setup.dv, range(lowest, min(99, setup.dv + 2 * REACH) + 1, 2)))

    def at_level(self, setup: StartRace, level: int) -> StartRace:
        return replace(setup, dv=level)

    def policy(self, game: Game, draws: bool, aim: Aim) -> Policy:
        return RacePolicy(self.phases, game, draws, aim)
