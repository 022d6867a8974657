"""Finds the difficulty that makes a setup easy, tense or desperate."""

from collections.abc import Awaitable, Callable

from msgspec.structs import asdict

from ionwake_events.setups import Setup
from ionwake_projections.games import kind_of
from ionwake_projections.state.model import Game
from ionwake_rules.games import rules_of
from ionwake_rules.odds.forecast import Forecast
from ionwake_rules.odds.tension import BANDS, Band, Tension
from ionwake_server.odds.forecaster import Forecaster
from ionwake_server.odds.study import Study
from ionwake_server.wire.odds import Tuning

GLANCE, LOOK, GAMES = 20, 50, 200
"""Games for a level on the way, for one that may be chosen, and for one that still may after that."""
ALIKE = 0.05


async def tuned(
    forecaster: Forecaster, table: str, game: Game, setup: Setup, draws: bool, tension: Tension
) -> Tuning:
    rules, band = rules_of(kind_of(setup)).forecast, BANDS[tension]
    levels = rules.levels(setup)
    setups = {level: rules.at_level(setup, level) for level in levels}
    study, _ = await forecaster.study(table, game, setups, draws)
    pair = await _either_side(study, levels, band)
    easier, harder, level = min(pair), max(pair), band.nearest(pair)
    chosen, forecast = setups[level], await study.forecast(level, GAMES)
    setting = rules.setting(chosen)

    if not pair[harder].chance <= band.middle < pair[easier].chance:
        # The search ran off the end. Where the difficulty hardly matters, hers is as good as any.
        own = await study.forecast(rules.axis(setup).chosen, GAMES)
        if (
            band.holds(own.chance) == band.holds(forecast.chance)
            and abs(own.chance - forecast.chance) < ALIKE
        ):
            setting, chosen, forecast = rules.setting(setup), setup, own
    elif not band.holds(forecast.chance) and (steps := rules.finer_steps(setups[easier])):
        study, _ = await forecaster.study(table, game, dict(enumerate(s.setup for s in steps)), draws)
        finer = await _either_side(study, range(len(steps)), band)
        if band.holds(finer[step := band.nearest(finer)].chance):
            setting = f"{rules.setting(setups[easier])} with {steps[step].change}"
            chosen, forecast = steps[step].setup, finer[step]

    before = asdict(setup)
    edits = {field: value for field, value in asdict(chosen).items() if value != before[field]}
    return Tuning(setting, edits, forecast, band.holds(forecast.chance), band.least, band.most)


async def _either_side(study: Study, levels: range, band: Band) -> dict[int, Forecast]:
    """The two neighbours whose chances straddle the band's middle, or else the two at the nearer end."""

    async def glanced(level: int) -> Forecast:
        return await study.forecast(level, GLANCE)

    async def weighed(level: int) -> Forecast:
        look = await study.forecast(level, LOOK)
        return look if look.high < band.least or look.low > band.most else await study.forecast(level, GAMES)

    async def narrowed(
        easier: int, harder: int, judge: Callable[[int], Awaitable[Forecast]]
    ) -> tuple[int, int]:
        while harder - easier > 1:
            middle = (easier + harder) // 2
            easier, harder = (
                (middle, harder) if (await judge(middle)).chance > band.middle else (easier, middle)
            )
        return easier, harder

    easier, harder = await narrowed(levels[0], levels[-1], glanced)
    for level in (easier, harder):
        await weighed(level)
    # A few games can mislead.
    stride = 1
    while harder < levels[-1] and (await weighed(harder)).chance > band.middle:
        easier, harder, stride = harder, min(levels[-1], harder + stride), 2 * stride
    while easier > levels[0] and (await weighed(easier)).chance <= band.middle:
        easier, harder, stride = max(levels[0], easier - stride), easier, 2 * stride
    return {level: await weighed(level) for level in await narrowed(easier, harder, weighed)}
