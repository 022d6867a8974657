"""Everything that a seat can ask for. An unknown field is refused: it may be a misspelt one."""

from typing import Annotated, Literal

from msgspec import Meta

from ionwake_events.basics import (
    Count,
    Counter,
    GameKind,
    HeroPoints,
    Id,
    Ids,
    LibraryKey,
    Name,
    Notes,
    PictureEdit,
    PictureId,
    Place,
    Points,
    Pool,
    Record,
    Result,
    Sentence,
    System,
)
from ionwake_events.cards import Card
from ionwake_events.checks import Declaration
from ionwake_events.effects import Effects
from ionwake_events.setups import MAX_ENEMIES, Setup
from ionwake_events.sheets import Enemy, Level, Ship, SkillEdits, Skills, Source, Vehicle
from ionwake_events.story import Xp

Faces = Annotated[tuple[int, ...], Meta(max_length=10)]
Seq = Annotated[int, Meta(ge=0, le=2**53)]


class BaseCommand(Record, frozen=True, tag_field="type"):
    pass


# Sheets and seats


class Sheet(Record, frozen=True):
    """A character as typed. Of a pool and its maximum, one that is left out equals the other."""

    id: Id
    name: Name
    level: Level = 1
    skills: Skills = {}
    resolve: Pool | None = None
    max_resolve: Pool | None = None
    luck: Pool | None = None
    max_luck: Pool | None = None
    source: Source = None
    picture: PictureEdit | None = None
    """Left out, a character keeps the one that it has."""
    hero_points: HeroPoints | None = None
    """Likewise."""


class SaveCharacter(BaseCommand, frozen=True, tag="save_character"):
    character: Sheet


class EditCharacter(BaseCommand, frozen=True, tag="edit_character"):
    """Whatever is left out stays as it is. With a new maximum alone, the points spent stay spent."""

    character: Id
    name: Name | None = None
    level: Level | None = None
    skills: SkillEdits = {}
    resolve: Pool | None = None
    max_resolve: Pool | None = None
    luck: Pool | None = None
    max_luck: Pool | None = None
    source: Source = None
    picture: PictureEdit | None = None
    hero_points: HeroPoints | None = None


class RemoveCharacter(BaseCommand, frozen=True, tag="remove_character"):
    character: Id


class ClaimCharacter(BaseCommand, frozen=True, tag="claim_character"):
    character: Id


class AssignCharacter(BaseCommand, frozen=True, tag="assign_character"):
    """The GM gives a character to a player or frees it. A player may only free their own."""

    character: Id
    player: Id | None


class Restore(BaseCommand, frozen=True, tag="restore"):
    """Fills Resolve or Luck, for everyone unless `characters` lists some."""

    pool: Literal["resolve", "luck"]
    characters: Ids | None = None


class RenamePlayer(BaseCommand, frozen=True, tag="rename_player"):
    player: Id
    name: Name


class RemovePlayer(BaseCommand, frozen=True, tag="remove_player"):
    player: Id


class RenameTable(BaseCommand, frozen=True, tag="rename_table"):
    name: Name


class LockTable(BaseCommand, frozen=True, tag="lock_table"):
    locked: bool


# Prep and the audience


class SaveContent(BaseCommand, frozen=True, tag="save_content"):
    """All or nothing. A card with a built-in card's id and kind replaces it in later scenes."""

    cards: Annotated[tuple[Card, ...], Meta(max_length=300)] = ()
    enemies: Annotated[tuple[Enemy, ...], Meta(max_length=300)] = ()
    ships: Annotated[tuple[Ship, ...], Meta(max_length=300)] = ()
    vehicles: Annotated[tuple[Vehicle, ...], Meta(max_length=300)] = ()


class PrepareScene(BaseCommand, frozen=True, tag="prepare_scene"):
    """To start it, send its `setup` as a command. With no `adventure` it stays in the one that it is in."""

    id: Id
    setup: Setup
    adventure: Name | None = None


class LoadAdventure(BaseCommand, frozen=True, tag="load_adventure"):
    """All or nothing: the library's entries, then the characters, then the scenes that use them."""

    content: SaveContent = SaveContent()
    characters: Annotated[tuple[Sheet, ...], Meta(max_length=40)] = ()
    scenes: Annotated[tuple[PrepareScene, ...], Meta(max_length=50)] = ()


class RemoveContent(BaseCommand, frozen=True, tag="remove_content"):
    key: LibraryKey


class StartSample(BaseCommand, frozen=True, tag="start_sample"):
    """Adds an invented crew and starts a scene that is ready for its first roll."""

    game: GameKind
    crews: bool = False
    """Several crews, against each other."""


class ShowMeter(BaseCommand, frozen=True, tag="show_meter"):
    shown: bool


class AllowReactions(BaseCommand, frozen=True, tag="allow_reactions"):
    allowed: bool


class RevealSecrets(BaseCommand, frozen=True, tag="reveal_secrets"):
    scene: Seq


class CuePlayback(BaseCommand, frozen=True, tag="cue_playback"):
    """Plays a scene on the overlay, or with no `scene` stops."""

    scene: Seq | None
    first: Seq | None = None
    last: Seq | None = None
    speed: Annotated[float, Meta(ge=0.25, le=8)] = 1


class Show(BaseCommand, frozen=True, tag="show"):
    """Puts it on every screen."""

    title: Name | None = None
    text: Notes = ""
    picture: PictureId | None = None


class PutAway(BaseCommand, frozen=True, tag="put_away"):
    pass


class EditNotes(BaseCommand, frozen=True, tag="edit_notes"):
    """Those of the running or the last scene."""

    notes: Notes


class Repair(BaseCommand, frozen=True, tag="repair"):
    """`craft` is its name. With nothing else, it is as new."""

    craft: LibraryKey
    hull_points: Points | None = None
    systems: Annotated[tuple[System, ...], Meta(max_length=5)] | None = None
    sdp: Points | None = None
    sp: Points | None = None


# Play, in every game


class TakeRole(BaseCommand, frozen=True, tag="take_role"):
    """With `swap`, the holder of a single seat gets this character's old role."""

    character: Id
    role: Id | None
    swap: bool = False


class MarkUnable(BaseCommand, frozen=True, tag="mark_unable"):
    character: Id
    unable: bool


class ChangeCrew(BaseCommand, frozen=True, tag="change_crew"):
    """Where there are several, `crew` is the one to join or to move to."""

    character: Id
    aboard: bool
    crew: Id | None = None


class Declare(BaseCommand, Declaration, frozen=True, tag="declare"):
    pass


class Roll(BaseCommand, frozen=True, tag="roll"):
    by: Id
    dice: Faces | None = None


class RollOpponents(BaseCommand, frozen=True, tag="roll_opponents"):
    """Rolls every enemy check that waits, or runs every rival that has yet to go."""


class Improvise(BaseCommand, frozen=True, tag="improvise"):
    """A card for this round only. An obstacle is presented at once."""

    card: Card
    hard: bool = False


class PitchStunt(BaseCommand, frozen=True, tag="pitch_stunt"):
    """It replaces the character's last pitch."""

    character: Id
    text: Name
    skill: Id | None = None


class DropPitch(BaseCommand, frozen=True, tag="drop_pitch"):
    """Its player withdraws it, or the GM turns it down."""

    character: Id


class AcceptPitch(BaseCommand, frozen=True, tag="accept_pitch"):
    """Makes it a stunt for this round. With no `dc` it is Average, and with no `success` it scores 1."""

    character: Id
    skill: Id
    dc: Count | None = None
    hard: bool = False
    success: Effects | None = None
    failure: Effects = ()


class Correct(BaseCommand, frozen=True, tag="correct"):
    """`owner` is a character, an enemy, a rival, a track, a crew or `vehicle`."""

    owner: Id
    counter: Counter
    value: Annotated[int, Meta(ge=-99, le=99_999)]
    reason: Sentence = ""


class ClearStatus(BaseCommand, frozen=True, tag="clear_status"):
    status: Seq
    reason: Sentence = ""


class EndEncounter(BaseCommand, frozen=True, tag="end_encounter"):
    result: Result


class EditOutcome(BaseCommand, frozen=True, tag="edit_outcome"):
    """Whatever is left out stays as it is. Where there are several, a result or a loss is a `crew`'s."""

    result: Result | None = None
    shield_points_lost: Points | None = None
    hull_points_lost: Points | None = None
    wrecked: Annotated[tuple[System, ...], Meta(max_length=5)] | None = None
    sdp_lost: Points | None = None
    sp_lost: Points | None = None
    place: Place | None = None
    xp: Xp | None = None
    note: Sentence | None = None
    crew: Id | None = None


class CountInSeries(BaseCommand, frozen=True, tag="count_in_series"):
    """Moves the scene that has ended into a series, or out of its own."""

    series: Name | None


class Undo(BaseCommand, frozen=True, tag="undo"):
    pass


class Redo(BaseCommand, frozen=True, tag="redo"):
    pass


# A chase or a race


class PresentObstacle(BaseCommand, frozen=True, tag="present_obstacle"):
    obstacle: Id | None
    hard: bool = False


class DrawObstacle(BaseCommand, frozen=True, tag="draw_obstacle"):
    hard: bool = False


class OpenPoll(BaseCommand, frozen=True, tag="open_poll"):
    obstacles: Annotated[tuple[Id, ...], Meta(min_length=2, max_length=4)]


class ClosePoll(BaseCommand, frozen=True, tag="close_poll"):
    """Presents the obstacle with the most votes, or the first listed of a tie."""

    hard: bool = False


class CancelPoll(BaseCommand, frozen=True, tag="cancel_poll"):
    pass


class Pass(BaseCommand, frozen=True, tag="pass"):
    """In a second-edition chase it is one character's turn, and names them `by`."""

    crew: Id | None = None
    by: Id | None = None


class Assist(BaseCommand, frozen=True, tag="assist"):
    """Helps the check that a crewmate has declared. It is rolled at once."""

    by: Id
    skill: Id
    dice: Faces | None = None


class BackPlan(BaseCommand, frozen=True, tag="back_plan"):
    """`character` votes for `by` to take `action` this round. With neither, the vote is withdrawn."""

    character: Id
    by: Id | None = None
    action: Id | None = None


# A combat


class TacticChoice(Record, frozen=True):
    enemy: Id
    tactic: Id | None
    hard: bool = False


class ChooseTactics(BaseCommand, frozen=True, tag="choose_tactics"):
    tactics: Annotated[tuple[TacticChoice, ...], Meta(max_length=2 * MAX_ENEMIES)]


class SpendResolve(BaseCommand, frozen=True, tag="spend_resolve"):
    by: Id
    ally: Id | None = None
    target: Id | None = None


class UseUpgrade(BaseCommand, frozen=True, tag="use_upgrade"):
    """`by` is the crew member who works it. `dice` are for a reroll or the upgrade's own d20."""

    upgrade: Id
    by: Id
    ally: Id | None = None
    dice: Faces | None = None


class Foretell(BaseCommand, frozen=True, tag="foretell"):
    enemy: Id
    tactic: Id
    hard: bool = False


class EndRound(BaseCommand, frozen=True, tag="end_round"):
    pass


class AddEnemy(BaseCommand, frozen=True, tag="add_enemy"):
    enemy: Enemy


class RemoveEnemy(BaseCommand, frozen=True, tag="remove_enemy"):
    enemy: Id
    status: Literal["out", "fled"] = "out"


# A second-edition chase


class Award(BaseCommand, frozen=True, tag="award"):
    """Chase Points for help that needs no check. It is the character's turn."""

    by: Id
    points: Annotated[int, Meta(ge=1, le=2)]


class ClearObstacle(BaseCommand, frozen=True, tag="clear_obstacle"):
    pass


class Reroll(BaseCommand, frozen=True, tag="reroll"):
    """Spends a Hero Point on the latest check."""

    by: Id
    dice: Faces | None = None


Command = (
    SaveCharacter
    | EditCharacter
    | RemoveCharacter
    | ClaimCharacter
    | AssignCharacter
    | Restore
    | RenamePlayer
    | RemovePlayer
    | RenameTable
    | LockTable
    | SaveContent
    | PrepareScene
    | LoadAdventure
    | RemoveContent
    | StartSample
    | ShowMeter
    | AllowReactions
    | RevealSecrets
    | CuePlayback
    | Show
    | PutAway
    | EditNotes
    | Repair
    | Setup
    | TakeRole
    | MarkUnable
    | ChangeCrew
    | Declare
    | Roll
    | RollOpponents
    | Improvise
    | PitchStunt
    | DropPitch
    | AcceptPitch
    | Correct
    | ClearStatus
    | EndEncounter
    | EditOutcome
    | CountInSeries
    | Undo
    | Redo
    | PresentObstacle
    | DrawObstacle
    | OpenPoll
    | ClosePoll
    | CancelPoll
    | Pass
    | Assist
    | BackPlan
    | ChooseTactics
    | SpendResolve
    | UseUpgrade
    | Foretell
    | EndRound
    | AddEnemy
    | RemoveEnemy
    | Award
    | ClearObstacle
    | Reroll
)
