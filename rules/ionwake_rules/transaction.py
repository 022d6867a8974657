"""One command in the making: its events so far, and the game that they give."""

from collections.abc import Callable, Mapping
from math import inf

from ionwake_events.basics import Result
from ionwake_events.play_events import PlayEvent
from ionwake_events.table_events import TableEvent
from ionwake_projections.state.evolve import evolve
from ionwake_projections.state.model import Encounter, Game
from ionwake_rules.games import rules_of
from ionwake_rules.games.interface import GameRules
from ionwake_rules.games.ruleset import Ruleset, ruleset
from ionwake_rules.lookups import encounter_of
from ionwake_rules.refusal import Refusal
from ionwake_rules.seats import GM

Roller = Callable[[int], int]
"""Given a die's sides, a face. The rules have no randomness of their own."""

MAX_EFFECTS = 200_000
"""What one command may do, counted in plain effects such as a note. It is more than an entry can hold."""
MAX_DRY_RUN_EFFECTS = 6000
"""For the opening of a scene that is only being prepared. Other tables wait for that."""
_STATUSES_AN_EFFECT = 48
"""Looking through so many takes about as long as a plain effect."""


class TooMuch(Refusal):
    pass


class Transaction:
    def __init__(self, game: Game, seq: int, roller: Roller, votes: Mapping[str, int] | None = None) -> None:
        self.game = game
        self.seq = seq
        self.roll_die = roller
        self.votes = votes
        """The audience's, which come from outside as the dice do."""
        self.seat = GM
        """The sender's."""
        self.events: list[TableEvent | PlayEvent] = []
        self.closing_card: tuple[Result, str] | None = None
        """The first `end` effect, and its card. It waits until the rest of the command is done."""
        self.closing_crew: str | None = None
        """The one that played that card."""
        self.goals_reached: set[str] = set()
        """The tracks that wait likewise."""
        self.effects, self.most_effects = 0.0, inf
        """Only a command has a limit. A simulation plays whole scenes in one transaction."""

    def spend(self, effects: float, searches: int = 0) -> None:
        """`searches` is how often the work goes through the scene's statuses."""
        if searches:
            effects += searches * len(self.encounter.statuses) / _STATUSES_AN_EFFECT
        self.effects += effects
        if self.effects > self.most_effects:
            raise TooMuch(
                "limit",
                f"That would set off more than one move can hold, which is about {self.most_effects:,} "
                "effects. The GM can clear some statuses, or roll for one opponent at a time.",
            )

    def emit(self, event: TableEvent | PlayEvent) -> None:
        self.events.append(event)
        self.game = evolve(self.game, event, self.seq, at=0)

    @property
    def encounter(self) -> Encounter:
        return encounter_of(self.game)

    @property
    def rules(self) -> GameRules:
        return rules_of(self.encounter.kind)

    @property
    def ruleset(self) -> Ruleset:
        return ruleset(self.encounter.kind)
