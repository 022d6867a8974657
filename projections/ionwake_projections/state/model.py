"""What is true of a table now. Nothing here is ever changed in place, so states share their parts."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from ionwake_events.basics import VEHICLE, AnyPhase, Counter, CrewPhase, GameKind, Option, OutcomeRow, Phase
from ionwake_events.cards import Card
from ionwake_events.checks import Check, Declaration
from ionwake_events.effects import CardKind, Status
from ionwake_events.play_events import (
    Assisted,
    CrewStruck,
    DamageOwed,
    DamageRolled,
    EndingDue,
    Opponent,
    Outcome,
    Placing,
    Tactic,
)
from ionwake_events.sheets import Character, Condition, Ship, Vehicle
from ionwake_events.story import Passage, Track
from ionwake_events.table_events import Content, EncounterStarted, PlanBacked, PlaybackCued, StuntPitched
from ionwake_projections.games import projection_of

PitchAnswer = Literal["accepted", "turned_down"]
Deck = dict[CardKind, dict[str, Card]]


class Poll(Struct, frozen=True, gc=False):
    """The audience's choice of an obstacle. Its votes are no part of the log until it has a winner."""

    id: int
    """The seq that opened it."""
    obstacles: tuple[str, ...]
    winner: str | None = None
    votes: dict[str, int] | None = None


class Round(Struct, frozen=True, gc=False):
    """What is forgotten when the next round starts."""

    number: int = 1
    improvised: tuple[Card, ...] = ()
    obstacle: str | None = None
    obstacle_hard: bool = False
    poll: Poll | None = None
    tactics: dict[str, Tactic] = {}
    declarations: dict[str, Declaration] = {}
    rulings: dict[tuple[str, str | None], Declaration] = {}
    """By roller and action, the GM's declarations that made a check Hard or gave it a modifier."""
    checks: tuple[Check, ...] = ()
    resolve_offers: dict[str, tuple[int, ...]] = {}
    """For each character whose last check may be followed by Resolve, the statuses that it granted."""
    struck: frozenset[str] = frozenset()
    plans: dict[str, PlanBacked] = {}
    pitch_answers: dict[str, PitchAnswer] = {}
    assists: dict[tuple[str, str], Assisted] = {}
    """By side and phase."""
    began: dict[str, int] = {}
    """Of several crews, the successes of those that were not out when the obstacle was presented."""
    alone: frozenset[str] = frozenset()
    """Those who were then the whole of their crew. Whoever joins has no role until the next round."""
    strikes: dict[str, CrewStruck | None] = {}
    """The hit that waits for each crew from another, or None once it has taken one."""
    stunt_crews: dict[str, str] = {}
    """The crew of each improvised card that only one may use."""
    endings: tuple[EndingDue, ...] = ()


class Lap(Struct, frozen=True, gc=False):
    """One round, as a track shows it."""

    obstacle: Card | None = None
    cleared: bool | None = None
    action: str | None = None
    success: bool | None = None


class Incident(Struct, frozen=True, gc=False):
    """What one crew or rival did to another, or tried to. A wreck is `on` nobody."""

    seq: int
    kind: Literal["overtake", "sideswipe", "fire", "wreck"]
    by: str
    on: tuple[str, ...] = ()
    success: bool = True


class Party(Struct, frozen=True, gc=False):
    """Stands in for the craft, in a game that has none."""

    name: str = "The crew"
    picture: None = None


class Side(Struct, frozen=True, gc=False):
    """A craft, its members and its counters. Events name it by `id`, and its statuses by `holder`."""

    id: str
    holder: str
    craft: Ship | Vehicle | Party
    members: tuple[str, ...]
    counters: dict[Counter, int]
    damage_owed: tuple[DamageOwed, ...] = ()
    """Each hit whose dice are still to roll."""
    max_hits: int = 0
    laps: tuple[Lap, ...] = ()
    """One for each round so far, in a game that keeps them."""
    last_damage: DamageRolled | None = None
    last_damage_seq: int = 0
    condition_before: Condition = Condition()
    """The craft's, as the scene ended and before the outcome changed it."""
    phase: CrewPhase = "done"
    # Only one of several crews has the rest.
    interrupted: CrewPhase | None = None
    last_check: Check | None = None
    last_check_seq: int = 0
    outcome: Outcome | None = None

    @property
    def is_out(self) -> bool:
        return self.phase == "out"


class Encounter(Struct, frozen=True, gc=False, kw_only=True):
    scene: int
    """The seq that started it, which names the scene."""
    start: EncounterStarted
    deck: Deck
    sides: dict[str, Side]
    latecomers: tuple[str, ...] = ()
    """Characters made during the scene, whom its listed crew left out."""
    benched: frozenset[str] = frozenset()
    """Those whom the GM took out of the scene."""
    removed: dict[str, str] = {}
    """The names of those who took part, and have since been removed from the table."""
    phase: Phase = "roles"
    interrupted: Phase | None = None
    round: Round = Round()
    previous_checks: tuple[Check, ...] = ()
    roles: dict[str, str] = {}
    unable: frozenset[str] = frozenset()
    opponents: dict[str, Opponent] = {}
    statuses: tuple[Status, ...] = ()
    statuses_granted: int = 0
    foretold: dict[tuple[int, str], Tactic] = {}
    """By round and enemy."""
    upgrades_used: dict[str, int] = {}
    """The round in which each was last used."""
    last_check: Check | None = None
    last_check_seq: int = 0
    checks_rolled: int = 0
    last_rolled: dict[str, int] = {}
    """What `checks_rolled` came to with each character's latest check."""
    tracks: dict[str, int] = {}
    pitches: dict[str, StuntPitched] = {}
    notes: str | None = None
    """The GM's, once she has edited those of the setup."""
    outcome: Outcome | None = None
    row: OutcomeRow | None = None
    ended_by: str | None = None
    """The track or the card."""
    ended_by_secret: bool = False
    """Only in a game without its secret tracks: one of them ended it, so `ended_by` is not to be told."""
    order: tuple[str, ...] = ()
    """The sides and the rivals from the leader back, where places matter."""
    incidents: tuple[Incident, ...] = ()
    series: str | None = None
    own: object = None
    """What only its game knows of, and keeps up to date in `GameProjection.follow`."""

    @property
    def kind(self) -> GameKind:
        return self.start.kind

    @property
    def noun(self) -> str:
        """As in "the chase has ended"."""
        return projection_of(self.kind).noun or self.kind

    @property
    def first_side(self) -> Side:
        """The one that is meant where an event, a command or a view names none."""
        return self.sides.get(VEHICLE) or next(iter(self.sides.values()))

    @property
    def has_crews(self) -> bool:
        return len(self.sides) > 1

    @property
    def entrants(self) -> int:
        return len(self.sides) + len(self.opponents)

    @property
    def laps(self) -> tuple[Lap, ...]:
        """The first side's. Every side meets the same obstacles."""
        return self.first_side.laps

    @property
    def open_poll(self) -> Poll | None:
        poll = self.round.poll
        return poll if poll and not poll.winner and not self.outcome else None

    def phase_of(self, side: Side) -> AnyPhase:
        return side.phase if self.phase == "crews" else self.phase

    def outcome_of(self, side: Side) -> Outcome | None:
        return side.outcome or self.outcome

    def entrant_name(self, entrant: str) -> str:
        """Once the scene has ended, a character may have the same id."""
        return self.sides[entrant].craft.name if entrant in self.sides else self.opponents[entrant].name

    def successes_of(self, entrant: str) -> int:
        side = self.sides.get(entrant)
        return side.counters["successes"] if side else self.opponents[entrant].successes

    @property
    def successes_in_play(self) -> dict[str, int]:
        """Of each side that is not out."""
        return {side.id: side.counters["successes"] for side in self.sides.values() if not side.is_out}

    def assist_of(self, side: Side) -> Assisted | None:
        """In the phase that it is in."""
        return self.round.assists.get((side.id, self.phase_of(side)))

    def name_of_ender(self, ender: str) -> str | None:
        """The name of a track or a card that can end the scene."""
        found = self.track(ender) or next((card for card in self.all_cards() if card.id == ender), None)
        return found.name if found else None

    def is_out(self, entrant: str) -> bool:
        return entrant in self.sides and self.sides[entrant].is_out

    @property
    def crew(self) -> tuple[str, ...]:
        """The members of every side."""
        crew: tuple[str, ...] = ()
        for side in self.sides.values():
            crew += side.members
        return crew

    def side_of(self, actor: str) -> Side:
        """The side that is, or has, this actor. Anyone else plays against the first."""
        for side in self.sides.values():
            if actor in side.members or actor == side.id:
                return side
        return self.first_side

    def has(self, option: Option) -> bool:
        return option in self.start.options

    def cards(self, kind: CardKind) -> dict[str, Card]:
        if not self.round.improvised:
            return self.deck[kind]
        return self.deck[kind] | {card.id: card for card in self.round.improvised if card.kind == kind}

    def all_cards(self) -> Iterator[Card]:
        for cards in self.deck.values():
            yield from cards.values()
        yield from self.round.improvised

    def named(self) -> Iterator[Card | Track]:
        """All that a card's wording can speak of."""
        yield from self.all_cards()
        yield from self.start.setup.tracks

    def track(self, track: str) -> Track | None:
        return next((each for each in self.start.setup.tracks if each.id == track), None)


class Playback(Struct, frozen=True, gc=False):
    cue: PlaybackCued
    seq: int
    at: int


class Showing(Struct, frozen=True, gc=False):
    passage: Passage
    seq: int


class Heat(Struct, frozen=True, gc=False):
    scene: int
    placings: tuple[Placing, ...]


class Series(Struct, frozen=True, gc=False, cache_hash=True):
    name: str
    heats: tuple[Heat, ...]


class Game(Struct, frozen=True, gc=False):
    """The fold of the entries that stand."""

    name: str = ""
    locked: bool = False
    players: dict[str, str] = {}
    characters: dict[str, Character] = {}
    """Here and in `players`, a namesake's name has a number after it."""
    typed_names: dict[str, str] = {}
    """Each character's name without that."""
    holders: dict[str, str] = {}
    """The player who holds each claimed character."""
    library: dict[str, Content] = {}
    encounter: Encounter | None = None
    finished_scenes: tuple[int, ...] = ()
    """The scenes before the current one."""
    revealed: frozenset[int] = frozenset()
    meter_shown: bool = False
    reactions_allowed: bool = True
    playback: Playback | None = None
    showing: Showing | None = None
    conditions: dict[str, Condition] = {}
    """By the craft's name."""
    series: dict[str, Series] = {}
    last_cards: dict[GameKind, tuple[Card, ...]] = {}
    """Those of each game's latest scene, which the next need not store again."""

    def name_of(self, actor: str) -> str:
        """The name of a character, an opponent, a track or a side's craft."""
        if character := self.characters.get(actor):
            return character.name
        if self.encounter and (side := self.encounter.sides.get(actor)):
            return side.craft.name
        if self.encounter and (opponent := self.encounter.opponents.get(actor)):
            return opponent.name
        if self.encounter and (track := self.encounter.track(actor)):
            return track.name
        return self.encounter.removed.get(actor, actor) if self.encounter else actor

    def is_named(self, owner: str) -> bool:
        """Whether a counter's owner has a name of its own, which a crew without a craft does not."""
        side = self.encounter.sides.get(owner) if self.encounter else None
        return side is None or not isinstance(side.craft, Party)

    def cast(self) -> dict[str, str]:
        """The names of the scene's crew by id, with those who were removed from the table."""
        members = (*self.encounter.crew, *self.encounter.removed) if self.encounter else ()
        return {member: self.name_of(member) for member in members}
