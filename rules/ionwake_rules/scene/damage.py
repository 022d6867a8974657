"""The damage that a craft carries from one scene to the next."""

from msgspec.structs import replace

from ionwake_events.basics import OutcomeRow, System
from ionwake_events.cards import Card
from ionwake_events.effects import Grant, Match
from ionwake_events.play_events import ConditionChanged, CrewFinish, DieRolled, EncounterEnded, Outcome
from ionwake_events.sheets import Condition, Ship
from ionwake_events.table_events import EncounterStarted
from ionwake_projections.state.evolve import is_damaged
from ionwake_projections.state.model import Encounter, Game, Party, Side
from ionwake_projections.state.setups import crafts_of
from ionwake_projections.state.story import ending_for, row_told
from ionwake_projections.wording.words import isolated, plain
from ionwake_rules.games import rules_of
from ionwake_rules.scene import series
from ionwake_rules.starfinder import SYSTEMS
from ionwake_rules.transaction import Transaction

WRECKED_PENALTY = -2
_LOSSES = {"hull_points_lost": "hull_points", "sdp_lost": "sdp", "sp_lost": "sp"}


def with_carried_damage(game: Game, opening: EncounterStarted) -> EncounterStarted:
    craft = next(iter(crafts_of(opening.setup)), None)
    condition = game.conditions.get(craft.name) if craft else None
    if condition is None or not opening.setup.carry:
        return opening
    wrecks = [_wreck_card(opening, system) for system in condition.wrecked if isinstance(craft, Ship)]
    counters = opening.counters | rules_of(opening.kind).counters.carried(opening, condition)
    own = (card for card in opening.cards if all((card.kind, card.id) != (w.kind, w.id) for w in wrecks))
    return replace(opening, counters=counters, cards=(*own, *wrecks))


def _wreck_card(opening: EncounterStarted, system: System) -> Card:
    penalty = Grant(on=Match(roles=(SYSTEMS[system].role,)), bonus=WRECKED_PENALTY)
    name = f"Wrecked {plain(system)}"
    return Card(id=f"wrecked_{system}", name=name, game=opening.kind, kind="effect", effects=(penalty,))


def share_lost(whole: int, ship: Ship, condition: Condition) -> int:
    """As much of `whole` as the ship has lost of its Hull Points, rounded down."""
    return whole * min(condition.hull_points_lost, ship.hull_points) // (ship.hull_points or 1)


def ship_condition(ship: Ship, before: Condition, lost: int, wrecked: tuple[System, ...]) -> Condition:
    """A scene that leaves out the ship's Hull Points neither adds to their loss nor mends it."""
    most = ship.hull_points or before.hull_points
    return Condition(
        hull_points=most,
        hull_points_lost=min(most, before.hull_points_lost + (lost if ship.hull_points else 0)),
        wrecked=tuple(dict.fromkeys((*before.wrecked, *wrecked))),
    )


def wreck_systems(tx: Transaction, count: int, side: Side | None = None) -> tuple[System, ...]:
    systems, whose = (
        list(SYSTEMS),
        f" on {isolated(side.craft.name)}" if side and tx.encounter.has_crews else "",
    )
    wrecked: list[System] = []
    for _ in range(count):
        face = tx.roll_die(100)
        first = next(index for index, system in enumerate(SYSTEMS.values()) if face <= system.highest_face)
        wrecked.append(next(system for system in systems[first:] + systems[:first] if system not in wrecked))
        tx.emit(DieRolled(f"Wrecked system{whose}", 100, face, f"which wrecks the {plain(wrecked[-1])}"))
    return tuple(wrecked)


def end_scene(
    tx: Transaction,
    outcome: Outcome,
    row: OutcomeRow,
    early: bool,
    by: str | None,
    crews: dict[str, CrewFinish] | None = None,
) -> None:
    """With the XP of the GM's ending, if it names any. Each craft keeps what the scene did to it."""
    ending = ending_for(tx.encounter.start.setup.story, row_told(row, outcome.result), by)
    if ending and ending.xp is not None:
        outcome = replace(outcome, xp=ending.xp)
    tx.emit(EncounterEnded(outcome, early, row, by, crews or {}))
    for side in tx.encounter.sides:
        _keep(tx, side, condition_left(tx.encounter, side))
    series.score(tx)


def condition_left(ended: Encounter, side_id: str) -> Condition:
    side = ended.sides[side_id]
    outcome, before = (
        ended.outcome_of(side),
        side.condition_before if ended.start.setup.carry else Condition(),
    )
    assert outcome is not None
    return rules_of(ended.kind).counters.condition_after(ended, side, outcome, before)


def follow_edit(tx: Transaction, side: str, old: Condition) -> None:
    """`old` is what the outcome left before its edit. Only the difference counts, so repairs stand."""
    new, now = condition_left(tx.encounter, side), _condition_now(tx, side)
    losses = {
        lost: max(0, min(getattr(new, most), getattr(now, lost) + getattr(new, lost) - getattr(old, lost)))
        for lost, most in _LOSSES.items()
    }
    wrecked = tuple(system for system in new.wrecked if system in now.wrecked or system not in old.wrecked)
    _keep(tx, side, replace(new, wrecked=wrecked, **losses))


def _condition_now(tx: Transaction, side: str) -> Condition:
    return tx.game.conditions.get(tx.encounter.sides[side].craft.name, Condition())


def _keep(tx: Transaction, side: str, condition: Condition) -> None:
    craft, kept = tx.encounter.sides[side].craft, condition if is_damaged(condition) else Condition()
    if not isinstance(craft, Party) and kept != _condition_now(tx, side):
        tx.emit(ConditionChanged(craft.name, condition))
