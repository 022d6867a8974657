"""The ships' hit points, the successes banked against each enemy, and Resolve."""

from collections.abc import Iterator

from ionwake_events.basics import Counter
from ionwake_events.play_events import CounterChanged, OpponentLeft, Outcome
from ionwake_events.sheets import Condition, Ship
from ionwake_events.table_events import EncounterStarted
from ionwake_projections.state.model import Encounter, Game, Side
from ionwake_projections.state.setups import craft_of
from ionwake_projections.state.story import ending_for
from ionwake_rules.cards.causes import Cause
from ionwake_rules.cards.effects import ship_hp
from ionwake_rules.games.combat.enemies import require_room
from ionwake_rules.games.interface import Correctable, CounterRules
from ionwake_rules.scene import damage
from ionwake_rules.transaction import Transaction


class CombatCounters(CounterRules):
    outcome_fields = ("xp",)

    def scorer(self, encounter: Encounter, cause: Cause) -> str | None:
        return cause.picks.target

    def hit(self, tx: Transaction, side: Side, hits: int, source: str, dice: int | None) -> None:
        tx.emit(CounterChanged(side.id, "hp", -hits, max(0, side.counters["hp"] - hits), source))

    def carried(self, opening: EncounterStarted, condition: Condition) -> dict[Counter, int]:
        ship = craft_of(opening.setup)
        assert isinstance(ship, Ship)
        return {"hp": max(1, ship.hp - damage.share_lost(ship.hp, ship, condition))}

    def condition_after(self, ended: Encounter, side: Side, outcome: Outcome, before: Condition) -> Condition:
        """An ending that names its own share of the hull puts it in the outcome, in place of the hits'."""
        ship, start = side.craft, ended.start
        assert isinstance(ship, Ship)
        ending = ended.row and ending_for(start.setup.story, ended.row, ended.ended_by)
        if ending and ending.percent is not None:
            lost = outcome.hull_points_lost
        else:
            lost = ship.hull_points * max(0, start.counters["hp"] - side.counters["hp"]) // ship.hp
        return damage.ship_condition(ship, before, lost, outcome.wrecked)

    def correctable(self, game: Game, encounter: Encounter) -> Iterator[Correctable]:
        for side in encounter.sides.values():
            yield Correctable(side.id, "hp", *ship_hp(side))
        for enemy in encounter.opponents.values():
            yield Correctable(enemy.id, "successes", enemy.successes)
            yield Correctable(enemy.id, "hp", enemy.hp)
            yield Correctable(enemy.id, "threshold", enemy.threshold, least=1)
        for character in map(game.characters.__getitem__, encounter.crew):
            yield Correctable(character.id, "resolve", character.resolve, character.max_resolve)

    def after_correcting(self, tx: Transaction, owner: str, counter: Counter) -> None:
        """An enemy is in the fight as long as it has hit points."""
        enemy = tx.encounter.opponents.get(owner)
        if enemy and counter == "hp" and (enemy.standing == "in") != (enemy.hp > 0):
            if enemy.hp:
                require_room(tx.encounter)
            tx.emit(OpponentLeft(enemy.id, "in" if enemy.hp else "out"))
