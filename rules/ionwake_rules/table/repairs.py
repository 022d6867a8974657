"""Mends a craft between scenes."""

from ionwake_events.sheets import Ship, Vehicle
from ionwake_events.table_events import CraftRepaired
from ionwake_projections.state.model import Game
from ionwake_rules.commands import Repair
from ionwake_rules.refusal import invalid
from ionwake_rules.transaction import Transaction


def repair_craft(tx: Transaction, command: Repair) -> None:
    if command.craft not in _craft_names(tx.game):
        raise invalid(f"There is no ship or vehicle called “{command.craft}” at this table.")
    parts = (command.hull_points, command.systems, command.sdp, command.sp)
    whole = all(part is None for part in parts)
    if not (whole or any(parts)):
        raise invalid("Say what to repair.")
    hull_points, sdp, sp = command.hull_points or 0, command.sdp or 0, command.sp or 0
    tx.emit(CraftRepaired(command.craft, whole, hull_points, command.systems or (), sdp, sp))


def _craft_names(game: Game) -> set[str]:
    in_scene = (side.craft for side in game.encounter.sides.values()) if game.encounter else ()
    crafts = (item for item in (*game.library.values(), *in_scene) if isinstance(item, Ship | Vehicle))
    return {*game.conditions, *(craft.name for craft in crafts)}
