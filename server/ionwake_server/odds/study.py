"""One scene at one or more levels of difficulty, and the games played of each so far."""

from collections import defaultdict
from statistics import fmean

from ionwake_rules.odds.forecast import Aim, Ending, Forecast, estimated
from ionwake_server.odds import jobs
from ionwake_server.odds.workers import Lane

EVENTS_A_GAME = 105
"""A scene that takes more than this gets fewer games."""
TRIAL = 80
"""Games that each of a crew's aims gets, to tell which wins more often."""


class Study:
    def __init__(self, lane: Lane, scene: jobs.Staged, draws: bool, shares: int = 1) -> None:
        self._lane, self._scene, self._draws = lane, scene, draws
        self._events_a_game = EVENTS_A_GAME * shares
        self.solvable = scene.solvable and not draws
        self._solved: dict[int, Forecast] = {}
        self._endings: dict[tuple[int, Aim], list[Ending]] = defaultdict(list)

    async def forecast(self, level: int, games: int) -> Forecast:
        if exact := await self.solve(level):
            return exact
        while self.progress(level, games) < 1:
            await self.simulate(level, games)
        return self._estimate(level)

    async def solve(self, level: int) -> Forecast | None:
        """None if it can only be simulated. Once one level is too large, no other is tried."""
        if self.solvable and level not in self._solved:
            if exact := await self._lane.run(jobs.solve, self._scene.levels, level):
                self._solved[level] = exact
            else:
                self.solvable = False
        return self._solved.get(level)

    async def sweep(self, levels: list[int]) -> None:
        """Solves them together if it can, which leaves `solve` nothing to do for them."""
        if self.solvable:
            self._solved |= await self._lane.run(jobs.sweep, self._scene.levels, levels)

    async def simulate(self, level: int, games: int) -> Forecast:
        """One more batch on the way to `games`. Game number N always has seed N."""
        for aim, wanted in self._wanted(level, games).items():
            if self._done(level, aim, wanted) < 1:
                endings = self._endings[level, aim]
                seeds = range(len(endings), wanted)
                endings += await self._lane.run(
                    jobs.simulate, self._scene.levels, level, self._draws, aim, seeds
                )
        return self._estimate(level)

    def progress(self, level: int, games: int) -> float:
        return fmean(self._done(level, aim, wanted) for aim, wanted in self._wanted(level, games).items())

    def _wanted(self, level: int, games: int) -> dict[Aim, int]:
        """Every aim gets a trial, and the best goes on."""
        trials = dict.fromkeys(self._scene.aims, min(games, TRIAL))
        tried = len(trials) == 1 or all(self._done(level, *trial) == 1 for trial in trials.items())
        return trials | {self._best_aim(level): games} if tried else trials

    def _done(self, level: int, aim: Aim, games: int) -> float:
        endings = self._endings[level, aim]
        work = sum(ending.events for ending in endings) / self._events_a_game
        return min(1.0, max(len(endings), work) / games)

    def _best_aim(self, level: int) -> Aim:
        def won(aim: Aim) -> float:
            trial = self._endings[level, aim][:TRIAL]
            return sum(ending.won for ending in trial) / max(1, len(trial))

        return max(self._scene.aims, key=won)

    def _estimate(self, level: int) -> Forecast:
        return estimated(self._endings[level, self._best_aim(level)], self._scene.rows)
