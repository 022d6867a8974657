"""What a seat may do now, at what odds, or why not.

`barred` is the reason against something, or None. A `command` that isn't barred is accepted as it
stands. A `chance` or `dc` is None where `secret_numbers` hides it.
Offers hold no dict or list: the server looks their parts up by hash, to send each only once.
"""

from typing import Literal

from msgspec import Struct

from ionwake_events.basics import VEHICLE, Counter, CrewPhase
from ionwake_events.checks import Keep, Part
from ionwake_events.setups import StartChase
from ionwake_projections.views.types import Audience, CardView
from ionwake_rules.commands import (
    AcceptPitch,
    Assist,
    BackPlan,
    ChangeCrew,
    ChooseTactics,
    Declare,
    Pass,
    PresentObstacle,
    Reroll,
    SpendResolve,
    TakeRole,
    UseUpgrade,
)


class Dice(Struct, frozen=True, gc=False):
    """What to roll. With `exploding`, a first face of 1 or `sides` takes one more die."""

    count: int
    sides: int
    keep: Keep | Literal["sum"]


class Degrees(Struct, frozen=True, gc=False):
    """The chance of each degree of success."""

    critical_success: float
    success: float
    failure: float
    critical_failure: float


class Odds(Struct, frozen=True, gc=False, cache_hash=True):
    """A check before its dice: `parts` add up to `bonus`, and `dc_parts` to `dc`."""

    dice: Dice
    parts: tuple[Part, ...]
    bonus: int
    dc_parts: tuple[Part, ...]
    dc: int | None
    chance: float | None
    notes: tuple[str, ...]
    """What statuses add besides numbers, such as "Outmaneuver: scores 2"."""
    degrees: Degrees | None = None
    """In a game that has four."""


class Move(Struct, frozen=True, gc=False, cache_hash=True):
    """A card to declare. `command` holds the best skill and the first legal picks."""

    card: CardView
    command: Declare | None
    odds: Odds | None
    barred: str | None


class Choice(Struct, frozen=True, gc=False):
    """Another value for one field of a declaration, with the rest left as it is."""

    id: str
    name: str
    barred: str | None
    bonus: int | None = None
    chance: float | None = None
    preferred: bool = False


class Pending(Struct, frozen=True, gc=False):
    """A check that waits for its roll. To change it, send `command` again with one field replaced.

    An enemy's tactic has no `command`. `barred` says why the roll would now be refused.
    """

    card: CardView
    command: Declare | None
    odds: Odds | None
    barred: str | None
    skills: tuple[Choice, ...] = ()
    targets: tuple[Choice, ...] = ()
    target_optional: bool = False
    allies: tuple[Choice, ...] = ()
    boosts: tuple[Choice, ...] = ()
    luck: tuple[float | None, ...] = ()
    """The chance with 0, 1, 2... points of Luck, up to the pool. Empty where there is no Luck."""
    ruled_hard: bool = False
    ruled_modifier: int = 0
    """What the GM has set for this check, which a player's change leaves in place."""


class RoleOffer(Struct, frozen=True, gc=False, cache_hash=True):
    """`swap_with` names the holder of a single seat, whom `command` would trade with."""

    role: str
    name: str
    text: str
    best: str
    """This character's best number for the role, such as "Piloting +8"."""
    command: TakeRole
    swap_with: str | None


class ResolveOffer(Struct, frozen=True, gc=False):
    """Send `command`, with one of `allies` or `targets` if there are any. `warning`: it would be wasted."""

    card: str
    text: str
    command: SpendResolve
    allies: tuple[Choice, ...]
    targets: tuple[Choice, ...]
    warning: str | None
    barred: str | None


class UpgradeOffer(Struct, frozen=True, gc=False):
    """An upgrade that can be used now. With `dice`, real ones may be typed."""

    card: CardView
    command: UseUpgrade
    allies: tuple[Choice, ...]
    dice: Dice | None
    warning: str | None = None


class PlanOffer(Struct, frozen=True, gc=False, cache_hash=True):
    """An action that a crew member could take this round, to vote for."""

    name: str
    card: CardView
    chance: float | None
    command: BackPlan
    notes: tuple[str, ...] = ()
    """As in `Odds`."""
    bonus: int = 0


class AssistOffer(Struct, frozen=True, gc=False):
    """Help for the check that `name` has declared: a success gives it `bonus`. `command` rolls."""

    name: str
    card: str
    bonus: int
    odds: Odds
    command: Assist
    cost: str | None
    """What the helper gives up."""


class Turn(Struct, frozen=True, gc=False):
    """One character's, rival's or enemy's part in the scene. `active` means that it is their move."""

    by: str
    name: str
    side: Literal["crew", "opponents"]
    active: bool
    prompt: str
    roles: tuple[RoleOffer, ...] = ()
    moves: tuple[Move, ...] = ()
    pending: Pending | None = None
    resolve: ResolveOffer | None = None
    upgrades: tuple[UpgradeOffer, ...] = ()
    plans: tuple[PlanOffer, ...] = ()
    assist: AssistOffer | None = None
    crew: str | None = None
    """A character's, where there are several."""
    passing: Pass | None = None
    """Where a character can pass their own turn."""
    more: int = 0
    """How many cards `moves` leaves out."""
    more_plans: bool = False
    """`plans` leaves out some actions, or some of those who could take them."""
    brief: bool = False
    """It has no actions, plans or choices, and one upgrade at most. The seat asks for it when it opens it."""


class Found(Struct, frozen=True, gc=False):
    """One page of a search among a turn's moves, or its plans. Pages count from 1."""

    page: int
    pages: int
    moves: tuple[Move, ...] = ()
    plans: tuple[PlanOffer, ...] = ()


class RerollOffer(Struct, frozen=True, gc=False):
    """The latest check again, for a Hero Point. `command` rolls."""

    name: str
    odds: Odds
    command: Reroll


class BestPlaced(Struct, frozen=True, gc=False):
    """Of those yet to act, the one who can expect most from the obstacle, and with which skill."""

    by: str
    name: str
    skill: str


class DamageOffer(Struct, frozen=True, gc=False):
    """Send `roll` with this `by`."""

    source: str
    dice: Dice
    by: str = VEHICLE


class CrewStep(Struct, frozen=True, gc=False):
    """Where one of several crews is in the round. `passing` is what a `pass` for it would do."""

    crew: str
    phase: CrewPhase
    prompt: str
    passing: str | None
    damage: DamageOffer | None


class ObstacleOffer(Struct, frozen=True, gc=False, cache_hash=True):
    """`warning`: nobody can attempt it, so presenting it means a failure."""

    card: CardView
    command: PresentObstacle
    planned: bool
    seen: bool
    warning: str | None


class TacticOption(Struct, frozen=True, gc=False):
    tactic: str
    barred: str | None


class EnemyTactics(Struct, frozen=True, gc=False):
    """`bound` is the tactic that it must take. Two unbound enemies may not share one."""

    enemy: str
    name: str
    bound: str | None
    options: tuple[TacticOption, ...]


class TacticCard(Struct, frozen=True, gc=False):
    card: CardView
    rolls: bool
    can_be_hard: bool


class TacticsOffer(Struct, frozen=True, gc=False):
    cards: tuple[TacticCard, ...]
    enemies: tuple[EnemyTactics, ...]
    suggested: ChooseTactics


class EndRoundOffer(Struct, frozen=True, gc=False):
    """`waiting` names those whose unused actions would be lost."""

    waiting: tuple[str, ...]
    barred: str | None


class CounterOffer(Struct, frozen=True, gc=False):
    """A number for `correct`, from `least` to `most`."""

    owner: str
    counter: Counter
    label: str
    value: int
    least: int
    most: int


class StuntRuling(Struct, frozen=True, gc=False):
    """One difficulty for a pitched stunt."""

    name: str
    dc: int
    chance: float
    command: AcceptPitch


class StuntSkill(Struct, frozen=True, gc=False):
    """One that is barred has no `bonus` and no `rulings`."""

    id: str
    name: str
    barred: str | None
    bonus: int | None = None
    rulings: tuple[StuntRuling, ...] = ()


class PitchOffer(Struct, frozen=True, gc=False):
    """The ways to accept a character's pitch, best skill first."""

    by: str
    skills: tuple[StuntSkill, ...]
    barred: str | None
    brief: bool = False
    """Too many wait, so the GM asks for this one when she opens it."""


class GmOffers(Struct, frozen=True, gc=False, kw_only=True):
    prompt: str
    undo: str | None
    """The journal line that `undo` would take back."""
    redo: str | None
    obstacles: tuple[ObstacleOffer, ...] = ()
    can_draw: bool = False
    passing: str | None = None
    """What `pass` would do."""
    tactics: TacticsOffer | None = None
    foretell: TacticsOffer | None = None
    """For next round, one `foretell` an enemy."""
    can_roll_opponents: bool = False
    end_round: EndRoundOffer | None = None
    counters: tuple[CounterOffer, ...] = ()
    pursuit: StartChase | None = None  # asks no game
    """The chase after an enemy that fled."""
    plans: tuple[PlanOffer, ...] = ()
    """Those that someone backs, and that can still be played."""
    latecomers: tuple[str, ...] = ()
    """The characters made since the scene began that are not in its crew."""
    pitches: tuple[PitchOffer, ...] = ()
    crews: tuple[CrewStep, ...] = ()
    """One for each, in the phase `crews`."""
    clearing: Literal["allowed", "suggested"] | None = None
    """Where she can send `clear_obstacle`."""


class Offers(Struct, frozen=True, gc=False):
    """A player gets the turns of their own characters, the GM everyone's, a spectator none."""

    audience: Audience
    player: str | None
    turns: tuple[Turn, ...]
    damage: DamageOffer | None
    gm: GmOffers | None
    crew_picks: tuple[ChangeCrew, ...] = ()
    """The crews that a player's characters can join, or still move to."""
    reroll: RerollOffer | None = None
    """It can outlast the round, and the scene."""
    best_placed: BestPlaced | None = None
