"""The one table of games."""

from typing import Any

from ionwake_events.basics import GameKind
from ionwake_projections.games.chase import CHASE, ChaseView
from ionwake_projections.games.combat import COMBAT, CombatView
from ionwake_projections.games.interface import GameProjection
from ionwake_projections.games.pursuit import PURSUIT, PursuitView
from ionwake_projections.games.race import RACE, RaceView

GAMES: dict[GameKind, GameProjection[Any]] = {
    "chase": CHASE,
    "race": RACE,
    "combat": COMBAT,
    "pursuit": PURSUIT,
}
EncounterView = ChaseView | RaceView | CombatView | PursuitView
