"""The one table of games."""

from ionwake_events.basics import GameKind
from ionwake_rules.games.chase import CHASE
from ionwake_rules.games.combat import COMBAT
from ionwake_rules.games.interface import GameRules
from ionwake_rules.games.pursuit import PURSUIT, BuiltCourse, CourseRequest
from ionwake_rules.games.race import RACE

__all__ = ["GAMES", "BuiltCourse", "CourseRequest"]

GAMES: dict[GameKind, GameRules] = {"chase": CHASE, "race": RACE, "combat": COMBAT, "pursuit": PURSUIT}
