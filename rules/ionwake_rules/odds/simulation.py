"""Plays a scene to its end through the real rules."""

from ionwake_projections.state.model import Game
from ionwake_rules.cards import tracks
from ionwake_rules.games import rules_of
from ionwake_rules.lookups import encounter_of
from ionwake_rules.odds.forecast import Aim, Ending
from ionwake_rules.transaction import Roller, Transaction


class Simulation:
    """One scene, at any difficulty. With `draws`, a round with nothing planned gets a random obstacle."""

    def __init__(self, game: Game, draws: bool, aim: Aim, shortcuts: bool = True) -> None:
        self._forecast = rules_of(encounter_of(game).kind).forecast
        self._policy = self._forecast.policy(game, draws, aim)
        self._shortcut = self._forecast.shortcut(game, self._policy) if shortcuts else None

    def play(self, game: Game, dice: Roller) -> Ending:
        tx = Transaction(game, 0, dice)
        last = tx.encounter.round.number + self._forecast.most_rounds
        while not tx.encounter.outcome and tx.encounter.round.number < last:
            if self._shortcut and self._shortcut.can_take_over(tx.encounter):
                return self._shortcut.play_out(tx, last)
            self._policy.move(tx)
            tracks.conclude(tx)
        ended = tx.encounter
        won = ended.outcome is not None and ended.outcome.result == "success"
        crews = {side.id: side.outcome.result == "success" for side in ended.sides.values() if side.outcome}
        return Ending(won, ended.round.number, self._forecast.row(ended), len(tx.events), crews)
