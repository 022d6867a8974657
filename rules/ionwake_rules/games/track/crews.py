"""Several crews' own phases. Each moves on by itself, and none depends on how far another has come."""

from ionwake_events.basics import CrewPhase
from ionwake_events.effects import Hit
from ionwake_events.play_events import CrewPhaseChanged, StrikeLanded
from ionwake_rules.cards.effects import hit_craft
from ionwake_rules.transaction import Transaction


def move_crew(tx: Transaction, crew: str, wanted: CrewPhase | None, wrecked: bool) -> None:
    """On to `wanted`, or with none to where it was going, unless it is out or has damage to roll first."""
    side = tx.encounter.sides[crew]
    # Only the GM's correction brings a wreck back, and it then waits for the next round.
    phase: CrewPhase = (
        "out" if wrecked else "done" if side.is_out else wanted or side.interrupted or side.phase
    )
    if phase == "done" and not side.damage_owed and (strike := tx.encounter.round.strikes.get(crew)):
        tx.emit(StrikeLanded(crew))
        hit_craft(tx, crew, Hit(), strike.source)
    owes = not wrecked and tx.encounter.sides[crew].damage_owed
    change = CrewPhaseChanged(crew, "damage", then=phase) if owes else CrewPhaseChanged(crew, phase)
    if (change.phase, change.then) != (side.phase, side.interrupted):
        tx.emit(change)
