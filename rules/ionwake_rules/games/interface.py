"""What a game supplies besides its `rules.toml`.

Each part is a protocol. A module can be one, or a class that inherits the methods that have a body here.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from ionwake_events.checks import Declaration
from ionwake_rules.refusal import illegal

if TYPE_CHECKING:
    from ionwake_events.basics import Counter, Ids, Phase, Result
    from ionwake_events.cards import Card
    from ionwake_events.effects import CardKind
    from ionwake_events.play_events import Opponent, Outcome
    from ionwake_events.sheets import Condition
    from ionwake_events.table_events import Difficulty, EncounterStarted, StuntPitched
    from ionwake_projections.state.model import Encounter, Game, Side
    from ionwake_rules.cards.causes import Cause
    from ionwake_rules.cards.vocabulary import Vocabulary
    from ionwake_rules.checks.dice import Faces
    from ionwake_rules.checks.legality import Attempt
    from ionwake_rules.games.ruleset import Row
    from ionwake_rules.odds.forecast import Aim, Axis, ExactOdds, Policy, Shortcut
    from ionwake_rules.odds.tension import FinerStep
    from ionwake_rules.offers.cache import CardPlan
    from ionwake_rules.offers.crew import CrewMember
    from ionwake_rules.offers.scene import Scene
    from ionwake_rules.offers.types import BestPlaced, GmOffers, Odds, Offers, StuntSkill, Turn
    from ionwake_rules.table.staleness import Premises
    from ionwake_rules.transaction import Roller, Transaction

OwnSetup = TypeVar("OwnSetup")


@dataclass(frozen=True, slots=True, kw_only=True)
class GameRules:
    setup: SetupRules[Any]
    phases: PhaseRules
    commands: Mapping[type, CommandRule]
    """Its own, and any command of play that it carries out in its own way."""
    counters: CounterRules
    vocabulary: Vocabulary
    offers: OfferRules
    forecast: ForecastRules[Any]
    builder: Builder | None = None


class Builder(NamedTuple):
    """Drafts part of a setup for the GM. `draft` takes the game, a `request` and the dice."""

    request: type
    draft: Callable[[Game, Any, Roller], object]


class Opening(NamedTuple):
    """The numbers that a scene's first event stores."""

    dc: int
    counters: dict[Counter, int]
    max_hits: int = 0
    needed: int = 0
    xp: int | None = None
    difficulty: Difficulty | None = None


class SetupRules(Protocol[OwnSetup]):
    def opening(self, setup: OwnSetup, levels: Sequence[int]) -> Opening:
        """For one crew, whose `levels` those are. Refuses a setup that lacks something."""

    def opponents(self, setup: OwnSetup) -> list[Opponent]:
        return []

    def cards(self, setup: OwnSetup) -> Iterable[Card]:
        """Those that it makes of the setup's own fields. Refuses any that makes no sense."""
        return ()

    def named_cards(self, setup: OwnSetup) -> dict[CardKind, Ids]:
        """Those that must exist, environmental effects aside. An upgrade is in play only if it is named."""
        return {}

    def repaired(self, setup: OwnSetup, game: Game, known: Container[tuple[CardKind, str]]) -> OwnSetup:
        """A prepared scene with only `known` cards, and no opponent under a character's id."""
        return setup

    def warnings(self, setup: OwnSetup, game: Game, begun: Encounter) -> Iterable[str]:
        """For the GM, while she sets it up."""

    def open_sample(self, setup: OwnSetup, tx: Transaction) -> None:
        """Plays the sample scene up to its first roll."""
        return


class PhaseRules(Protocol):
    """A game whose `commands` take over `declare` and `roll` needs only `settle` and `finish`."""

    shares_declaration: bool = False
    """A side has one waiting declaration, which any of its members can replace."""
    opponents_declare: bool = False
    """The GM chooses an opponent's card when its turn comes. Otherwise it is known by then."""

    def attempt_of(self, game: Game, declared: Declaration) -> Attempt:
        """Refuses a declaration that is not allowed now."""
        raise illegal("There is no card to attempt.")

    def action_barred(self, game: Game, member: str, card: Card, has_acted: bool) -> str | None:
        """The game's limits on taking an action, whatever the phase."""
        return None

    def after_check(self, tx: Transaction) -> None:
        self.settle(tx)

    def after_improvising(self, tx: Transaction, card: Card, hard: bool) -> None:
        return

    def settle(self, tx: Transaction) -> None:
        """After anything else that could end the phase or the scene."""

    def finish(self, tx: Transaction, ruled: Result, by: str | None = None) -> None:
        """The GM ends the scene early, or else the track or the card `by` does."""

    def places(self, encounter: Encounter) -> dict[str, int]:
        """Of each side and opponent, in a game that has places."""
        return {}

    def opponents_to_roll(self, encounter: Encounter) -> list[str]:
        return []

    def opponent_declaration(self, encounter: Encounter, opponent: str, /) -> Declaration:
        """What it does unless the GM says otherwise."""
        return Declaration(opponent)


class CommandRule(NamedTuple):
    """Each function takes the command last."""

    carry_out: Callable[[Transaction, Any], None]
    premises: Callable[[Encounter, Any], Premises]
    character: Callable[[Any], str | None] = lambda _command: None
    """The one whose player may send it, or None if only the GM may."""
    after_the_end: bool = False
    """It can be sent once the scene has ended."""


class Correctable(NamedTuple):
    owner: str
    counter: Counter
    value: int
    most: int = 99
    least: int = 0


class CounterRules(Protocol):
    outcome_fields: tuple[str, ...]
    """What its outcome has besides a result and a note."""

    def scorer(self, encounter: Encounter, cause: Cause) -> str | None:
        """Whose successes a `score` adds to."""
        return None

    def hit(self, tx: Transaction, side: Side, hits: int, source: str, dice: int | None) -> None:
        """What hits to a side's craft mean. `dice` is for a game that rolls its damage."""
        raise illegal("There is no craft to hit.")

    def carried(self, opening: EncounterStarted, condition: Condition) -> dict[Counter, int]:
        """The counters that differ when the craft begins in that condition."""
        return {}

    def condition_after(self, ended: Encounter, side: Side, outcome: Outcome, before: Condition) -> Condition:
        """What the scene leaves of a craft that began it as `before`."""
        return before

    def roll_damage(self, tx: Transaction, side: Side, typed: Faces | None) -> None:
        raise illegal("There is no damage to roll.")

    def correctable(self, game: Game, encounter: Encounter) -> Iterable[Correctable]: ...

    def after_correcting(self, tx: Transaction, owner: str, counter: Counter) -> None:
        return

    def edited_outcome(self, tx: Transaction, side: Side, old: Outcome, new: Outcome) -> Outcome:
        """May move counters to match the GM's edit."""
        return new


class OfferRules(Protocol):
    voting_phases: tuple[Phase, ...] = ()

    def turn(self, member: CrewMember, hidden: bool) -> Turn: ...

    def listed_actions(self, member: CrewMember) -> Iterable[Card]:
        """Those worth showing to anyone of that side and role, even if only with the reason against them.

        Only the cards in play and any stances may bear on it. In a game with votes, the role may not.
        """
        return ()

    def pitch_skills(self, game: Game, next_seq: int, pitch: StuntPitched) -> tuple[StuntSkill, ...]:
        """The GM's ways to accept it. Raises the Refusal against them all."""

    def declared_odds(self, game: Game, declared: Declaration, hidden: bool) -> Odds | None:
        """Of a character's check that waits for its roll. None if that would now be refused."""

    def best_placed(self, scene: Scene, hidden: bool) -> BestPlaced | None:
        """It is the same for every seat that sees the same numbers."""
        return None

    def with_seats_own(self, offers: Offers, game: Game, held: Container[str], hidden: bool) -> Offers:
        """Adds what is part of no one turn, even after the end. The seat plays the characters `held`."""
        return offers

    def gm_step(self, base: GmOffers, scene: Scene, turns: Sequence[Turn]) -> GmOffers:
        """Adds her prompt and her next step."""

    def after_the_end(self, base: GmOffers, game: Game) -> GmOffers:
        """Adds whatever she can do once the scene has ended."""
        return base


class CardOfferRules(Protocol):
    """What `CardOffers` asks of a game that is played with roles and cards."""

    voting_phases: tuple[Phase, ...]

    def listed_actions(self, member: CrewMember) -> Iterable[Card]: ...

    def cards_now(self, member: CrewMember) -> list[CardPlan]:
        """For one who is able to act."""

    def with_own_parts(self, turn: Turn, member: CrewMember, hidden: bool) -> Turn: ...

    def prompt(self, turn: Turn, member: CrewMember, cards: Sequence[CardPlan]) -> tuple[bool, str]:
        """Whether it is their move, and what to tell them, where no prompt of every game applies."""

    def gm_step(self, base: GmOffers, scene: Scene, turns: Sequence[Turn]) -> GmOffers: ...

    def after_the_end(self, base: GmOffers, game: Game) -> GmOffers: ...


class ForecastRules(Protocol[OwnSetup]):
    draws_in_play: bool = False
    """A running scene is forecast with a random obstacle in each round that has none planned."""
    exact: Callable[[Game], ExactOdds] | None = None
    every_level: range
    """Each difficulty that can be set, from the easiest."""
    most_rounds: int = 30
    """A simulated scene that goes on for this many more is not won."""

    def levels(self, setup: OwnSetup) -> range:
        """Those of `every_level` that this setup can have."""
        return self.every_level

    def is_solvable(self, encounter: Encounter) -> bool:
        """Whether `exact` knows all the rules that this scene uses."""
        return self.exact is not None

    def axis(self, setup: OwnSetup) -> Axis: ...

    def at_level(self, setup: OwnSetup, level: int) -> OwnSetup: ...

    def setting(self, setup: OwnSetup) -> str:
        """Its difficulty, such as "CR 7"."""
        axis = self.axis(setup)
        return f"{axis.name} {axis.chosen}"

    def finer_steps(self, setup: OwnSetup) -> list[FinerStep]:
        """Two or more, each a little harder, for when the next level is too much."""
        return []

    def policy(self, game: Game, draws: bool, aim: Aim) -> Policy: ...

    def shortcut(self, game: Game, policy: Policy) -> Shortcut | None:
        return None

    def has_open_rounds(self, setup: OwnSetup) -> bool:
        return False

    def rows(self, encounter: Encounter) -> tuple[Row, ...]:
        """The game's table of outcomes, if it has one, with this scene's costs."""
        return ()

    def row(self, ended: Encounter) -> Row | None:
        """The one that it came to."""
        return None

    def as_the_table_knew(self, game: Game, final: Encounter) -> Game:
        """Without plans that the scene never showed, which its odds must not hint at."""
        return game
