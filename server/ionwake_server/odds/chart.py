"""The crew's chance against each difficulty of a setup, sent again as it fills in."""

from collections.abc import AsyncIterator

from ionwake_events.setups import Setup
from ionwake_projections.games import kind_of
from ionwake_projections.state.model import Game
from ionwake_rules.games import rules_of
from ionwake_rules.odds.forecast import Forecast
from ionwake_server.odds.forecaster import Forecaster
from ionwake_server.wire.odds import Chart, ChartPoint

FIRST_LOOK = 40
"""Games for each level before any gets more. A level whose games all end alike gets no more."""
GAMES, CHOSEN_GAMES = 200, 1000


async def chart_drafts(
    forecaster: Forecaster, table: str, game: Game, setup: Setup, draws: bool
) -> AsyncIterator[Chart]:
    rules = rules_of(kind_of(setup)).forecast
    axis = rules.axis(setup)
    setups = {level: rules.at_level(setup, level) for level in axis.levels}
    study, roles = await forecaster.study(table, game, setups, draws)
    levels = sorted(axis.levels, key=lambda level: abs(level - axis.chosen))
    points: dict[int, Forecast] = {}

    def draft(progress: float) -> Chart:
        return Chart(
            axis.name, [ChartPoint(level, points.get(level)) for level in axis.levels], roles, progress
        )

    await study.sweep(levels)
    for level in levels:
        exact = await study.solve(level)
        if exact is None:
            break
        points[level] = exact
        yield draft(len(points) / len(levels))

    wanted = {
        level: CHOSEN_GAMES if level == axis.chosen else GAMES for level in levels if level not in points
    }
    for most in (FIRST_LOOK, GAMES, CHOSEN_GAMES):
        for level in wanted:
            while study.progress(level, min(most, wanted[level])) < 1:
                point = points[level] = await study.simulate(level, min(most, wanted[level]))
                if point.games >= FIRST_LOOK and point.chance in (0, 1) and level != axis.chosen:
                    wanted[level] = point.games
                done = sum(games * study.progress(other, games) for other, games in wanted.items())
                yield draft(done / sum(wanted.values()))
