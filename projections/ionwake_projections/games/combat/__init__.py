"""Narrative starship combat."""

from ionwake_events.setups import StartCombat
from ionwake_projections.games.combat import journal
from ionwake_projections.games.combat.view import CombatView, combat_view
from ionwake_projections.games.interface import GameProjection
from ionwake_projections.views.types import DiceView

__all__ = ["COMBAT", "CombatView"]

COMBAT = GameProjection(
    setup=StartCombat,
    craft_field="ship",
    dice=DiceView(20, "DC", must_beat=False),
    view=combat_view,
    opening_line=journal.opening_line,
    play_line=journal.play_line,
    opponent="enemy",
    opponent_cards="tactic",
    banks_successes=True,
)
