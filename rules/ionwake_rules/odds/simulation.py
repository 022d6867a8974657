"""Plays a scene to its end through the real rules."""

from ionwake_projections.state.model import Game
from ionwake_rules.games.combat.policy import CombatPolicy
from ionwake_rules.games.track.outcome import is_wrecked, rounds_of, row_for
from ionwake_rules.games.track.policy import TrackPolicy
from ionwake_rules.odds.forecast import Ending
from ionwake_rules.transaction import Roller, Transaction, encounter_of

MAX_ROUNDS = 30
"""A fight that goes on for this many more is not won."""


class Simulation:
    """One scene, at any difficulty. With `draws`, a round with nothing planned gets a random obstacle."""

    def __init__(self, game: Game, draws: bool) -> None:
        self._policy = CombatPolicy() if encounter_of(game).kind == "combat" else TrackPolicy(game, draws)

    def play(self, game: Game, dice: Roller) -> Ending:
        tx = Transaction(game, 0, dice)
        last = tx.encounter.round.number + MAX_ROUNDS
        while not tx.encounter.outcome and tx.encounter.round.number < last:
            self._policy.move(tx)
        ended, row = tx.encounter, None
        if tx.rules.rows:
            row = row_for(tx.rules, rounds_of(ended), ended.counters["successes"], is_wrecked(ended))
        won = ended.outcome is not None and ended.outcome.result == "success"
        return Ending(won, ended.round.number, row, len(tx.events))
