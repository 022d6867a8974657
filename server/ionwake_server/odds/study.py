"""One scene at one or more levels of difficulty, and the games played of each so far."""

from collections import defaultdict

from ionwake_events.basics import GameKind
from ionwake_rules.games import rules_of
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.odds.forecast import Ending, Forecast, estimated
from ionwake_server.odds import jobs
from ionwake_server.odds.workers import Workers

EVENTS_A_GAME = 100
"""A scene that takes more than this gets fewer games."""


class Study:
    def __init__(self, workers: Workers, kind: GameKind, levels: bytes, draws: bool) -> None:
        self._workers, self._kind, self._levels, self._draws = workers, kind, levels, draws
        self._endings: dict[int, list[Ending]] = defaultdict(list)

    async def solve(self, level: int) -> Forecast | None:
        """None if it can only be simulated."""
        if rules_of(self._kind).forecast.exact is None or self._draws:
            return None
        return await self._workers.run(jobs.solve, self._levels, level)

    async def simulate(self, level: int, games: int) -> Forecast:
        """One more batch on the way to `games`. Game number N always has seed N."""
        endings = self._endings[level]
        endings += await self._workers.run(
            jobs.simulate, self._levels, level, self._draws, range(len(endings), games)
        )
        return estimated(endings, ruleset(self._kind).rows)

    def progress(self, level: int, games: int) -> float:
        endings = self._endings[level]
        return min(1.0, max(len(endings), sum(ending.events for ending in endings) / EVENTS_A_GAME) / games)
