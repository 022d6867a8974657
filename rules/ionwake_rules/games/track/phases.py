"""A track's round: an obstacle, an action, and then whatever the game adds."""

from abc import ABC, abstractmethod

from ionwake_events.basics import Phase, Result
from ionwake_events.cards import Card
from ionwake_events.checks import Declaration
from ionwake_events.play_events import (
    ObstaclePresented,
    Outcome,
    Passed,
    PhaseChanged,
    RoundStarted,
)
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game, Side
from ionwake_rules.cards import statuses, tracks
from ionwake_rules.cards.causes import Cause
from ionwake_rules.cards.effects import apply_effects
from ionwake_rules.checks.legality import Attempt, can_attempt, crew_attempt
from ionwake_rules.games.ruleset import Row, ruleset
from ionwake_rules.games.track.course import obstacles_seen, rounds_of
from ionwake_rules.games.track.outcome import as_prepared, row_for, ruled_row
from ionwake_rules.lookups import card_of, encounter_of, require_phase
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

    def attempt_of(self, game: Game, declared: Declaration) -> Attempt:
        encounter = encounter_of(game)
        if declared.action is not None:
            card = card_of(encounter.cards("action"), declared.action, "action")
            require_phase(encounter, "action")
        elif encounter.phase == "action":
            raise illegal("There is no obstacle to attempt now. Name an action.")
        else:
            require_phase(encounter, "obstacle")
            card = facts.declared_card(encounter, declared)
        return crew_attempt(game, card, declared)

    def action_barred(self, game: Game, member: str, card: Card, has_acted: bool) -> str | None:
        if has_acted:
            return f"{game.name_of(member)} attempted the obstacle this round."
        encounter = encounter_of(game)
        users = (
            c.declaration.by for c in encounter.previous_checks if c.kind == "action" and c.card == card.id
        )
        if any(encounter.side_of(user) is encounter.side_of(member) for user in users):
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
        tx.emit(ObstaclePresented(obstacle, hard))
        self._advance(tx, "obstacle" if obstacle else "action")

    def draw_obstacle(self, tx: Transaction, hard: bool) -> None:
        """Draws from the obstacles that someone can attempt, and repeats none while others are left."""
        encounter = tx.encounter
        require_phase(encounter, "roles")
        possible = [card for card in encounter.deck["obstacle"].values() if can_attempt(tx.game, card)]
        if not possible:
            raise illegal("Nobody can attempt any obstacle. Give the crew roles first.")
        seen = obstacles_seen(encounter)
        pool = [card for card in possible if card.id not in seen] or possible
        self.present_obstacle(tx, pool[tx.roll_die(len(pool)) - 1].id, hard)

    def after_improvising(self, tx: Transaction, card: Card, hard: bool) -> None:
        if card.kind == "obstacle":
            self.present_obstacle(tx, card.id, hard)

    def pass_turn(self, tx: Transaction, side: Side) -> None:
        encounter = tx.encounter
        require_phase(encounter, "obstacle", "action")
        tx.emit(Passed(encounter.phase))
        if encounter.phase == "obstacle":
            fail_obstacle(tx, side.id, facts.declared_card(encounter, Declaration(side.id)))
        self.after_check(tx)

    def after_check(self, tx: Transaction) -> None:
        self._advance(tx, _NEXT[tx.encounter.phase])

    def settle(self, tx: Transaction) -> None:
        self._advance(tx, tx.encounter.interrupted or tx.encounter.phase)

    def _advance(self, tx: Transaction, phase: Phase) -> None:
        """Goes on to `phase`, unless the scene is over or damage must be rolled first."""
        encounter, sides = tx.encounter, tx.encounter.sides.values()
        if all(self.is_wrecked(encounter, side) for side in sides):
            self.finish(tx, None)
        elif any(side.damage_owed for side in sides):
            tx.emit(PhaseChanged("damage", then=phase))
        elif phase != "rivals" or self.rivals_waiting(encounter):
            if phase != encounter.phase:
                tx.emit(PhaseChanged(phase))
        else:
            self.end_round(tx)

    def end_round(self, tx: Transaction) -> None:
        tracks.end_of_round(tx)
        encounter = tx.encounter
        if encounter.round.number >= rounds_of(encounter):
            self.finish(tx, None)
        elif not tracks.conclude(tx):
            statuses.end(tx, statuses.expiring(encounter))
            tx.emit(RoundStarted(encounter.round.number + 1))

    def earned_row(self, encounter: Encounter, side: Side) -> Row:
        rules, wrecked = ruleset(encounter.kind), self.is_wrecked(encounter, side)
        return row_for(rules, rounds_of(encounter), side.counters["successes"], wrecked)

    def finish(self, tx: Transaction, ruled: Result | None, by: str | None = None) -> None:
        side = tx.encounter.first_side
        row = ruled_row(tx.ruleset, ruled) if ruled else self.earned_row(tx.encounter, side)
        outcome = self.take_losses(tx, side, as_prepared(row, tx.encounter.start.setup.story, by))
        end_scene(tx, outcome, row.id, early=ruled is not None and by is None, by=by)


def fail_obstacle(tx: Transaction, side: str, card: Card) -> None:
    apply_effects(tx, card.failure + card.effects, Cause(card, Declaration(side), side))
