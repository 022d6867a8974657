"""Enemies that join or leave a combat."""

from ionwake_events.play_events import Opponent, OpponentArrived, OpponentLeft
from ionwake_events.setups import MAX_ENEMIES
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter
from ionwake_rules.commands import AddEnemy, RemoveEnemy
from ionwake_rules.games.combat import phases
from ionwake_rules.refusal import Refusal, illegal, invalid
from ionwake_rules.scene.start import check_free_id
from ionwake_rules.starfinder import as_opponent
from ionwake_rules.transaction import Transaction

MAX_OPPONENTS_EVER = 3 * MAX_ENEMIES


def enemy_of(encounter: Encounter, enemy_id: str) -> Opponent:
    if enemy_id not in encounter.opponents:
        raise invalid(f"There is no enemy “{enemy_id}” in this scene.")
    enemy = encounter.opponents[enemy_id]
    if enemy.standing != "in":
        raise illegal(f"{enemy.name} is no longer in the fight.")
    return enemy


def add_enemy(tx: Transaction, command: AddEnemy) -> None:
    encounter = tx.encounter
    check_free_id(command.enemy.id, {*tx.game.characters, *encounter.opponents, *encounter.tracks})
    if len(encounter.opponents) >= MAX_OPPONENTS_EVER:
        raise Refusal("limit", f"One combat sees {MAX_OPPONENTS_EVER} enemies at most, the fallen included.")
    require_room(encounter)
    tx.emit(OpponentArrived(as_opponent(command.enemy)))


def require_room(encounter: Encounter) -> None:
    if len(facts.still_in(encounter)) >= MAX_ENEMIES:
        raise illegal(f"There are already {MAX_ENEMIES} enemies in the fight.")


def remove_enemy(tx: Transaction, command: RemoveEnemy) -> None:
    encounter = tx.encounter
    tx.emit(OpponentLeft(enemy_of(encounter, command.enemy).id, command.status))
    phases.settle(tx)
