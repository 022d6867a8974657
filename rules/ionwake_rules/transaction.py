"""One command in the making: its events so far, and the game that they give."""

from collections.abc import Callable

from ionwake_events.basics import GameKind, Phase
from ionwake_events.play_events import PlayEvent
from ionwake_events.sheets import Character
from ionwake_events.table_events import TableEvent
from ionwake_projections.state.evolve import evolve
from ionwake_projections.state.model import Encounter, Game
from ionwake_rules.games.ruleset import Ruleset, ruleset
from ionwake_rules.refusal import illegal, invalid

Roller = Callable[[int], int]
"""Given a die's sides, a face. The rules have no randomness of their own."""

_WAITING_FOR: dict[Phase, str] = {
    "roles": "the crew is taking roles",
    "obstacle": "the obstacle comes first",
    "action": "the crew is choosing its action",
    "damage": "the damage must be rolled first",
    "rivals": "it is the rivals' turn",
    "tactics": "the enemies roll first",
    "crew": "the crew is acting",
    "attacks": "the enemies are attacking",
    "ended": "the scene has ended",
}


class Transaction:
    def __init__(self, game: Game, seq: int, roller: Roller) -> None:
        self.game = game
        self.seq = seq
        self.roll_die = roller
        self.events: list[TableEvent | PlayEvent] = []

    def emit(self, event: TableEvent | PlayEvent) -> None:
        self.events.append(event)
        self.game = evolve(self.game, event, self.seq, at=0)

    @property
    def encounter(self) -> Encounter:
        return encounter_of(self.game)

    @property
    def rules(self) -> Ruleset:
        return ruleset(self.encounter.kind)


def encounter_of(game: Game) -> Encounter:
    if game.encounter is None:
        raise illegal("No scene has started yet.")
    return game.encounter


def running(game: Game, *kinds: GameKind) -> Encounter:
    encounter = encounter_of(game)
    if encounter.outcome:
        raise illegal(f"The {encounter.kind} has ended.")
    if kinds and encounter.kind not in kinds:
        raise illegal(f"That is not part of a {encounter.kind}.")
    return encounter


def require_phase(encounter: Encounter, *phases: Phase) -> None:
    if encounter.phase not in phases:
        raise illegal(f"Not now: {_WAITING_FOR[encounter.phase]}.")


def character_of(game: Game, character: str) -> Character:
    if character not in game.characters:
        raise invalid(f"There is no character “{character}” at this table.")
    return game.characters[character]
