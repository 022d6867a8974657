"""The odds of a scene in play."""

import asyncio
import pickle
from functools import lru_cache

from msgspec.structs import replace

from ionwake_events.basics import GameKind
from ionwake_projections.state.model import Game
from ionwake_rules.games import rules_of
from ionwake_rules.lookups import encounter_of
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
        encounter = encounter_of(game)
        # Without what changes no odds, so that a vote, a declaration or a new player starts no work.
        now = replace(encounter.round, declarations={}, plans={})
        bare = Game(characters=game.characters, encounter=replace(encounter, round=now))
        try:
            return await asyncio.shield(self._begun(encounter.kind, pickle.dumps({0: bare}), games, solvable))
        except Refusal:
            self._begun.cache_clear()
            raise

    def _begin(self, kind: GameKind, levels: bytes, games: int, solvable: bool) -> asyncio.Task[Forecast]:
        study = Study(self.workers, kind, levels, rules_of(kind).forecast.draws_in_play)
        return asyncio.create_task(_work_out(study, games, solvable))


async def _work_out(study: Study, games: int, solvable: bool) -> Forecast:
    if solvable and (exact := await study.solve(0)):
        return exact
    while True:
        forecast = await study.simulate(0, games)
        if study.progress(0, games) == 1:
            return forecast
