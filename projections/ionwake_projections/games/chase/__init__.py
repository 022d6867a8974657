"""The starship chase."""

from ionwake_events.setups import StartChase
from ionwake_projections.games.chase import journal
from ionwake_projections.games.chase.view import ChaseView, chase_view
from ionwake_projections.games.interface import GameProjection
from ionwake_projections.games.track.journal import adversary_fate
from ionwake_projections.views.types import DiceView

__all__ = ["CHASE", "ChaseView"]

CHASE = GameProjection(
    setup=StartChase,
    craft_field="ship",
    dice=DiceView(20, "DC", must_beat=False),
    view=chase_view,
    opening_line=journal.opening_line,
    play_line=journal.play_line,
    closing_words=lambda setup, result: adversary_fate(setup.opponent, result),
    opponent="rival",
    opponent_cards="rival",
    keeps_laps=True,
    has_meter=True,
)
