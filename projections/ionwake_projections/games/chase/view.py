"""A chase's view: the track, and the hits that the ship has taken."""

from ionwake_events.setups import StartChase
from ionwake_events.sheets import Size
from ionwake_projections.games.track.view import BaseTrackCrewView, BaseTrackView, track_fields
from ionwake_projections.state.facts import meter_is_shown
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.views.encounter import common_fields


class ChaseCrewView(BaseTrackCrewView, frozen=True, kw_only=True):
    size: Size | None
    hits: int
    max_hits: int
    hull_points: int
    shield_points: int


class ChaseView(BaseTrackView, frozen=True, kw_only=True, tag="chase"):
    cr: int | None
    size: Size | None
    hits: int
    max_hits: int
    hull_points: int
    shield_points: int
    meter_shown: bool
    crews: dict[str, ChaseCrewView] = {}


def chase_view(game: Game, encounter: Encounter, setup: StartChase, hidden: bool) -> ChaseView:
    return ChaseView(
        **common_fields(game, encounter, hidden),
        **track_fields(encounter, setup.rounds, hidden),
        cr=None if hidden else setup.cr,
        opponent=setup.opponent,
        size=setup.ship.size,
        hits=encounter.first_side.counters["hits"],
        max_hits=encounter.start.max_hits,
        hull_points=setup.ship.hull_points,
        shield_points=setup.ship.shield_points,
        meter_shown=meter_is_shown(game),
    )
