"""Starfinder's formulas for DCs, party level, difficulty and XP, and a ship's systems."""

from collections.abc import Sequence
from math import floor
from typing import NamedTuple

from ionwake_events.basics import System
from ionwake_events.play_events import Opponent
from ionwake_events.sheets import Enemy, Ship
from ionwake_events.table_events import Difficulty

DIFFICULTIES = ("easy", "average", "challenging", "hard", "epic")


class ShipSystem(NamedTuple):
    highest_face: int
    """Of the d100 that picks a system to wreck."""
    role: str
    """The one whose checks suffer while it stays wrecked."""


SYSTEMS: dict[System, ShipSystem] = {
    "life_support": ShipSystem(10, "captain"),
    "sensors": ShipSystem(30, "science_officer"),
    "weapons_array": ShipSystem(60, "gunner"),
    "engines": ShipSystem(80, "pilot"),
    "power_core": ShipSystem(100, "engineer"),
}


def effective(tier: float | None) -> float:
    return max(1, tier or 0)


def average_dc(level: float | None) -> int:
    return 10 + floor(1.5 * effective(level))


def ship_dc(ship: Ship) -> int:
    return ship.dc or average_dc(ship.tier)


def as_opponent(enemy: Enemy) -> Opponent:
    return Opponent(
        id=enemy.id,
        name=enemy.name,
        bonus=4 + floor(1.5 * effective(enemy.tier)) if enemy.skill is None else enemy.skill,
        tier=enemy.tier,
        dc=enemy.dc or average_dc(enemy.tier),
        max_hp=enemy.hp,
        hp=enemy.hp,
        threshold=enemy.threshold,
        look=enemy.look,
        picture=enemy.picture,
    )


def xp_for(cr: int) -> int:
    """CR 0 stands for 1/2, and anything lower for 1/3."""
    if cr < 1:
        return 200 if cr == 0 else 135
    doublings, even = divmod(cr - 1, 2)
    return (600 if even else 400) << doublings


def mean_level(levels: Sequence[int]) -> int:
    # round() would send 2.5 down to the even 2.
    return floor(sum(levels) / len(levels) + 0.5) if levels else 1


def party_level(levels: Sequence[int]) -> int:
    if not levels:
        return 1
    return mean_level(levels) - (len(levels) < 4) + (len(levels) >= 6)


def suggested_cr(levels: Sequence[int]) -> int:
    return min(20, max(1, party_level(levels)))


def upgrade_slots(tier: float | None) -> int:
    return int(effective(tier) // 3)


def combined_tier(tiers: Sequence[float]) -> float:
    highest, *others = sorted(map(effective, tiers), reverse=True)
    if len(others) in (1, 2) and min(others) == highest:
        return highest + len(tiers)
    close = sum(highest - other <= 2 for other in others)
    return highest + (close or sum(others) >= highest)


def difficulty_of(enemy_tiers: Sequence[float], ship_tier: float | None, levels: Sequence[int]) -> Difficulty:
    tier = combined_tier(enemy_tiers)
    step = 3 + min(1, max(-3, floor(tier - effective(ship_tier))))
    return Difficulty(tier, DIFFICULTIES[step], xp_for(party_level(levels) - 1 + step))
