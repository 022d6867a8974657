"""The chase of Pathfinder and Starfinder second edition."""

from ionwake_events.setups import StartPursuit
from ionwake_projections.games.interface import GameProjection
from ionwake_projections.games.pursuit import journal
from ionwake_projections.games.pursuit.follow import follow
from ionwake_projections.games.pursuit.view import PursuitView, pursuit_view
from ionwake_projections.views.types import DiceView

__all__ = ["PURSUIT", "PursuitView"]

PURSUIT = GameProjection(
    setup=StartPursuit,
    craft_field=None,
    dice=DiceView(20, "DC", must_beat=False),
    view=pursuit_view,
    opening_line=journal.opening_line,
    play_line=journal.play_line,
    closing_words=journal.closing_words,
    obstacle_text=journal.obstacle_text,
    follow=follow,
    noun="chase",
    full_name="2e chase",
    has_meter=True,
)
