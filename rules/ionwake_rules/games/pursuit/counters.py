"""The numbers that the GM can correct."""

from collections.abc import Iterator

from ionwake_events.basics import MAX_HERO_POINTS, VEHICLE
from ionwake_events.setups import MAX_OBSTACLES
from ionwake_projections.games.pursuit.state import obstacle_of, setup_of
from ionwake_projections.state.model import Encounter, Game
from ionwake_rules.games.interface import Correctable, CounterRules


class PursuitCounters(CounterRules):
    outcome_fields = ("xp",)

    def correctable(self, game: Game, encounter: Encounter) -> Iterator[Correctable]:
        counters, length = encounter.first_side.counters, len(setup_of(encounter).obstacles)
        yield Correctable(VEHICLE, "cleared", counters["cleared"], length)
        if "foe" in counters:
            yield Correctable(VEHICLE, "foe", counters["foe"], length, least=-MAX_OBSTACLES)
        # After `cleared`, because a form sends them in this order, and a new obstacle starts with no points.
        yield Correctable(VEHICLE, "points", counters["points"], obstacle_of(encounter).points)
        for member in encounter.crew:
            yield Correctable(member, "hero_points", game.characters[member].hero_points, MAX_HERO_POINTS)
