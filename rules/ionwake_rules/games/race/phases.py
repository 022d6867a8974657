"""What a race adds to a track's round: the rivals' turn, and wear and tear at the end."""

from ionwake_events.checks import Declaration
from ionwake_events.play_events import Noted, Outcome
from ionwake_events.sheets import Vehicle
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game, Side
from ionwake_projections.wording.words import isolated
from ionwake_rules.checks.legality import Attempt
from ionwake_rules.games.race import rivals
from ionwake_rules.games.race.counters import take_loss
from ionwake_rules.games.ruleset import Row
from ionwake_rules.games.track.phases import TrackPhases
from ionwake_rules.lookups import encounter_of
from ionwake_rules.transaction import Transaction


class RacePhases(TrackPhases):
    def is_wrecked(self, encounter: Encounter, side: Side) -> bool:
        return side.counters["sdp"] == 0

    def take_losses(self, tx: Transaction, side: Side, row: Row) -> Outcome:
        assert isinstance(side.craft, Vehicle)
        survives = int(row.result == "success")
        sdp_lost = take_loss(tx, side.id, "sdp", side.craft.sdp * row.percent // 100, least=survives)
        sp_lost = take_loss(tx, side.id, "sp", side.craft.sp * row.percent // 100)
        return Outcome(row.result, sdp_lost=sdp_lost, sp_lost=sp_lost)

    def rivals_waiting(self, encounter: Encounter) -> list[str]:
        fresh = (rival for rival in encounter.opponents if not facts.has_acted(encounter, rival))
        return [rival for rival in fresh if any(rivals.open_to(encounter, rival))]

    def attempt_of(self, game: Game, declared: Declaration) -> Attempt:
        encounter = encounter_of(game)
        if declared.by in encounter.opponents:
            return rivals.rival_attempt(encounter, declared)
        return super().attempt_of(game, declared)

    def opponent_declaration(self, encounter: Encounter, opponent: str, /) -> Declaration:
        return rivals.own_choice(encounter, opponent)

    def end_round(self, tx: Transaction) -> None:
        for rival in tx.encounter.opponents.values():
            if not facts.has_acted(tx.encounter, rival.id):
                tx.emit(Noted(isolated(rival.name), "every move is barred, so it loses its turn."))
        super().end_round(tx)
