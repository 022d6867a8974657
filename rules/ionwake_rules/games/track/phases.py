"""A track's round: an obstacle, an action, and then whatever the game adds."""

from abc import ABC, abstractmethod

from msgspec.structs import replace

from ionwake_events.basics import VEHICLE, CrewPhase, Phase, Result
from ionwake_events.cards import Card
from ionwake_events.checks import Declaration
from ionwake_events.play_events import (
    CrewFinish,
    CrewPhaseChanged,
    ObstaclePresented,
    Outcome,
    Passed,
    PhaseChanged,
    RoundStarted,
)
from ionwake_projections.games.track.places import places
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game, Side
from ionwake_rules.cards import statuses, tracks
from ionwake_rules.cards.causes import Cause
from ionwake_rules.cards.effects import apply_effects
from ionwake_rules.checks.legality import Attempt, can_attempt, crew_attempt
from ionwake_rules.games.ruleset import Row
from ionwake_rules.games.track.course import obstacles_seen, rounds_of
from ionwake_rules.games.track.crews import move_crew
from ionwake_rules.games.track.outcome import costs_of, finish_rank, verdict_of
from ionwake_rules.lookups import card_of, character_of, encounter_of, require_aboard, require_phase
from ionwake_rules.refusal import illegal
from ionwake_rules.scene.damage import end_scene
from ionwake_rules.transaction import Transaction

_NEXT: dict[Phase, Phase] = {"obstacle": "action", "action": "rivals", "rivals": "rivals"}


class TrackPhases(ABC):
    shares_declaration = True
    opponents_declare = True

    @abstractmethod
    def is_wrecked(self, encounter: Encounter, side: Side) -> bool: ...

    @abstractmethod
    def take_losses(self, tx: Transaction, side: Side, row: Row) -> Outcome: ...

    def rivals_waiting(self, encounter: Encounter) -> list[str]:
        return []

    def places(self, encounter: Encounter) -> dict[str, int]:
        return places(encounter)

    def attempt_of(self, game: Game, declared: Declaration) -> Attempt:
        encounter = encounter_of(game)
        side = encounter.side_of(declared.by)
        if encounter.has_crews:
            require_aboard(encounter, character_of(game, declared.by))
        if declared.action is not None:
            card = card_of(encounter.cards("action"), declared.action, "action")
            require_phase(encounter, "action", side=side)
        elif encounter.phase_of(side) == "action":
            raise illegal("There is no obstacle to attempt now. Name an action.")
        else:
            require_phase(encounter, "obstacle", side=side)
            card = facts.declared_card(encounter, declared)
        return crew_attempt(game, card, declared)

    def action_barred(self, game: Game, member: str, card: Card, has_acted: bool) -> str | None:
        if has_acted:
            return f"{game.name_of(member)} attempted the obstacle this round."
        encounter = encounter_of(game)
        if last_action(encounter, encounter.side_of(member)) == card.id:
            return f"{card.name} was tried last round, and no action can be used twice in a row."
        return None

    def opponents_to_roll(self, encounter: Encounter) -> list[str]:
        return self.rivals_waiting(encounter) if encounter.phase == "rivals" else []

    def opponent_declaration(self, encounter: Encounter, opponent: str, /) -> Declaration:
        return Declaration(opponent)

    def present_obstacle(self, tx: Transaction, obstacle: str | None, hard: bool) -> None:
        if obstacle:
            card_of(tx.encounter.cards("obstacle"), obstacle, "obstacle")
        require_phase(tx.encounter, "roles")
        crews = tx.encounter.sides.values()
        if is_deserted(tx.encounter):
            raise illegal("No crew has anyone aboard yet.")
        tx.emit(ObstaclePresented(obstacle, hard))
        if tx.encounter.has_crews:
            first: CrewPhase = "obstacle" if obstacle else "action"
            tx.emit(PhaseChanged("crews"))
            self._advance_crews(tx, {side.id: first for side in crews if side.members})
        else:
            self._advance(tx, "obstacle" if obstacle else "action")

    def draw_obstacle(self, tx: Transaction, hard: bool) -> None:
        """Draws from those that the most crews can attempt, and repeats none while others are left."""
        encounter = tx.encounter
        require_phase(encounter, "roles")
        able = {card.id: len(able_crews(tx.game, card)) for card in encounter.deck["obstacle"].values()}
        if not any(able.values()):
            raise illegal("Nobody can attempt any obstacle. Give the crew roles first.")
        most, seen = max(able.values()), obstacles_seen(encounter)
        possible = [card for card, crews in able.items() if crews == most]
        pool = [card for card in possible if card not in seen] or possible
        self.present_obstacle(tx, pool[tx.roll_die(len(pool)) - 1], hard)

    def after_improvising(self, tx: Transaction, card: Card, hard: bool) -> None:
        if card.kind == "obstacle":
            self.present_obstacle(tx, card.id, hard)

    def pass_turn(self, tx: Transaction, side: Side) -> None:
        encounter = tx.encounter
        require_phase(encounter, "obstacle", "action", side=side)
        at_obstacle = encounter.phase_of(side) == "obstacle"
        tx.emit(Passed("obstacle" if at_obstacle else "action", side.id))
        if at_obstacle:
            fail_obstacle(tx, side.id, facts.declared_card(encounter, Declaration(side.id)))
        self._after_turn(tx, side.id)

    def after_check(self, tx: Transaction) -> None:
        check = tx.encounter.last_check
        self._after_turn(tx, check.crew if check else None)

    def _after_turn(self, tx: Transaction, crew: str | None) -> None:
        encounter = tx.encounter
        if not encounter.has_crews:
            self._advance(tx, _NEXT[encounter.phase])
        elif crew:
            self._advance_crews(tx, {crew: "action" if encounter.sides[crew].phase == "obstacle" else "done"})
        else:
            self.settle(tx)

    def settle(self, tx: Transaction) -> None:
        if tx.encounter.has_crews:
            self._advance_crews(tx, {})
        else:
            self._advance(tx, tx.encounter.interrupted or tx.encounter.phase)

    def _advance_crews(self, tx: Transaction, moves: dict[str, CrewPhase]) -> None:
        """A hit in another phase, such as from a rival, brings back `crews` until its damage is rolled."""
        for side in tx.encounter.sides.values():
            move_crew(tx, side.id, moves.get(side.id), self.is_wrecked(tx.encounter, side))
        encounter = tx.encounter
        if all(side.phase in ("done", "out") for side in encounter.sides.values()):
            following: Phase = "rivals" if encounter.phase == "crews" else encounter.phase
            self._advance(tx, encounter.interrupted or following)
        elif encounter.phase != "crews":
            tx.emit(PhaseChanged("crews", then=encounter.phase))

    def _advance(self, tx: Transaction, phase: Phase) -> None:
        """Goes on to `phase`, unless the scene is over or damage must be rolled first."""
        encounter, sides = tx.encounter, tx.encounter.sides.values()
        left = [side for side in sides if not self.is_wrecked(encounter, side)]
        if len(left) < len(sides) and not any(side.members for side in left):
            self.finish(tx, None)
        elif any(side.damage_owed for side in sides):
            tx.emit(PhaseChanged("damage", then=phase))
        elif phase != "rivals" or self.rivals_waiting(encounter):
            if phase != encounter.phase:
                tx.emit(PhaseChanged(phase))
        else:
            self.end_round(tx)

    def end_round(self, tx: Transaction) -> None:
        # The game's own ending goes before a clock's, but not before one that the round's play brought.
        waiting = tracks.waiting_ending(tx) if tx.encounter.has_crews else None
        tracks.end_of_round(tx)
        encounter = tx.encounter
        if encounter.round.number >= rounds_of(encounter):
            self.finish(tx, *(waiting or (None, None)))
        elif not tracks.conclude(tx, round_ends=True):
            statuses.end(tx, statuses.expiring(encounter))
            tx.emit(RoundStarted(encounter.round.number + 1))

    def finish(self, tx: Transaction, ruled: Result | None, by: str | None = None) -> None:
        side = tx.encounter.first_side
        if tx.encounter.opponents and self.is_wrecked(tx.encounter, side) and not side.is_out:
            tx.emit(CrewPhaseChanged(side.id, "out"))
        # Every verdict comes from the scene as it stands now, before the losses wreck anyone.
        encounter, finishes = tx.encounter, {}
        for side in encounter.sides.values():
            row, result, place = verdict_of(encounter, side, self.is_wrecked(encounter, side), ruled)
            costs = costs_of(row, result, encounter.start.setup.story, by)
            finishes[side.id] = CrewFinish(replace(self.take_losses(tx, side, costs), place=place), row.id)
        best = min(finishes.values(), key=finish_rank)
        outcome = Outcome(best.outcome.result) if encounter.has_crews else best.outcome
        early, crews = ruled is not None and by is None, finishes if encounter.has_crews else {}
        end_scene(tx, replace(outcome, xp=encounter.start.xp), best.row, early, by, crews)


def last_action(encounter: Encounter, side: Side) -> str | None:
    """The one that it tried in the round before."""
    own = (check for check in encounter.previous_checks if (check.crew or VEHICLE) == side.id)
    return next((check.card for check in own if check.kind == "action"), None)


def is_deserted(encounter: Encounter) -> bool:
    """Of several crews, none could play a round."""
    return encounter.has_crews and not any(
        side.members for side in encounter.sides.values() if not side.is_out
    )


def able_crews(game: Game, obstacle: Card) -> list[Side]:
    return [side for side in encounter_of(game).sides.values() if can_attempt(game, obstacle, side)]


def fail_obstacle(tx: Transaction, side: str, card: Card) -> None:
    apply_effects(tx, card.failure + card.effects, Cause(card, Declaration(side), side))
