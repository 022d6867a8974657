"""The odds of a scene in play."""

import asyncio
from functools import lru_cache

from ionwake_projections.state.model import Game
from ionwake_rules.games import rules_of
from ionwake_rules.odds.essentials import essentials
from ionwake_rules.odds.forecast import Forecast
from ionwake_rules.refusal import Refusal
from ionwake_server.odds.jobs import Staged, staged
from ionwake_server.odds.study import Study
from ionwake_server.odds.workers import Workers

GAMES = 500


class Forecaster:
    def __init__(self) -> None:
        self.workers = Workers()
        self._begun = lru_cache(maxsize=512)(self._begin)

    async def forecast(self, game: Game, games: int = GAMES, solvable: bool = True) -> Forecast:
        """Everyone who asks about one moment shares one calculation."""
        try:
            return await asyncio.shield(self._begun(staged({0: essentials(game)}), games, solvable))
        except Refusal:
            self._begun.cache_clear()
            raise

    def _begin(self, scene: Staged, games: int, solvable: bool) -> asyncio.Task[Forecast]:
        study = Study(self.workers, scene, rules_of(scene.kind).forecast.draws_in_play)
        study.solvable &= solvable
        return asyncio.create_task(study.forecast(0, games))
