"""An index of a log, for reading its past at a cost that does not grow with its length."""

from array import array
from bisect import bisect_right
from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ionwake_events.basics import GameKind, Result
from ionwake_events.entry import Entry, Redone, Undone
from ionwake_events.play_events import Outcome
from ionwake_projections.fold import EMPTY, RECENT, TableState
from ionwake_projections.state.model import Game
from ionwake_projections.state.secret_tracks import secret_tracks
from ionwake_projections.state.setups import podium_of
from ionwake_projections.state.story import ending_reached

CHECKPOINT_EVERY = 32
CHANGES_KEPT = 256


class Transition(NamedTuple):
    """What one entry did to the game. Undo and redo count as play."""

    before: Game
    after: Game
    is_play: bool


class CrewSummary(Struct, frozen=True):
    """One of several. `members` are names."""

    id: str
    craft: str
    members: tuple[str, ...]
    outcome: Outcome | None


class SceneSummary(Struct, frozen=True):
    """One encounter. `scene` is the seq that started it, and `last` the seq of its latest play."""

    scene: int
    last: int
    at: int
    kind: GameKind
    title: str | None
    craft: str
    result: Result | None
    rounds: int
    crew: tuple[str, ...]
    secret: bool
    revealed: bool
    outcome: Outcome | None = None
    """It has no `xp` for a reader from whom the scene's numbers are secret."""
    ending: str | None = None
    """The title of the ending that it reached."""
    secret_tracks: bool = False
    """Only the GM is ever told that it has any."""
    crews: tuple[CrewSummary, ...] = ()
    """Where there are several, `craft` is the first one's."""
    podium: int | None = None

    def for_the_table(self) -> "SceneSummary":
        hides_xp = self.outcome and self.secret and not self.revealed
        outcome = replace(self.outcome, xp=None) if self.outcome and hides_xp else self.outcome
        return replace(self, outcome=outcome, secret_tracks=False)


class Timeline:
    """Questions about the past take a horizon, and their answers depend on nothing after it."""

    def __init__(self) -> None:
        self.now = EMPTY
        self._checkpoints = [EMPTY]
        self._unreached: list[int] = []
        """The current scene's checkpoints that no undo or redo has reached back across."""
        self._times = array("q", [0])
        self._plays = array("q")
        self._flips: dict[int, list[int]] = {}
        """For each entry that was ever undone, the seqs that undid and redid it in turn."""
        self._scenes: dict[int, tuple[int, Game]] = {}
        """The seq of each scene's latest play, and the game as that left it."""
        self._openings = [EMPTY]
        """The game as each scene began. No undo reaches back across one."""
        self._changes: deque[Transition] = deque(maxlen=CHANGES_KEPT)

    def add(self, entry: Entry, after: TableState) -> None:
        is_play = entry.kind != "table"
        self._changes.append(Transition(self.now.game, after.game, is_play))
        self.now = after
        self._times.append(entry.at)
        encounter = after.game.encounter
        if encounter and encounter.scene == entry.seq:
            self._slim_checkpoints()
            self._openings.append(TableState(after.seq, after.game))
        if entry.seq % CHECKPOINT_EVERY == 0:
            self._unreached.append(len(self._checkpoints))
            self._checkpoints.append(after)
        for event in entry.events:
            if isinstance(event, (Undone, Redone)):
                self._flips.setdefault(event.seq, []).append(entry.seq)
                while self._unreached and self._unreached[-1] * CHECKPOINT_EVERY >= event.seq:
                    self._unreached.pop()
        if encounter and (encounter.scene == entry.seq or is_play):
            self._plays.append(entry.seq)
            self._scenes[encounter.scene] = (entry.seq, after.game)

    def checkpoint(self, seq: int) -> TableState:
        """A state to fold on from, far enough before `seq` to rebuild the journal's last entries too.

        What comes of it can be shown, but not played on: it may have forgotten what undo would take back.
        """
        if seq >= self.now.seq:
            return self.now
        return self._checkpoints[max(0, seq - RECENT) // CHECKPOINT_EVERY]

    def opening(self, seq: int) -> TableState:
        """The latest start of a scene up to `seq`. It holds nothing of the journal before it."""
        return self._openings[bisect_right(self._openings, seq, key=lambda state: state.seq) - 1]

    def changes_since(self, seq: int) -> list[Transition] | None:
        """Oldest first. None if `seq` is too long ago, or still to come."""
        count = self.now.seq - seq
        if not 0 <= count <= len(self._changes):
            return None
        return list(islice(reversed(self._changes), count))[::-1]

    def time_of(self, seq: int) -> int:
        return self._times[seq]

    def seq_at(self, time: int) -> int:
        """The last entry written by `time`, or else the first."""
        # Clocks differ and are set back, so the times need not be sorted.
        seq = self.now.seq
        while seq > 1 and self._times[seq] > time:
            seq -= 1
        return seq

    def undone(self, seq: int, horizon: int) -> bool:
        return bisect_right(self._flips.get(seq, ()), horizon) % 2 == 1

    def scenes(self, horizon: TableState) -> Iterator[SceneSummary]:
        return (summary for scene in list(self._scenes) if (summary := self.scene(scene, horizon)))

    def scene(self, scene: int, horizon: TableState) -> SceneSummary | None:
        if scene not in self._scenes or scene > horizon.seq:
            return None
        last, game = self._scenes[scene]
        if horizon.game.encounter and horizon.game.encounter.scene == scene:
            last, game = self._plays[bisect_right(self._plays, horizon.seq) - 1], horizon.game
        encounter = game.encounter
        assert encounter is not None
        ending = ending_reached(encounter)
        return SceneSummary(
            scene=scene,
            last=last,
            at=self._times[scene],
            kind=encounter.kind,
            title=encounter.start.setup.title,
            craft=encounter.first_side.craft.name,
            result=encounter.outcome.result if encounter.outcome else None,
            rounds=encounter.round.number,
            crew=tuple(game.cast().values()),
            secret=encounter.has("secret_numbers"),
            revealed=scene in horizon.game.revealed,
            outcome=encounter.outcome,
            ending=ending.title if ending else None,
            secret_tracks=bool(secret_tracks(encounter)),
            crews=tuple(
                CrewSummary(side.id, side.craft.name, tuple(map(game.name_of, side.members)), side.outcome)
                for side in encounter.sides.values()
                if encounter.has_crews
            ),
            podium=podium_of(encounter.start.setup),
        )

    def _slim_checkpoints(self) -> None:
        """Undo cannot enter a past scene, so its states need not keep every step of it alive."""
        for index in self._unreached:
            state = self._checkpoints[index]
            self._checkpoints[index] = TableState(state.seq, state.game)
        self._unreached.clear()
