"""The odds of a scene in play."""

import asyncio
import pickle
from functools import lru_cache

from ionwake_events.basics import GameKind
from ionwake_projections.state.model import Game
from ionwake_rules.games import rules_of
from ionwake_rules.lookups import encounter_of
from ionwake_rules.odds.essentials import essentials
from ionwake_rules.odds.forecast import Forecast
from ionwake_rules.refusal import Refusal
from ionwake_server.odds.study import Study
from ionwake_server.odds.workers import Workers

GAMES = 500


class Forecaster:
    def __init__(self) -> None:
        self.workers = Workers()
        self._begun = lru_cache(maxsize=512)(self._begin)

    async def forecast(self, game: Game, games: int = GAMES, solvable: bool = True) -> Forecast:
        """Everyone who asks about one moment shares one calculation."""
        kind, levels = encounter_of(game).kind, pickle.dumps({0: essentials(game)})
        try:
            return await asyncio.shield(self._begun(kind, levels, games, solvable))
        except Refusal:
            self._begun.cache_clear()
            raise

    def _begin(self, kind: GameKind, levels: bytes, games: int, solvable: bool) -> asyncio.Task[Forecast]:
        study = Study(self.workers, kind, levels, rules_of(kind).forecast.draws_in_play)
        study.solvable &= solvable
        return asyncio.create_task(study.forecast(0, games))
