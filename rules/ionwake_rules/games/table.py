"""The one table of games."""

from ionwake_events.basics import GameKind
from ionwake_rules.games.chase import CHASE
from ionwake_rules.games.combat import COMBAT
from ionwake_rules.games.interface import GameRules
from ionwake_rules.games.race import RACE

GAMES: dict[GameKind, GameRules] = {"chase": CHASE, "race": RACE, "combat": COMBAT}
