"""The scenes that count toward each series."""

from msgspec.structs import replace

from ionwake_events.play_events import SeriesScored
from ionwake_projections.state.model import Encounter, Game, Heat, Series


def scored(game: Game, encounter: Encounter, event: SeriesScored) -> Game:
    """The series that was scored last comes last."""
    every, own = dict(game.series), encounter.scene
    if old := every.pop(encounter.series or "", None):
        others = tuple(heat for heat in old.heats if heat.scene != own)
        every |= {old.name: Series(old.name, others)} if others else {}
    if event.series:
        earlier = every.pop(event.series, Series(event.series, ()))
        every[event.series] = Series(event.series, (*earlier.heats, Heat(own, event.placings)))
    return replace(game, series=every, encounter=replace(encounter, series=event.series))
