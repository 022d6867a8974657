"""The street race: a track with rivals, damage dice and Luck."""

from ionwake_rules.cards.vocabulary import ROLLED, ROLLED_BY_CREW, Vocabulary
from ionwake_rules.games.interface import GameRules
from ionwake_rules.games.race.counters import RaceCounters
from ionwake_rules.games.race.forecast import RaceForecast
from ionwake_rules.games.race.phases import RacePhases
from ionwake_rules.games.race.setup import RaceSetup
from ionwake_rules.games.track import offers
from ionwake_rules.games.track.commands import track_commands
from ionwake_rules.offers.card_offers import CardOffers

_PHASES = RacePhases()

RACE = GameRules(
    setup=RaceSetup(_PHASES),
    phases=_PHASES,
    commands=track_commands(_PHASES),
    counters=RaceCounters(),
    vocabulary=Vocabulary(
        {
            "obstacle": ROLLED_BY_CREW,
            "action": (*ROLLED_BY_CREW, "target"),
            "rival": ROLLED,
            "effect": ("effects",),
        },
        no_sure_target="a race may have no rivals",
        crew_targets=True,
    ),
    offers=CardOffers(offers),
    forecast=RaceForecast(_PHASES),
)
