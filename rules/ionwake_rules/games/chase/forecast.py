"""A chase's odds, by CR."""

from msgspec.structs import replace

from ionwake_events.setups import StartChase
from ionwake_projections.state.model import Encounter, Game, Side
from ionwake_rules.games.chase.exact import ExactChase
from ionwake_rules.games.track.course import setup_of
from ionwake_rules.games.track.forecast import TrackForecast
from ionwake_rules.games.track.policy import TrackPolicy
from ionwake_rules.odds.forecast import Aim, Axis, Policy


class ChasePolicy(TrackPolicy):
    def hits_left(self, encounter: Encounter, side: Side) -> int:
        return side.max_hits - side.counters["hits"]


class ChaseForecast(TrackForecast[StartChase]):
    exact = ExactChase
    every_level = range(1, 21)

    def is_solvable(self, encounter: Encounter) -> bool:
        return not (encounter.has_crews or encounter.has("assists") or setup_of(encounter).podium)

    def axis(self, setup: StartChase) -> Axis:
        return self.charted(setup, Axis("CR", setup.cr, self.every_level))

    def at_level(self, setup: StartChase, level: int) -> StartChase:
        return replace(setup, cr=level)

    def policy(self, game: Game, draws: bool, aim: Aim) -> Policy:
        return ChasePolicy(self.phases, game, draws, aim)
