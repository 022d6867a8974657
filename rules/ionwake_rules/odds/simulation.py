"""Plays a scene to its end through the real rules."""

from ionwake_projections.state import Game
from ionwake_rules.chase_outcome import is_wrecked, rounds_of, row_for
from ionwake_rules.odds.chase_policy import ChasePolicy
from ionwake_rules.odds.combat_policy import CombatPolicy
from ionwake_rules.odds.forecast import Ending
from ionwake_rules.play import Play, Roller, encounter_of

MAX_ROUNDS = 30
"""A fight that goes on for this many more is not won."""


class Simulation:
    """One scene, at any difficulty. With `draws`, a round with nothing planned gets a random obstacle."""

    def __init__(self, game: Game, draws: bool) -> None:
        self._policy = CombatPolicy() if encounter_of(game).kind == "combat" else ChasePolicy(game, draws)

    def play(self, game: Game, dice: Roller) -> Ending:
        play = Play(game, 0, dice)
        last = play.encounter.round.number + MAX_ROUNDS
        while not play.encounter.outcome and play.encounter.round.number < last:
            self._policy.move(play)
        ended, row = play.encounter, None
        if play.rules.rows:
            row = row_for(play.rules, rounds_of(ended), ended.counters["successes"], is_wrecked(ended))
        won = ended.outcome is not None and ended.outcome.result == "success"
        return Ending(won, ended.round.number, row, len(play.events))
