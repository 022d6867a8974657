"""A check, from its declaration to its sum."""

from typing import Literal

from ionwake_events.basics import Count, Id, Modifier, Pool, Record, Sentence
from ionwake_events.effects import CardKind

Keep = Literal["one", "best", "worst", "both", "exploding"]
"""How the faces make one number. `both` is two checks, told by the lower."""
DegreeOfSuccess = Literal["critical_success", "success", "failure", "critical_failure"]


class Declaration(Record, frozen=True):
    by: Id
    action: Id | None = None
    skill: Id | None = None
    target: Id | None = None
    ally: Id | None = None
    boost: Id | None = None
    hard: bool = False
    modifier: Modifier = 0
    luck: Pool = 0
    note: Sentence | None = None
    dc: Count | None = None
    """The GM's, in a game where she can set one."""


class Part(Record, frozen=True):
    """One term of a sum, and where it came from."""

    source: str
    amount: int


class Check(Record, frozen=True):
    """A rolled check: `rolled` + `parts` = `total`, and `dc_parts` add up to `dc`."""

    declaration: Declaration
    side: Literal["crew", "opponents"]
    card: str
    kind: Literal[CardKind, "assist"]
    card_name: str
    sides: int
    keep: Keep
    dice: tuple[int, ...]
    typed: bool
    rolled: int
    parts: tuple[Part, ...]
    total: int
    dc_parts: tuple[Part, ...]
    dc: int
    hard: bool
    chance: float
    success: bool
    margin: int
    """The total less the lowest total that succeeds."""
    spends: Literal["action", "free", "nothing"]
    """`free` uses the skill but not the turn; `nothing` is a reroll or an upgrade's own check."""
    foiled_by: str | None = None
    """The card whose miss chance made it fail, whatever its total."""
    crew: str | None = None
    """The roller's, where there are several."""
    degree: DegreeOfSuccess | None = None
    """In a game that has four. `success` then follows from it, and not from `margin`."""
    reroll: bool = False
    """It replaces the check before it."""
