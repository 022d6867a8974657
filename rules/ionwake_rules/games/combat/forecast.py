"""A combat's odds, by the tier of its strongest enemy."""

from itertools import cycle, islice

from msgspec.structs import replace

from ionwake_events.setups import StartCombat
from ionwake_events.sheets import Enemy
from ionwake_projections.state.model import Game
from ionwake_rules.games.combat.policy import CombatPolicy
from ionwake_rules.games.combat.quick.play import QuickCombat
from ionwake_rules.games.interface import ForecastRules
from ionwake_rules.lookups import encounter_of
from ionwake_rules.odds.forecast import REACH, Aim, Axis, Policy, Shortcut
from ionwake_rules.odds.tension import FinerStep
from ionwake_rules.starfinder import average_dc

MAX_TIER = 30
MAX_EXTRA_HP = 30


class CombatForecast(ForecastRules[StartCombat]):
    every_level = range(1, MAX_TIER + 1)

    def axis(self, setup: StartCombat) -> Axis:
        tier = _highest_tier(setup)
        return Axis("Enemy tier", tier, range(max(1, tier - REACH), min(MAX_TIER, tier + REACH) + 1))

    def at_level(self, setup: StartCombat, level: int) -> StartCombat:
        """The other enemies move with the strongest."""
        steps = level - _highest_tier(setup)
        return replace(setup, enemies=tuple(_shifted(enemy, steps) for enemy in setup.enemies))

    def setting(self, setup: StartCombat) -> str:
        weakest, strongest = max(1, min(int(enemy.tier) for enemy in setup.enemies)), _highest_tier(setup)
        return f"Tier {strongest}" if weakest == strongest else f"Tier {weakest} to {strongest}"

    def finer_steps(self, setup: StartCombat) -> list[FinerStep]:
        """One more HP at a time, to each enemy in turn from the strongest, until they have about double."""
        enemies, steps = list(setup.enemies), []
        strongest_first = sorted(range(len(enemies)), key=lambda index: -enemies[index].tier)
        most = min(MAX_EXTRA_HP, max(2, sum(enemy.hp for enemy in enemies)))
        for index in islice(cycle(strongest_first), most):
            enemies[index] = replace(enemies[index], hp=min(99, enemies[index].hp + 1))
            extra = sum(new.hp - old.hp for new, old in zip(enemies, setup.enemies, strict=True))
            steps.append(FinerStep(replace(setup, enemies=tuple(enemies)), f"{extra} more HP"))
        return steps

    def policy(self, game: Game, draws: bool, aim: Aim) -> Policy:
        return CombatPolicy(encounter_of(game), aim)

    def shortcut(self, game: Game, policy: Policy) -> Shortcut:
        assert isinstance(policy, CombatPolicy)
        return QuickCombat(game, policy)


def _highest_tier(setup: StartCombat) -> int:
    return max(1, *(int(enemy.tier) for enemy in setup.enemies))


def _shifted(enemy: Enemy, steps: int) -> Enemy:
    """Numbers that the GM set herself move as far as the tier's own would."""
    tier = (
        min(MAX_TIER, max(1, enemy.tier) + steps)
        if steps > 0
        else max(min(1, enemy.tier), enemy.tier + steps)
    )
    by = average_dc(tier) - average_dc(enemy.tier)
    return replace(
        enemy,
        tier=tier,
        skill=None if enemy.skill is None else min(99, max(-99, enemy.skill + by)),
        dc=enemy.dc and min(99, max(1, enemy.dc + by)),
    )
