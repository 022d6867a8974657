"""The standings of a series."""

from collections import Counter
from functools import lru_cache

from ionwake_projections.state.model import Encounter, Game, Series
from ionwake_projections.views.types import SeriesView, StandingView

MOST_SERIES, MOST_LINES = 12, 32
"""In one view."""


def table_series(game: Game) -> tuple[SeriesView, ...]:
    """The latest first."""
    return tuple(map(series_view, list(game.series.values())[: -MOST_SERIES - 1 : -1]))


def scene_series(game: Game, encounter: Encounter) -> SeriesView | None:
    name = encounter.series
    return series_view(game.series.get(name) or Series(name, ())) if name else None


@lru_cache(maxsize=256)
def series_view(series: Series) -> SeriesView:
    """By points, and then by wins."""
    points: Counter[tuple[str, bool]] = Counter()
    wins: Counter[tuple[str, bool]] = Counter()
    gained: dict[tuple[str, bool], int] = {}
    for heat in series.heats:
        gained = {(each.name, each.crew): each.points for each in heat.placings}
        points.update(gained)
        wins.update((each.name, each.crew) for each in heat.placings if each.place == 1 and each.points)
    merit = {entrant: (total, wins[entrant]) for entrant, total in points.items()}
    listed = sorted(merit, key=merit.__getitem__, reverse=True)[:MOST_LINES]
    standings = (
        StandingView(
            *entrant,
            1 + sum(merit[other] > merit[entrant] for other in listed),
            *merit[entrant],
            gained.get(entrant),
        )
        for entrant in listed
    )
    return SeriesView(series.name, len(series.heats), tuple(standings))
