"""How a chase or a race ends: the outcome table, and what it costs."""

from ionwake_events.basics import VEHICLE, Counter, Result, System
from ionwake_events.play_events import CounterChanged, DieRolled, EncounterEnded, Outcome
from ionwake_events.setups import StartCombat
from ionwake_events.sheets import Ship, Vehicle
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter
from ionwake_projections.wording.words import plain
from ionwake_rules.games.ruleset import Row, Ruleset
from ionwake_rules.transaction import Transaction


def rounds_of(encounter: Encounter) -> int:
    setup = encounter.start.setup
    return 0 if isinstance(setup, StartCombat) else setup.rounds


def is_wrecked(encounter: Encounter) -> bool:
    if encounter.kind == "race":
        return encounter.counters["sdp"] == 0
    return encounter.counters["hits"] >= encounter.start.max_hits


def row_for(rules: Ruleset, rounds: int, successes: int, wrecked: bool) -> Row:
    rows = (row for row in rules.rows if row.result == "failure" or not wrecked)
    return next(row for row in rows if rounds - successes <= row.short)


def conclude(tx: Transaction, ruled: Result | None = None) -> None:
    """A result that the GM rules takes the mildest row with that result."""
    encounter, craft = tx.encounter, tx.encounter.craft
    if ruled:
        row = next(row for row in tx.rules.rows if row.result == ruled)
    else:
        row = row_for(tx.rules, rounds_of(encounter), encounter.counters["successes"], is_wrecked(encounter))
    outcome = _ship_losses(tx, craft, row) if isinstance(craft, Ship) else _vehicle_losses(tx, craft, row)
    tx.emit(EncounterEnded(outcome, early=ruled is not None))


def _ship_losses(tx: Transaction, ship: Ship, row: Row) -> Outcome:
    highest_faces = tx.rules.systems
    systems = list(highest_faces)
    wrecked: list[System] = []
    for _ in range(row.wrecked):
        face = tx.roll_die(100)
        first = next(index for index, highest in enumerate(highest_faces.values()) if face <= highest)
        wrecked.append(next(system for system in systems[first:] + systems[:first] if system not in wrecked))
        tx.emit(DieRolled("Wrecked system", 100, face, f"which wrecks the {plain(wrecked[-1])}"))
    return Outcome(
        row.result,
        shield_points_lost=ship.shield_points * row.percent // 100,
        hull_points_lost=ship.hull_points * row.percent // 100,
        wrecked=tuple(wrecked),
        xp=tx.encounter.start.xp,
    )


def _vehicle_losses(tx: Transaction, vehicle: Vehicle, row: Row) -> Outcome:
    encounter = tx.encounter
    place = None
    if encounter.opponents:
        last = len(encounter.opponents) + 1
        place = last if is_wrecked(encounter) else facts.place_of(encounter, encounter.counters["successes"])
    sdp_lost = lose(tx, "sdp", vehicle.sdp * row.percent // 100, least=int(row.result == "success"))
    sp_lost = lose(tx, "sp", vehicle.sp * row.percent // 100, least=0)
    return Outcome(row.result, sdp_lost=sdp_lost, sp_lost=sp_lost, place=place)


def lose(tx: Transaction, counter: Counter, amount: int, least: int) -> int:
    """Takes a final loss, or gives a negative one back, and says how much really went."""
    had = tx.encounter.counters[counter]
    left = max(min(least, had), had - amount)
    if left != had:
        tx.emit(CounterChanged(VEHICLE, counter, left - had, left, "wear and tear"))
    return had - left
