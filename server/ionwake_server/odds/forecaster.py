"""The odds of each table's scenes, in play or in set-up."""

from collections import OrderedDict
from hashlib import blake2b

from msgspec.structs import replace

from ionwake_events.cards import Card
from ionwake_events.setups import Setup
from ionwake_events.table_events import PreparedScene
from ionwake_projections.state.model import Game
from ionwake_rules.games import rules_of
from ionwake_rules.lookups import encounter_of
from ionwake_rules.odds.essentials import essentials
from ionwake_rules.odds.forecast import Forecast
from ionwake_server.odds import jobs
from ionwake_server.odds.packing import Packer
from ionwake_server.odds.shared import Shared
from ionwake_server.odds.study import Study
from ionwake_server.odds.workers import Workers
from ionwake_server.wire.odds import MeterHistory

GAMES = 500
KEPT_FORECASTS = 512
MOST_SHARES = 4
"""A setup gets a share of games for each of its crews, up to this many. A scene in play gets one."""


class Forecaster:
    """Cancelling a call stops whatever work nobody else awaits."""

    def __init__(self) -> None:
        self.histories: Shared[MeterHistory] = Shared()
        self._workers, self._packer = Workers(), Packer()
        self._begun: Shared[Forecast] = Shared()
        self._known: OrderedDict[tuple[bytes, int, bool], Forecast] = OrderedDict()

    async def forecast(self, table: str, game: Game, games: int = GAMES, solvable: bool = True) -> Forecast:
        """Everyone at a table who asks about one moment shares one calculation."""
        levels = await self._packer.pack({0: essentials(game)}, encounter_of(game).all_cards())
        question = blake2b(levels).digest(), games, solvable

        async def work_out() -> Forecast:
            lane = self._workers.lane(table)
            scene = await lane.run(jobs.staged, levels)
            study = Study(lane, scene, rules_of(scene.kind).forecast.draws_in_play)
            study.solvable &= solvable
            forecast = self._known[question] = await study.forecast(0, games)
            if len(self._known) > KEPT_FORECASTS:
                self._known.popitem(last=False)
            return forecast

        if question in self._known:
            self._known.move_to_end(question)
            return self._known[question]
        # Tables share only what is finished, or one would wait in another's lane.
        return await self._begun.result((table, question), work_out)

    async def study(
        self, table: str, game: Game, setups: dict[int, Setup], draws: bool
    ) -> tuple[Study, dict[str, str]]:
        """Of one setup at each level, with the roles that its crew takes. Raises Refusal."""
        library = {key: item for key, item in game.library.items() if not isinstance(item, PreparedScene)}
        setup, lane = next(iter(setups.values())), self._workers.lane(table)
        cards = (*(item for item in library.values() if isinstance(item, Card)), *setup.cards)
        asked = await self._packer.pack((replace(game, encounter=None, library=library), setups), cards)
        scene, roles = await lane.run(jobs.stage, asked)
        is_open = rules_of(scene.kind).forecast.has_open_rounds(setup)
        return Study(lane, scene, draws and is_open, min(scene.crews, MOST_SHARES)), roles
