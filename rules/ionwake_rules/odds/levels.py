"""A setup started in private, at each difficulty of its chart."""

from collections import Counter
from typing import Literal, NamedTuple

from msgspec.structs import replace

from ionwake_events.setups import Setup, StartChase, StartCombat, StartRace
from ionwake_events.sheets import Enemy
from ionwake_projections.state.model import Game
from ionwake_rules.checks.legality import best_parts
from ionwake_rules.commands import TakeRole
from ionwake_rules.scene.start import start
from ionwake_rules.scene.turns import seat_holder, take_role
from ionwake_rules.starfinder import average_dc
from ionwake_rules.transaction import Roller, Transaction

REACH = 5
"""How many steps a race's or a combat's chart goes to each side."""


class Axis(NamedTuple):
    name: Literal["CR", "DV", "Enemy tier"]
    chosen: int
    levels: range


def axis_of(setup: Setup) -> Axis:
    match setup:
        case StartChase():
            return Axis("CR", setup.cr, range(1, 21))
        case StartRace():
            lowest = max(setup.dv - 2 * REACH, 2 - setup.dv % 2)
            return Axis("DV", setup.dv, range(lowest, min(99, setup.dv + 2 * REACH) + 1, 2))
        case StartCombat():
            tier = _highest_tier(setup)
            return Axis("Enemy tier", tier, range(max(1, tier - REACH), min(30, tier + REACH) + 1))


def at_level(setup: Setup, level: int) -> Setup:
    """In a combat, `level` is the strongest enemy's tier, and the others move with it."""
    match setup:
        case StartChase():
            return replace(setup, cr=level)
        case StartRace():
            return replace(setup, dv=level)
        case StartCombat():
            steps = level - _highest_tier(setup)
            return replace(setup, enemies=tuple(_shifted(enemy, steps) for enemy in setup.enemies))


def _highest_tier(setup: StartCombat) -> int:
    return max(1, *(int(enemy.tier) for enemy in setup.enemies))


def _shifted(enemy: Enemy, steps: int) -> Enemy:
    """Numbers that the GM set herself move as far as the tier's own would."""
    moved = replace(enemy, tier=max(1, max(1, enemy.tier) + steps))
    by = average_dc(moved.tier) - average_dc(enemy.tier)
    return replace(
        moved, skill=None if enemy.skill is None else enemy.skill + by, dc=enemy.dc and max(1, enemy.dc + by)
    )


def begun_at_each_level(game: Game, setup: Setup, dice: Roller) -> dict[int, Game]:
    """The scene just begun at each level, nearest first. Raises the Refusal that starting it would."""
    axis, tx = axis_of(setup), _begun(game, setup, dice)
    while not tx.encounter.outcome and (seating := _best_seat(tx)):
        take_role(tx, seating)
    seated = replace(setup, roles=tx.encounter.roles)
    return {
        level: replace(_begun(game, at_level(seated, level), dice).game, library={})
        for level in sorted(axis.levels, key=lambda level: abs(level - axis.chosen))
    }


def _begun(game: Game, setup: Setup, dice: Roller) -> Transaction:
    tx = Transaction(replace(game, encounter=None), 0, dice)
    start(tx, setup)
    return tx


def _best_seat(tx: Transaction) -> TakeRole | None:
    """Of the roles that suit someone, an empty one first, and then the one that most cards ask for."""
    encounter = tx.encounter
    demand = Counter(role for card in encounter.start.cards for role in card.roles)
    fits = {}
    for member in (member for member in encounter.crew if member not in encounter.roles):
        numbers = {
            role.id: sum(part.amount for part in best_parts(encounter, tx.game.characters[member], role))
            for role in tx.rules.roles
            if not seat_holder(encounter, role, member)
        }
        for role, number in numbers.items():
            suits, empty = number >= max(numbers.values()) - 3, role not in encounter.roles.values()
            fits[TakeRole(member, role)] = (suits, empty, demand[role], number)
    return max(fits, key=fits.__getitem__, default=None)
