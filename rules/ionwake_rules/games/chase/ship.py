"""The ship in a chase: the hits that it takes, and what the ending costs it."""

from collections.abc import Iterator

from ionwake_events.basics import System
from ionwake_events.play_events import CounterChanged, DieRolled, Outcome
from ionwake_events.sheets import Ship
from ionwake_projections.state.model import Encounter, Game, Side
from ionwake_projections.wording.words import plain
from ionwake_rules.cards.causes import Cause
from ionwake_rules.games.interface import Correctable, CounterRules
from ionwake_rules.games.ruleset import Row
from ionwake_rules.games.track.phases import TrackPhases
from ionwake_rules.transaction import Transaction


class ChasePhases(TrackPhases):
    def is_wrecked(self, encounter: Encounter, side: Side) -> bool:
        return side.counters["hits"] >= encounter.start.max_hits

    def take_losses(self, tx: Transaction, side: Side, row: Row) -> Outcome:
        assert isinstance(side.craft, Ship)
        return Outcome(
            row.result,
            shield_points_lost=side.craft.shield_points * row.percent // 100,
            hull_points_lost=side.craft.hull_points * row.percent // 100,
            wrecked=_wreck_systems(tx, row.wrecked),
            xp=tx.encounter.start.xp,
        )


class ChaseCounters(CounterRules):
    outcome_fields = ("shield_points_lost", "hull_points_lost", "wrecked", "xp")

    def scorer(self, encounter: Encounter, cause: Cause) -> str:
        return cause.side

    def hit(self, tx: Transaction, side: Side, hits: int, source: str) -> None:
        total = min(tx.encounter.start.max_hits, side.counters["hits"] + hits)
        tx.emit(CounterChanged(side.id, "hits", hits, total, source))

    def correctable(self, game: Game, encounter: Encounter) -> Iterator[Correctable]:
        for side in encounter.sides.values():
            yield Correctable(side.id, "successes", side.counters["successes"])
            yield Correctable(side.id, "hits", side.counters["hits"], encounter.start.max_hits)


def _wreck_systems(tx: Transaction, count: int) -> tuple[System, ...]:
    highest_faces = tx.ruleset.systems
    systems = list(highest_faces)
    wrecked: list[System] = []
    for _ in range(count):
        face = tx.roll_die(100)
        first = next(index for index, highest in enumerate(highest_faces.values()) if face <= highest)
        wrecked.append(next(system for system in systems[first:] + systems[:first] if system not in wrecked))
        tx.emit(DieRolled("Wrecked system", 100, face, f"which wrecks the {plain(wrecked[-1])}"))
    return tuple(wrecked)
