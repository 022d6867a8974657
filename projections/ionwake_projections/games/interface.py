"""What a game supplies so that its scenes can be shown and told."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from ionwake_events.basics import Result
from ionwake_events.effects import CardKind
from ionwake_events.play_events import PlayEvent
from ionwake_events.setups import BaseSetup

if TYPE_CHECKING:
    from ionwake_projections.games.table import EncounterView
    from ionwake_projections.journal.context import LineContext
    from ionwake_projections.state.model import Encounter, Game
    from ionwake_projections.views.types import DiceView

OwnSetup = TypeVar("OwnSetup", bound=BaseSetup)


@dataclass(frozen=True, slots=True, kw_only=True)
class GameProjection(Generic[OwnSetup]):
    setup: type[OwnSetup]
    craft_field: str | None
    """The field of the setup, or of each of its crews, that holds the craft. None in a game without one."""
    dice: DiceView
    view: Callable[[Game, Encounter, OwnSetup, bool], EncounterView]
    """With its last argument true, it must not read a secret number."""
    opening_line: Callable[[LineContext, OwnSetup], str]
    play_line: Callable[[LineContext, PlayEvent], str | None]
    """For the events that `journal/play_lines.py` has no line for, and for a side's own points."""
    follow: Callable[[Encounter, Encounter, PlayEvent, int], Encounter] | None = None
    """Takes the scene before and after an event, the event and its seq, and adds the game's own changes."""
    noun: str = ""
    """What people call a scene of it, if not by its kind."""
    full_name: str = ""
    """The same, where it must be told from the other games."""
    opponent: str = "opponent"
    """What one is called."""
    opponent_cards: CardKind = "rival"
    gm: str = "The GM"
    closing_words: Callable[[OwnSetup, Result], str] = lambda _setup, _result: ""
    """What the result means, where the GM has prepared no ending of her own."""
    obstacle_text: Callable[[Encounter, str], str] = lambda scene, card: scene.cards("obstacle")[card].text
    """Of one that has been presented, by its id."""
    banks_successes: bool = False
    """Successes count against a target, not for the roller's side. Opponents' counters can be secret."""
    keeps_laps: bool = False
    has_meter: bool = False
    """The GM can show the table its chance of winning."""
