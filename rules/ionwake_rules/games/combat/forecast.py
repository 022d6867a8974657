"""A combat's odds, by the tier of its strongest enemy."""

from msgspec.structs import replace

from ionwake_events.setups import StartCombat
from ionwake_events.sheets import Enemy
from ionwake_projections.state.model import Game
from ionwake_rules.games.combat.policy import CombatPolicy
from ionwake_rules.games.interface import ForecastRules
from ionwake_rules.odds.forecast import REACH, Axis, Policy
from ionwake_rules.starfinder import average_dc


class CombatForecast(ForecastRules[StartCombat]):
    def axis(self, setup: StartCombat) -> Axis:
        tier = _highest_tier(setup)
        return Axis("Enemy tier", tier, range(max(1, tier - REACH), min(30, tier + REACH) + 1))

    def at_level(self, setup: StartCombat, level: int) -> StartCombat:
        """The other enemies move with the strongest."""
        steps = level - _highest_tier(setup)
        return replace(setup, enemies=tuple(_shifted(enemy, steps) for enemy in setup.enemies))

    def policy(self, game: Game, draws: bool) -> Policy:
        return CombatPolicy()


def _highest_tier(setup: StartCombat) -> int:
    return max(1, *(int(enemy.tier) for enemy in setup.enemies))


def _shifted(enemy: Enemy, steps: int) -> Enemy:
    """Numbers that the GM set herself move as far as the tier's own would."""
    moved = replace(enemy, tier=max(1, max(1, enemy.tier) + steps))
    by = average_dc(moved.tier) - average_dc(enemy.tier)
    return replace(
        moved, skill=None if enemy.skill is None else enemy.skill + by, dc=enemy.dc and max(1, enemy.dc + by)
    )
