"""A chase's view: the track, and the hits that the ship has taken."""

from typing import Any

from ionwake_events.setups import StartChase
from ionwake_events.sheets import Ship, Size
from ionwake_projections.games.track.view import BaseTrackCrewView, BaseTrackView, crew_fields, track_fields
from ionwake_projections.state.facts import meter_is_shown
from ionwake_projections.state.model import Encounter, Game, Side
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
        **track_fields(game, encounter, setup.rounds, hidden),
        **_ship_fields(encounter.first_side),
        cr=None if hidden else setup.cr,
        opponent=setup.opponent,
        meter_shown=meter_is_shown(game),
        crews={
            side.id: ChaseCrewView(**fields, **_ship_fields(side))
            for side, fields in crew_fields(game, encounter, hidden)
        },
    )


def _ship_fields(side: Side) -> dict[str, Any]:
    assert isinstance(side.craft, Ship)
    return {
        "size": side.craft.size,
        "hits": side.counters["hits"],
        "max_hits": side.max_hits,
        "hull_points": side.craft.hull_points,
        "shield_points": side.craft.shield_points,
    }
