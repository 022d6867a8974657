"""The starship chase."""

from ionwake_rules.cards.vocabulary import COMMON_STATUS_FIELDS, ROLLED_BY_CREW, Vocabulary
from ionwake_rules.games.chase.forecast import ChaseForecast
from ionwake_rules.games.chase.setup import ChaseSetup
from ionwake_rules.games.chase.ship import ChaseCounters, ChasePhases
from ionwake_rules.games.interface import GameRules
from ionwake_rules.games.track import offers
from ionwake_rules.games.track.commands import track_commands
from ionwake_rules.offers.card_offers import CardOffers

_PHASES = ChasePhases()
_CHECKED = (*ROLLED_BY_CREW, "dice")

CHASE = GameRules(
    setup=ChaseSetup(_PHASES),
    phases=_PHASES,
    commands=track_commands(_PHASES),
    counters=ChaseCounters(),
    vocabulary=Vocabulary(
        {"obstacle": _CHECKED, "action": _CHECKED, "effect": ("effects",)},
        status_fields=(*COMMON_STATUS_FIELDS, "dice"),
        percent_hits=True,
    ),
    offers=CardOffers(offers),
    forecast=ChaseForecast(_PHASES),
)
