"""Finds the difficulty that makes a setup easy, tense or desperate."""

import asyncio

from msgspec.structs import asdict

from ionwake_events.setups import Setup
from ionwake_projections.games import kind_of
from ionwake_projections.state.model import Game
from ionwake_rules.games import rules_of
from ionwake_rules.odds.forecast import Forecast
from ionwake_rules.odds.tension import BANDS, Tension
from ionwake_server.odds.study import Study, study_of_setups
from ionwake_server.odds.workers import Workers
from ionwake_server.wire.odds import Tuning

GLANCE, GAMES = 20, 200
"""Games for a level on the way, and for one that may be chosen."""


async def tuned(workers: Workers, game: Game, setup: Setup, draws: bool, tension: Tension) -> Tuning:
    rules, band = rules_of(kind_of(setup)).forecast, BANDS[tension]
    axis, setups = rules.axis(setup), {level: rules.at_level(setup, level) for level in rules.every_level}
    study, _ = await study_of_setups(workers, game, setups, draws)
    pair = await _either_side(study, rules.every_level, band.middle)
    (easier, harder), level = pair, band.nearest(pair)
    setting, chosen, forecast = f"{axis.name} {level}", setups[level], pair[level]

    if not pair[harder].chance <= band.middle < pair[easier].chance:
        # The search ran off the end. Where the difficulty hardly matters, hers is as good as any.
        own = await study.forecast(axis.chosen, GAMES)
        if band.holds(own.chance) and abs(own.chance - forecast.chance) < 0.05:
            setting, chosen, forecast = f"{axis.name} {axis.chosen}", setup, own
    elif not band.holds(forecast.chance) and (steps := rules.finer_steps(setups[easier])):
        study, _ = await study_of_setups(workers, game, dict(enumerate(s.setup for s in steps)), draws)
        finer = await _either_side(study, range(len(steps)), band.middle)
        if band.holds(finer[step := band.nearest(finer)].chance):
            setting = f"{axis.name} {easier} with {steps[step].change}"
            chosen, forecast = steps[step].setup, finer[step]

    before = asdict(setup)
    edits = {field: value for field, value in asdict(chosen).items() if value != before[field]}
    return Tuning(setting, edits, forecast, band.holds(forecast.chance), band.least, band.most)


async def _either_side(study: Study, levels: range, aim: float) -> dict[int, Forecast]:
    """The two neighbours whose chances straddle `aim`, or else the two at the nearer end."""

    async def is_easier(level: int, games: int = GAMES) -> bool:
        return (await study.forecast(level, games)).chance > aim

    async def narrowed(easier: int, harder: int, games: int) -> tuple[int, int]:
        while harder - easier > 1:
            middle = (easier + harder) // 2
            easier, harder = (middle, harder) if await is_easier(middle, games) else (easier, middle)
        return easier, harder

    easier, harder = await narrowed(levels[0], levels[-1], GLANCE)
    await asyncio.gather(is_easier(easier), is_easier(harder))
    # A few games can mislead.
    stride = 1
    while harder < levels[-1] and await is_easier(harder):
        easier, harder, stride = harder, min(levels[-1], harder + stride), 2 * stride
    while easier > levels[0] and not await is_easier(easier):
        easier, harder, stride = max(levels[0], easier - stride), easier, 2 * stride
    return {level: await study.forecast(level, GAMES) for level in await narrowed(easier, harder, GAMES)}
