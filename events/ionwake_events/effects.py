"""What a card can do. Everything here is data; the rules interpret it."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta

from ionwake_events.basics import Id, Ids, Modifier, Record, Result, Sentence, TrackStep

CardKind = Literal["obstacle", "action", "rival", "tactic", "effect", "upgrade"]
Lasts = Literal["scene", "round", "next_round", "next_tactics"]
"""`next_tactics` runs from now until the crew acts next round, so it reaches one tactic an enemy."""
Amount = Annotated[int, Meta(ge=1, le=10)]


class Match(Record, frozen=True):
    """Which checks a status applies to. Every field that is set must agree."""

    kind: Literal["obstacle", "action"] | None = None
    roles: Ids = ()
    skills: Ids = ()
    cards: Ids = ()
    trait: Literal["scoring", "setup"] | None = None
    against: Literal["target", "self"] | None = None
    boosted: bool = False


class Trigger(Record, frozen=True):
    """Effects that follow a matching check."""

    effects: Effects
    on: Literal["success", "failure", "any"] = "any"


class Trial(Record, frozen=True):
    """A check that an enemy must make against the crew's DC, as a round starts or as it flees."""

    at: Literal["round", "flight"]
    failure: Effects
    hard: bool = False


class BaseEffect(Record, frozen=True, tag_field="do"):
    pass


class Score(BaseEffect, frozen=True, tag="score"):
    """Successes: the roller's side's in a chase or a race, the target's bank in a combat."""

    amount: Amount = 1


class Hit(BaseEffect, frozen=True, tag="hit"):
    """With `percent`, that share of a chase's hit limit, rounded down, in place of `amount`."""

    to: Literal["ship", "self", "target"] = "ship"
    amount: Amount = 1
    percent: Annotated[int, Meta(ge=1, le=99)] | None = None
    dice: Amount | None = None
    """In a race, how many d6 each hit rolls, in place of the usual number."""


class Regain(BaseEffect, frozen=True, tag="regain"):
    """Hit points for a ship or Resolve for an ally, up to the maximum."""

    to: Literal["ship", "self", "ally"] = "ship"
    amount: Amount = 1


class Grant(BaseEffect, frozen=True, tag="grant"):
    """A status: who holds it, which checks it matches, for how long, and what it does."""

    to: Literal["crew", "opponents", "self", "ally", "fresh_allies", "target"] = "crew"
    on: Match = Match()
    lasts: Lasts = "scene"
    rounds_die: Annotated[int, Meta(ge=2, le=20)] | None = None
    uses: Amount | None = None
    text: Sentence = ""

    bonus: Modifier = 0
    stacks: Amount = 1
    dc: Modifier = 0
    hard: bool = False
    dice: Literal["best", "worst"] | None = None
    miss_chance: Annotated[int, Meta(ge=0, le=100)] = 0
    reroll_hit: bool = False
    scores: Amount | None = None
    doubles: bool = False
    no_hits: bool = False
    absorbs_hit: bool = False
    extra_hit: bool = False
    """Format 1's way to say `extra_hits = 1`."""
    threshold: Modifier = 0
    ban: bool = False
    action: Literal["extra", "free"] | None = None
    must: Id | None = None
    stance: Literal["cover", "fleeing", "foreseen"] | None = None
    trigger: Trigger | None = None
    trial: Trial | None = None
    extra_hits: Amount | None = None


class Bar(BaseEffect, frozen=True, tag="bar"):
    """This card cannot be used again, by the roller or by anyone on their side."""

    to: Literal["side", "self"] = "side"
    lasts: Literal["scene", "next_round"] = "scene"


class Clear(BaseEffect, frozen=True, tag="clear"):
    stance: Literal["cover", "fleeing"]
    to: Literal["target", "self"] = "target"


class Repeat(BaseEffect, frozen=True, tag="repeat"):
    """For Resolve: what the success did, again, for the newly named ally or target."""


class Extend(BaseEffect, frozen=True, tag="extend"):
    """For Resolve: one more use of the statuses that the success granted."""


class Note(BaseEffect, frozen=True, tag="note"):
    """Something for the GM to rule on."""

    text: Sentence


class MoveTrack(BaseEffect, frozen=True, tag="track"):
    track: Id
    amount: TrackStep


class EndScene(BaseEffect, frozen=True, tag="end"):
    result: Result


Effect = Score | Hit | Regain | Grant | Bar | Clear | Repeat | Extend | Note | MoveTrack | EndScene
Effects = Annotated[tuple[Effect, ...], Meta(max_length=8)]


class Status(Record, frozen=True):
    """A grant in play. `holder` is a character, an opponent, CREW or OPPONENTS."""

    id: int
    source: str
    card: str
    kind: CardKind
    holder: str
    rule: Grant
    text: str
    first_round: int
    last_round: int | None
    uses: int | None
    against: str | None
    cards: tuple[str, ...]


# A colon keeps these apart from every id that a user can choose.
CREW = ":crew"
OPPONENTS = ":opponents"
