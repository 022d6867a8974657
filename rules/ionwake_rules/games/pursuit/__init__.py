"""The chase of Pathfinder and Starfinder second edition: everyone rolls, in every round."""

from ionwake_rules.cards.vocabulary import Vocabulary
from ionwake_rules.games.interface import Builder, GameRules
from ionwake_rules.games.pursuit.builder import BuiltCourse, CourseRequest, draft
from ionwake_rules.games.pursuit.commands import COMMANDS
from ionwake_rules.games.pursuit.counters import PursuitCounters
from ionwake_rules.games.pursuit.forecast import PursuitForecast
from ionwake_rules.games.pursuit.offers import PursuitOffers
from ionwake_rules.games.pursuit.phases import PursuitPhases
from ionwake_rules.games.pursuit.setup import PursuitSetup

__all__ = ["PURSUIT", "BuiltCourse", "CourseRequest"]

PURSUIT = GameRules(
    setup=PursuitSetup(),
    phases=PursuitPhases(),
    commands=COMMANDS,
    counters=PursuitCounters(),
    vocabulary=Vocabulary({}),
    offers=PursuitOffers(),
    forecast=PursuitForecast(),
    builder=Builder(CourseRequest, draft),
)
