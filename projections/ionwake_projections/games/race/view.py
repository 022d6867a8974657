"""A race's view: the track, the vehicle's damage and the rivals."""

from typing import Any

from msgspec import Struct

from ionwake_events.play_events import Opponent
from ionwake_events.setups import StartRace
from ionwake_events.sheets import Vehicle
from ionwake_projections.games.track.places import places
from ionwake_projections.games.track.view import BaseTrackCrewView, BaseTrackView, crew_fields, track_fields
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game, Side
from ionwake_projections.views.encounter import common_fields


class DamageView(Struct, frozen=True, gc=False):
    seq: int
    dice: tuple[int, ...]
    typed: bool
    total: int
    armour: int
    through: int


class RivalView(Struct, frozen=True, gc=False):
    name: str
    successes: int
    place: int
    acted: bool
    base: int | None
    picture: str | None = None


class RaceCrewView(BaseTrackCrewView, frozen=True, kw_only=True):
    sdp: int
    max_sdp: int
    sp: int
    max_sp: int
    last_damage: DamageView | None


class RaceView(BaseTrackView, frozen=True, kw_only=True, tag="race"):
    sdp: int
    max_sdp: int
    sp: int
    max_sp: int
    place: int
    rivals: dict[str, RivalView]
    last_damage: DamageView | None
    crews: dict[str, RaceCrewView] = {}


def race_view(game: Game, encounter: Encounter, setup: StartRace, hidden: bool) -> RaceView:
    placed = places(encounter)
    return RaceView(
        **common_fields(game, encounter, hidden),
        **track_fields(game, encounter, setup.rounds, hidden),
        **_vehicle_fields(encounter.first_side),
        opponent=setup.opponent,
        place=placed[encounter.first_side.id],
        rivals={r.id: _rival(encounter, r, placed[r.id], hidden) for r in encounter.opponents.values()},
        crews={
            side.id: RaceCrewView(**fields, **_vehicle_fields(side))
            for side, fields in crew_fields(game, encounter, hidden)
        },
    )


def _vehicle_fields(side: Side) -> dict[str, Any]:
    assert isinstance(side.craft, Vehicle)
    return {
        "sdp": side.counters["sdp"],
        "max_sdp": side.craft.sdp,
        "sp": side.counters["sp"],
        "max_sp": max(side.craft.sp, side.counters["sp"]),
        "last_damage": _damage(side),
    }


def _damage(side: Side) -> DamageView | None:
    if (damage := side.last_damage) is None:
        return None
    return DamageView(
        side.last_damage_seq, damage.dice, damage.typed, damage.total, damage.armour, damage.through
    )


def _rival(encounter: Encounter, rival: Opponent, place: int, hidden: bool) -> RivalView:
    acted = facts.has_acted(encounter, rival.id)
    return RivalView(
        rival.name, rival.successes, place, acted, None if hidden else rival.bonus, rival.picture
    )
