"""The ship in a chase: the hits that it takes, and what the ending costs it."""

from collections.abc import Iterator

from ionwake_events.basics import Counter
from ionwake_events.effects import Hit
from ionwake_events.play_events import CounterChanged, Outcome
from ionwake_events.sheets import Condition, Ship
from ionwake_events.table_events import EncounterStarted
from ionwake_projections.state.model import Encounter, Game, Side
from ionwake_projections.state.setups import craft_of
from ionwake_rules.cards.causes import Cause
from ionwake_rules.cards.effects import hits_of
from ionwake_rules.games.interface import Correctable, CounterRules
from ionwake_rules.games.ruleset import Row
from ionwake_rules.games.track.phases import TrackPhases
from ionwake_rules.scene import damage
from ionwake_rules.transaction import Transaction


class ChasePhases(TrackPhases):
    def is_wrecked(self, encounter: Encounter, side: Side) -> bool:
        return side.counters["hits"] >= side.max_hits

    def take_losses(self, tx: Transaction, side: Side, row: Row) -> Outcome:
        assert isinstance(side.craft, Ship)
        return Outcome(
            row.result,
            shield_points_lost=side.craft.shield_points * row.percent // 100,
            hull_points_lost=side.craft.hull_points * row.percent // 100,
            wrecked=damage.wreck_systems(tx, row.wrecked, side),
        )


class ChaseCounters(CounterRules):
    outcome_fields = ("shield_points_lost", "hull_points_lost", "wrecked", "xp")

    def scorer(self, encounter: Encounter, cause: Cause) -> str:
        return cause.side

    def hit(self, tx: Transaction, side: Side, hits: int, source: str, dice: int | None) -> None:
        total = min(side.max_hits, side.counters["hits"] + hits)
        tx.emit(CounterChanged(side.id, "hits", hits, total, source))

    def carried(self, opening: EncounterStarted, condition: Condition) -> dict[Counter, int]:
        """An effect that begins with a share of the hits stands for the same damage, so the larger counts."""
        ship, limit = craft_of(opening.setup), opening.max_hits
        assert isinstance(ship, Ship)
        effects = (effect for card in opening.cards if card.kind == "effect" for effect in card.effects)
        to_come = sum(hits_of(hit, limit) for hit in effects if isinstance(hit, Hit) and hit.percent)
        return {"hits": max(0, min(limit - 1, damage.share_lost(limit, ship, condition)) - to_come)}

    def condition_after(self, ended: Encounter, side: Side, outcome: Outcome, before: Condition) -> Condition:
        ship = side.craft
        assert isinstance(ship, Ship)
        return damage.ship_condition(ship, before, outcome.hull_points_lost, outcome.wrecked)

    def correctable(self, game: Game, encounter: Encounter) -> Iterator[Correctable]:
        for side in encounter.sides.values():
            yield Correctable(side.id, "successes", side.counters["successes"])
            yield Correctable(side.id, "hits", side.counters["hits"], side.max_hits)
