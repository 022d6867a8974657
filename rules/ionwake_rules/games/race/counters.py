"""A vehicle's SDP and armour, the rivals' successes, and Luck."""

from collections.abc import Iterator

from msgspec.structs import replace

from ionwake_events.basics import Counter
from ionwake_events.play_events import CounterChanged, DamageOwed, DamageRolled, Outcome
from ionwake_events.sheets import Condition, Vehicle
from ionwake_events.table_events import EncounterStarted
from ionwake_projections.games.race.journal import FINAL_LOSS
from ionwake_projections.state.model import Encounter, Game, Side
from ionwake_rules.cards.causes import Cause
from ionwake_rules.checks.dice import Faces, plain_faces
from ionwake_rules.games.interface import Correctable, CounterRules
from ionwake_rules.refusal import illegal
from ionwake_rules.transaction import Transaction


class RaceCounters(CounterRules):
    outcome_fields = ("sdp_lost", "sp_lost", "place")

    def scorer(self, encounter: Encounter, cause: Cause) -> str:
        return cause.picks.by if cause.picks.by in encounter.opponents else cause.side

    def hit(self, tx: Transaction, side: Side, hits: int, source: str, dice: int | None) -> None:
        for _ in range(hits):
            tx.emit(DamageOwed(source, dice, side.id))

    def carried(self, opening: EncounterStarted, condition: Condition) -> dict[Counter, int]:
        new = opening.counters
        return {"sdp": max(1, new["sdp"] - condition.sdp_lost), "sp": max(0, new["sp"] - condition.sp_lost)}

    def condition_after(self, ended: Encounter, side: Side, outcome: Outcome, before: Condition) -> Condition:
        vehicle, left = side.craft, side.counters
        assert isinstance(vehicle, Vehicle)
        sdp_lost, sp_lost = max(0, vehicle.sdp - left["sdp"]), max(0, vehicle.sp - left["sp"])
        return Condition(sdp=vehicle.sdp, sdp_lost=sdp_lost, sp=vehicle.sp, sp_lost=sp_lost)

    def roll_damage(self, tx: Transaction, side: Side, typed: Faces | None) -> None:
        dice = tx.ruleset.damage
        if dice is None or tx.encounter.phase_of(side) != "damage":
            raise illegal("There is no damage to roll.")
        owed = side.damage_owed[0]
        faces = plain_faces(owed.dice or dice.count, dice.sides, typed, tx.roll_die)
        sdp, armour, source = side.counters["sdp"], side.counters["sp"], owed.source
        through = max(0, sum(faces) - armour)
        tx.emit(DamageRolled(faces, typed is not None, sum(faces), armour, through, side.id))
        if through:
            tx.emit(CounterChanged(side.id, "sdp", -through, max(0, sdp - through), source))
        if through and armour:
            tx.emit(CounterChanged(side.id, "sp", -1, armour - 1, source))
        tx.rules.phases.settle(tx)

    def correctable(self, game: Game, encounter: Encounter) -> Iterator[Correctable]:
        for side in encounter.sides.values():
            assert isinstance(side.craft, Vehicle)
            yield Correctable(side.id, "successes", side.counters["successes"])
            yield Correctable(side.id, "sdp", side.counters["sdp"], side.craft.sdp)
            yield Correctable(side.id, "sp", side.counters["sp"])
        for rival in encounter.opponents.values():
            yield Correctable(rival.id, "successes", rival.successes)
        for character in map(game.characters.__getitem__, encounter.crew):
            yield Correctable(character.id, "luck", character.luck, character.max_luck)

    def edited_outcome(self, tx: Transaction, side: Side, old: Outcome, new: Outcome) -> Outcome:
        return replace(
            new,
            sdp_lost=old.sdp_lost + take_loss(tx, side.id, "sdp", new.sdp_lost - old.sdp_lost),
            sp_lost=old.sp_lost + take_loss(tx, side.id, "sp", new.sp_lost - old.sp_lost),
        )


def take_loss(tx: Transaction, side: str, counter: Counter, amount: int, least: int = 0) -> int:
    """Takes a final loss, or gives a negative one back, and says how much really went."""
    had = tx.encounter.sides[side].counters[counter]
    left = max(min(least, had), had - amount)
    if left != had:
        tx.emit(CounterChanged(side, counter, left - had, left, FINAL_LOSS))
    return had - left
