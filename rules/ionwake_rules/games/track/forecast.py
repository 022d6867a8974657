"""What the forecasts of a chase and a race share."""

from itertools import zip_longest

from msgspec.structs import replace

from ionwake_projections.state.model import Encounter, Game
from ionwake_rules.games.interface import ForecastRules
from ionwake_rules.games.ruleset import Row
from ionwake_rules.games.track.course import OwnSetup, setup_of
from ionwake_rules.games.track.outcome import prepared_rows, reached_row
from ionwake_rules.games.track.phases import TrackPhases
from ionwake_rules.lookups import encounter_of
from ionwake_rules.odds.forecast import Axis


class TrackForecast(ForecastRules[OwnSetup]):
    def __init__(self, phases: TrackPhases) -> None:
        self.phases = phases

    def has_open_rounds(self, setup: OwnSetup) -> bool:
        return sum(map(bool, setup.course or ())) < setup.rounds

    def charted(self, setup: OwnSetup, axis: Axis) -> Axis:
        """Several crews are weighed against each other, at the chosen level alone."""
        return axis._replace(levels=range(axis.chosen, axis.chosen + 1)) if setup.crews else axis

    def rows(self, encounter: Encounter) -> tuple[Row, ...]:
        return () if encounter.has_crews else prepared_rows(encounter)

    def row(self, ended: Encounter) -> Row | None:
        return None if ended.has_crews else reached_row(ended)

    def as_the_table_knew(self, game: Game, final: Encounter) -> Game:
        encounter = encounter_of(game)
        setup = setup_of(encounter)
        planned, met = setup.course or (), [lap.obstacle and lap.obstacle.id for lap in final.laps]
        course = tuple(card if card == shown else None for card, shown in zip_longest(planned, met))
        if course[: len(planned)] == planned:
            return game
        start = replace(encounter.start, setup=replace(setup, course=course))
        return replace(game, encounter=replace(encounter, start=start))
