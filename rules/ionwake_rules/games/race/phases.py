"""What a race adds to a track's round: the rivals' turn, and a place at the end."""

from ionwake_events.cards import Card
from ionwake_events.checks import Declaration, Part
from ionwake_events.play_events import Noted, Outcome
from ionwake_events.sheets import Vehicle
from ionwake_projections.games.race.places import last_place, place_of
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game, Side
from ionwake_projections.wording.words import isolated
from ionwake_rules.cards.traits import is_scoring
from ionwake_rules.checks.legality import Attempt, banned
from ionwake_rules.games.race.counters import take_loss
from ionwake_rules.games.ruleset import Row
from ionwake_rules.games.track.course import rounds_of
from ionwake_rules.games.track.phases import TrackPhases
from ionwake_rules.lookups import card_of, encounter_of, require_phase
from ionwake_rules.refusal import illegal, invalid
from ionwake_rules.transaction import Transaction


class RacePhases(TrackPhases):
    def is_wrecked(self, encounter: Encounter, side: Side) -> bool:
        return side.counters["sdp"] == 0

    def take_losses(self, tx: Transaction, side: Side, row: Row) -> Outcome:
        assert isinstance(side.craft, Vehicle)
        encounter, place = tx.encounter, None
        if encounter.opponents:
            last = last_place(encounter)
            place = (
                last if self.is_wrecked(encounter, side) else place_of(encounter, side.counters["successes"])
            )
        survives = int(row.result == "success")
        sdp_lost = take_loss(tx, side.id, "sdp", side.craft.sdp * row.percent // 100, least=survives)
        sp_lost = take_loss(tx, side.id, "sp", side.craft.sp * row.percent // 100)
        return Outcome(row.result, sdp_lost=sdp_lost, sp_lost=sp_lost, place=place)

    def rivals_waiting(self, encounter: Encounter) -> list[str]:
        fresh = (rival for rival in encounter.opponents if not facts.has_acted(encounter, rival))
        return [rival for rival in fresh if _open_to(encounter, rival)]

    def attempt_of(self, game: Game, declared: Declaration) -> Attempt:
        encounter = encounter_of(game)
        if declared.by in encounter.opponents:
            return _rival_attempt(encounter, declared)
        return super().attempt_of(game, declared)

    def opponent_declaration(self, encounter: Encounter, opponent: str, /) -> Declaration:
        """A rival drives, but one a round that is behind the crew harasses it instead."""
        rival, allowed = encounter.opponents[opponent], _open_to(encounter, opponent)
        harassed = any(
            check.kind == "rival" and not is_scoring(encounter.deck["rival"][check.card])
            for check in encounter.round.checks
        )
        behind = rival.successes + 1 < encounter.side_of(opponent).counters["successes"]
        harass = behind and not harassed and encounter.round.number < rounds_of(encounter)
        card = next((card for card in allowed if is_scoring(card) != harass), allowed[0])
        return Declaration(opponent, card.id)

    def end_round(self, tx: Transaction) -> None:
        for rival in tx.encounter.opponents.values():
            if not facts.has_acted(tx.encounter, rival.id):
                tx.emit(Noted(isolated(rival.name), "every move is barred, so it loses its turn."))
        super().end_round(tx)


def _rival_attempt(encounter: Encounter, declared: Declaration) -> Attempt:
    rival = encounter.opponents[declared.by]
    extras = (declared.skill, declared.luck, declared.target, declared.ally, declared.boost)
    if declared.action is None or any(extras):
        raise invalid("A rival declares an action, with no skill, Luck or target.")
    card = card_of(encounter.cards("rival"), declared.action, "rival's action")
    require_phase(encounter, "rivals")
    if facts.has_acted(encounter, rival.id):
        raise illegal(f"{rival.name} has had its turn this round.")
    if reason := banned(encounter, card, rival.id):
        raise illegal(reason)
    return Attempt(
        declared, card, (Part("Base", rival.bonus),), encounter.side_of(rival.id).id, opposing=True
    )


def _open_to(encounter: Encounter, rival: str) -> list[Card]:
    return [card for card in encounter.deck["rival"].values() if not banned(encounter, card, rival)]
