"""One scene at one or more levels of difficulty, and the games played of each so far."""

from collections import defaultdict

from msgspec.structs import replace

from ionwake_events.basics import GameKind
from ionwake_events.setups import Setup
from ionwake_projections.games import kind_of
from ionwake_projections.state.model import Game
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
        self.solvable = rules_of(kind).forecast.exact is not None and not draws
        self._solved: dict[int, Forecast] = {}
        self._endings: dict[int, list[Ending]] = defaultdict(list)

    async def forecast(self, level: int, games: int) -> Forecast:
        if exact := await self.solve(level):
            return exact
        while self.progress(level, games) < 1:
            await self.simulate(level, games)
        return self._estimate(level)

    async def solve(self, level: int) -> Forecast | None:
        """None if it can only be simulated. Once one level is too large, no other is tried."""
        if self.solvable and level not in self._solved:
            if exact := await self._workers.run(jobs.solve, self._levels, level):
                self._solved[level] = exact
            else:
                self.solvable = False
        return self._solved.get(level)

    async def simulate(self, level: int, games: int) -> Forecast:
        """One more batch on the way to `games`. Game number N always has seed N."""
        endings = self._endings[level]
        endings += await self._workers.run(
            jobs.simulate, self._levels, level, self._draws, range(len(endings), games)
        )
        return self._estimate(level)

    def progress(self, level: int, games: int) -> float:
        endings = self._endings[level]
        return min(1.0, max(len(endings), sum(ending.events for ending in endings) / EVENTS_A_GAME) / games)

    def _estimate(self, level: int) -> Forecast:
        return estimated(self._endings[level], ruleset(self._kind).rows)


async def study_of_setups(
    workers: Workers, game: Game, setups: dict[int, Setup], draws: bool
) -> tuple[Study, dict[str, str]]:
    """Of one setup at each level, with the roles that its crew takes. Raises Refusal."""
    setup = next(iter(setups.values()))
    kind = kind_of(setup)
    pickled, roles = await workers.run(jobs.stage, replace(game, encounter=None), setups)
    return Study(workers, kind, pickled, draws and rules_of(kind).forecast.has_open_rounds(setup)), roles
