"""Narrative starship combat."""

from ionwake_rules.cards.vocabulary import COMMON_STATUS_FIELDS, ROLLED, ROLLED_BY_CREW, Vocabulary
from ionwake_rules.games.combat import offers, phases
from ionwake_rules.games.combat.commands import COMMANDS
from ionwake_rules.games.combat.counters import CombatCounters
from ionwake_rules.games.combat.forecast import CombatForecast
from ionwake_rules.games.combat.setup import CombatSetup
from ionwake_rules.games.interface import GameRules
from ionwake_rules.offers.card_offers import CardOffers

COMBAT = GameRules(
    setup=CombatSetup(),
    phases=phases,
    commands=COMMANDS,
    counters=CombatCounters(),
    vocabulary=Vocabulary(
        {
            "action": (*ROLLED_BY_CREW, "dice", "target", "ally", "boost", "any_round", "resolve"),
            "tactic": (*ROLLED, "dice", "twice", "attack"),
            "upgrade": (*ROLLED, "dice", "roles", "ally", "use", "tier_bonus"),
            "effect": ("effects",),
        },
        status_fields=(
            *COMMON_STATUS_FIELDS,
            *("dice", "rounds_die", "miss_chance", "reroll_hit", "extra_hit", "extra_hits"),
            *("threshold", "action", "must", "stance", "trial"),
        ),
        ship_hp=True,
    ),
    offers=CardOffers(offers),
    forecast=CombatForecast(),
)
