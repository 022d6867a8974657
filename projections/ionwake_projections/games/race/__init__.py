"""The street race."""

from ionwake_events.setups import StartRace
from ionwake_projections.games.interface import GameProjection
from ionwake_projections.games.race import journal
from ionwake_projections.games.race.view import RaceView, race_view
from ionwake_projections.games.track.journal import adversary_fate
from ionwake_projections.views.types import DiceView

__all__ = ["RACE", "RaceView"]

RACE = GameProjection(
    setup=StartRace,
    craft_field="vehicle",
    dice=DiceView(10, "DV", must_beat=True),
    view=race_view,
    opening_line=journal.opening_line,
    play_line=journal.play_line,
    closing_words=lambda setup, result: adversary_fate(setup.opponent, result),
    opponent="rival",
    opponent_cards="rival",
    gm="The Referee",
    keeps_laps=True,
)
