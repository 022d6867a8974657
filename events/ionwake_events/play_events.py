"""What happens in an encounter. An entry made only of these can be undone."""

from ionwake_events.basics import (
    VEHICLE,
    Counter,
    CrewPhase,
    Look,
    OutcomeRow,
    Phase,
    PictureId,
    Record,
    Result,
    Standing,
    System,
)
from ionwake_events.cards import Card
from ionwake_events.checks import Check, Declaration
from ionwake_events.effects import Status
from ionwake_events.sheets import Condition


class BasePlayEvent(Record, frozen=True, tag_field="type"):
    pass


class Opponent(Record, frozen=True):
    """An enemy ship or a rival. A rival has only a name, a bonus and its successes."""

    id: str
    name: str
    bonus: int
    tier: float = 0
    dc: int = 0
    max_hp: int = 0
    hp: int = 0
    threshold: int = 0
    successes: int = 0
    standing: Standing = "in"
    look: Look = "ships"
    picture: PictureId | None = None


class OpponentArrived(BasePlayEvent, frozen=True, tag="opponent_arrived"):
    opponent: Opponent


class OpponentLeft(BasePlayEvent, frozen=True, tag="opponent_left"):
    opponent: str
    standing: Standing


class CrewChanged(BasePlayEvent, frozen=True, tag="crew_changed"):
    character: str
    aboard: bool
    crew: str | None = None
    """The one that they join, where there are several."""


class RoleTaken(BasePlayEvent, frozen=True, tag="role_taken"):
    character: str
    role: str | None


class AbilityMarked(BasePlayEvent, frozen=True, tag="ability_marked"):
    character: str
    unable: bool


class RoundStarted(BasePlayEvent, frozen=True, tag="round_started"):
    round: int


class PhaseChanged(BasePlayEvent, frozen=True, tag="phase_changed"):
    """`then` is the phase that damage interrupted."""

    phase: Phase
    then: Phase | None = None


class CrewPhaseChanged(BasePlayEvent, frozen=True, tag="crew_phase_changed"):
    """The same, for one of several crews."""

    crew: str
    phase: CrewPhase
    then: CrewPhase | None = None


class CardImprovised(BasePlayEvent, frozen=True, tag="card_improvised"):
    """A card that is in play for this round only. With `crew`, no other may use it."""

    card: Card
    crew: str | None = None


class ObstaclePresented(BasePlayEvent, frozen=True, tag="obstacle_presented"):
    obstacle: str | None
    hard: bool


class PollOpened(BasePlayEvent, frozen=True, tag="poll_opened"):
    """The audience may choose the round's obstacle from these."""

    obstacles: tuple[str, ...]


class PollClosed(BasePlayEvent, frozen=True, tag="poll_closed"):
    """With no `winner`, the GM called it off."""

    winner: str | None
    votes: dict[str, int]


class Passed(BasePlayEvent, frozen=True, tag="passed"):
    phase: Phase
    side: str = VEHICLE


class Tactic(Record, frozen=True):
    enemy: str
    tactic: str
    hard: bool


class TacticChosen(BasePlayEvent, frozen=True, tag="tactic_chosen"):
    choice: Tactic


class TacticForetold(BasePlayEvent, frozen=True, tag="tactic_foretold"):
    choice: Tactic
    round: int


class Declared(BasePlayEvent, frozen=True, tag="declared"):
    """`alone` takes every other waiting declaration away.

    With `ruling` it is the GM's, and its `hard` and `modifier` stand for that roller and card until the roll.
    """

    declaration: Declaration
    alone: bool
    ruling: bool = False


class CheckRolled(BasePlayEvent, frozen=True, tag="check_rolled"):
    check: Check


class Assisted(BasePlayEvent, frozen=True, tag="assisted"):
    """Follows an assist's check. `bonus` is for the side's check in this phase, and 0 after a failure."""

    side: str
    phase: Phase
    by: str
    bonus: int


class CrewStruck(BasePlayEvent, frozen=True, tag="crew_struck"):
    """A hit from the crew `by`, which waits until `crew` is done."""

    crew: str
    by: str
    source: str


class StrikeLanded(BasePlayEvent, frozen=True, tag="strike_landed"):
    """The crew takes the one hit that others can deal it in a round."""

    crew: str


class DieRolled(BasePlayEvent, frozen=True, tag="die_rolled"):
    """A die that the server rolled for a card or the outcome, and what it meant."""

    source: str
    sides: int
    face: int
    meaning: str


class DamageOwed(BasePlayEvent, frozen=True, tag="damage_owed"):
    """A hit on a vehicle, whose dice are still to roll. `dice` is how many, if not the usual number."""

    source: str
    dice: int | None = None
    side: str = VEHICLE


class DamageRolled(BasePlayEvent, frozen=True, tag="damage_rolled"):
    dice: tuple[int, ...]
    typed: bool
    total: int
    armour: int
    through: int
    side: str = VEHICLE


class CounterChanged(BasePlayEvent, frozen=True, tag="counter_changed"):
    """`change` is what the card dealt or gave, before any floor or ceiling; `total` is what stands."""

    owner: str
    counter: Counter
    change: int
    total: int
    source: str


class BankEmptied(BasePlayEvent, frozen=True, tag="bank_emptied"):
    """Banked successes became hits, and `left` stay."""

    enemy: str
    left: int


class CounterCorrected(BasePlayEvent, frozen=True, tag="counter_corrected"):
    owner: str
    counter: Counter
    total: int
    reason: str


class StatusGranted(BasePlayEvent, frozen=True, tag="status_granted"):
    status: Status


class StatusUsesChanged(BasePlayEvent, frozen=True, tag="status_uses_changed"):
    status: int
    uses: int


class StatusesEnded(BasePlayEvent, frozen=True, tag="statuses_ended"):
    """Used up or expired; with a `reason`, cleared by a card or the GM."""

    statuses: tuple[int, ...]
    reason: str | None = None


class ResolveOffered(BasePlayEvent, frozen=True, tag="resolve_offered"):
    """`granted` are the statuses that the success gave."""

    character: str
    granted: tuple[int, ...]


class ResolveSpent(BasePlayEvent, frozen=True, tag="resolve_spent"):
    character: str
    source: str


class UpgradeUsed(BasePlayEvent, frozen=True, tag="upgrade_used"):
    upgrade: str


class Noted(BasePlayEvent, frozen=True, tag="noted"):
    source: str
    text: str


class Outcome(Record, frozen=True):
    """How a scene ended. Each game fills in only its own losses."""

    result: Result
    shield_points_lost: int = 0
    hull_points_lost: int = 0
    wrecked: tuple[System, ...] = ()
    sdp_lost: int = 0
    sp_lost: int = 0
    place: int | None = None
    xp: int | None = None
    note: str = ""


class EndingDue(BasePlayEvent, frozen=True, tag="ending_due"):
    """A track or a card ends a scene of several crews as this round ends. `crew` played the card."""

    result: Result
    by: str
    crew: str | None = None


class CrewFinish(Record, frozen=True):
    outcome: Outcome
    row: OutcomeRow


class EncounterEnded(BasePlayEvent, frozen=True, tag="encounter_ended"):
    """`early` is the GM's ruling. `by` is the track or the card that ended it."""

    outcome: Outcome
    early: bool
    row: OutcomeRow | None = None
    by: str | None = None
    crews: dict[str, CrewFinish] = {}
    """Where there are several, the losses and places are here and not in `outcome`."""


class OutcomeEdited(BasePlayEvent, frozen=True, tag="outcome_edited"):
    outcome: Outcome
    crew: str | None = None


class Placing(Record, frozen=True):
    """A crew's or a rival's. A series knows each by name."""

    name: str
    crew: bool
    place: int
    points: int


class SeriesScored(BasePlayEvent, frozen=True, tag="series_scored"):
    """What the ended scene counts toward, in place of anything that it did before."""

    series: str | None
    placings: tuple[Placing, ...]


class ConditionChanged(BasePlayEvent, frozen=True, tag="condition_changed"):
    """What a scene's outcome leaves of its craft."""

    craft: str
    condition: Condition


class PitchAccepted(BasePlayEvent, frozen=True, tag="pitch_accepted"):
    character: str


class TurnSpent(BasePlayEvent, frozen=True, tag="turn_spent"):
    """A turn with no check: a pass, or help for which the GM gives `points`."""

    by: str
    points: int


class ObstacleCleared(BasePlayEvent, frozen=True, tag="obstacle_cleared"):
    """`cleared` is how many are now behind the crew. With `ruled`, the GM let it through."""

    cleared: int
    ruled: bool


class RollTakenBack(BasePlayEvent, frozen=True, tag="roll_taken_back"):
    """The scene is again as it was before its latest check, which the same entry rolls anew."""

    by: str


class DeclarationsKept(BasePlayEvent, frozen=True, tag="declarations_kept"):
    """Those made since a roll that was taken back, which wait again. `rulings` are the GM's among them."""

    declarations: tuple[Declaration, ...]
    rulings: tuple[Declaration, ...]


PlayEvent = (
    OpponentArrived
    | OpponentLeft
    | CrewChanged
    | RoleTaken
    | AbilityMarked
    | RoundStarted
    | PhaseChanged
    | CardImprovised
    | ObstaclePresented
    | PollOpened
    | PollClosed
    | Passed
    | TacticChosen
    | TacticForetold
    | Declared
    | CheckRolled
    | DieRolled
    | DamageOwed
    | DamageRolled
    | CounterChanged
    | BankEmptied
    | CounterCorrected
    | StatusGranted
    | StatusUsesChanged
    | StatusesEnded
    | ResolveOffered
    | ResolveSpent
    | UpgradeUsed
    | Noted
    | EncounterEnded
    | OutcomeEdited
    | ConditionChanged
    | PitchAccepted
    | CrewPhaseChanged
    | Assisted
    | CrewStruck
    | StrikeLanded
    | EndingDue
    | SeriesScored
    | TurnSpent
    | ObstacleCleared
    | RollTakenBack
    | DeclarationsKept
)
