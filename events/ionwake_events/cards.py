"""A card: one obstacle, action, tactic, environmental effect or upgrade."""

from typing import Annotated, Literal

from msgspec import Meta

from ionwake_events.basics import (
    Count,
    GameKind,
    Id,
    Ids,
    Modifier,
    Name,
    PictureId,
    Record,
    Sentence,
    TrackPoints,
)
from ionwake_events.effects import CardKind, Effects

Margin = Annotated[int, Meta(ge=0, le=30)]


class AllyPick(Record, frozen=True):
    """Another character with a role. `other_role` is for Resolve: not the first ally's role."""

    state: Literal["any", "fresh", "acted"] = "any"
    roles: Ids = ()
    other_role: bool = False


TargetPick = Literal["required", "optional", "in_cover", "crew"]
"""`crew` is another crew that is close. Such a card is in play only where there are several."""


class Degree(Record, frozen=True):
    """Replaces a plain success or failure when the margin is reached and, if `hard`, the DC was Hard."""

    effects: Effects
    by: Margin = 0
    hard: bool = False


class ResolveColumn(Record, frozen=True):
    """What 1 Resolve Point buys after a success, and whom it must name."""

    effects: Effects
    ally: AllyPick | None = None
    target: bool = False


class Use(Record, frozen=True):
    """When the crew may use an upgrade. One for `after_failure` rerolls that check."""

    once_a: Literal["combat", "round"] = "combat"
    when: Literal["any_time", "before_enemies", "crew_phase", "with_action", "after_failure"] = "any_time"


class SkillDc(Record, frozen=True):
    skill: Id
    dc: Count


class Needs(Record, frozen=True):
    track: Id
    at_least: TrackPoints


class Card(Record, frozen=True, kw_only=True, cache_hash=True):
    id: Id
    name: Name
    game: GameKind
    kind: CardKind
    text: Sentence = ""

    roles: Ids = ()
    """Who may try it. Empty means any role."""
    skills: Ids = ()
    """The only skills allowed. Empty means the role's own, or in a combat any."""
    preferred: Ids = ()
    """If set, any other skill is Hard."""
    ally: AllyPick | None = None
    target: TargetPick | None = None
    boost: bool = False

    check: Literal["average", "hard", "none"] = "average"
    dc: Count | None = None
    """A fixed Average DC, in place of the scene's."""
    twice: bool = False
    """Format 1's way to say `dice = "both"`."""
    tier_bonus: Modifier | None = None
    """An upgrade's own check adds the ship's tier and this."""
    attack: bool = False
    """A tactic that waits under `attacks_last`."""
    any_round: bool = False
    """Exempt both ways from the rule against using last round's skill."""
    use: Use | None = None

    success: Effects = ()
    great: Degree | None = None
    failure: Effects = ()
    botch: Degree | None = None
    effects: Effects = ()
    """What happens whatever is rolled, or without a roll."""
    resolve: ResolveColumn | None = None

    dice: Literal["best", "worst", "both"] | None = None
    """Its check takes two dice. With `both`, each must succeed."""
    emblem: Id | None = None
    """The name of the icon on an obstacle."""
    drawing: Id | None = None
    """The name of the built-in drawing that stands in for an obstacle's `picture`."""
    picture: PictureId | None = None
    skill_dcs: Annotated[tuple[SkillDc, ...], Meta(max_length=20)] = ()
    """The Average DC with each of these skills, in place of `dc`."""
    needs: Needs | None = None
    """It is barred while the track is lower."""
