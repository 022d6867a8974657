"""What a journal line may draw on."""

from msgspec import Struct, field

from ionwake_events.effects import CREW, OPPONENTS
from ionwake_events.entry import Redone, Undone
from ionwake_events.play_events import CounterChanged, PlayEvent
from ionwake_projections.fold import Moment
from ionwake_projections.games import projection_of
from ionwake_projections.state.evolve import evolve
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.wording.words import isolated


class _Progress(Struct):
    events: int = 0
    game: Game | None = None


class LineContext(Struct, frozen=True):
    moment: Moment
    backstage: bool
    """The reader is the GM."""
    hidden: bool
    """The scene's numbers are secret from the reader."""
    unseen: frozenset[str] = frozenset()
    """The tracks that are."""
    _applied: _Progress = field(default_factory=_Progress)

    @property
    def encounter(self) -> Encounter:
        if self.moment.after.encounter is None:
            raise ValueError("Play outside an encounter")
        return self.moment.after.encounter

    @property
    def opens_scene(self) -> bool:
        return self.encounter.scene == self.moment.entry.seq

    @property
    def during(self) -> Encounter:
        """The encounter in the round of the command, whose improvised cards may be gone afterwards."""
        before = self.moment.before.encounter
        same_round = before is None or self.opens_scene or before.round.number == self.encounter.round.number
        return self.encounter if same_round or before is None else before

    @property
    def gm(self) -> str:
        encounter = self.moment.after.encounter
        return projection_of(encounter.kind).gm if encounter else "The GM"

    def name(self, actor: str) -> str:
        if actor == CREW:
            return "the crew"
        if actor == OPPONENTS:
            return f"each {projection_of(self.encounter.kind).opponent}"
        return isolated(self.moment.after.name_of(actor))

    def roller(self, actor: str) -> str:
        """With their crew, where there are several."""
        encounter = self.encounter
        has_crew = encounter.has_crews and actor in encounter.crew
        return self.name(actor) + (f" ({self.name(encounter.side_of(actor).id)})" if has_crew else "")

    def crew(self, side: str) -> str:
        """As a sentence's subject."""
        return self.name(side) if self.encounter.has_crews else "The crew"

    def player(self, player: str) -> str:
        return isolated((self.moment.before.players | self.moment.after.players).get(player, player))

    def hard_mark(self, hard: bool) -> str:
        return " (Hard)" if hard and not self.hidden else ""

    def hides_counters_of(self, owner: str) -> bool:
        banked = projection_of(self.encounter.kind).banks_successes
        return self.hidden and banked and owner in self.encounter.opponents

    def game_before(self, event: PlayEvent) -> Game:
        """With the entry's earlier events applied. It goes on from the last call, as lines come in order."""
        entry, applied = self.moment.entry, self._applied
        events, count = entry.events, len(entry.events)
        place = next((at for at in range(applied.events, count) if events[at] is event), None)
        if place is None:
            place = next((at for at in range(count) if events[at] is event), count)
            applied.events, applied.game = 0, None
        game = applied.game or self.moment.before
        for earlier in events[applied.events : place]:
            if not isinstance(earlier, (Undone, Redone)):
                game = evolve(game, earlier, entry.seq, entry.at)
        applied.events, applied.game = place, game
        return game

    def moved(self, event: CounterChanged) -> int:
        """How far the counter went, which its floor or its ceiling may make less than the card says."""
        game = self.game_before(event)
        encounter = game.encounter
        had: int
        if event.counter == "resolve" or not encounter:
            had = getattr(game.characters[event.owner], event.counter)
        elif event.counter == "points":
            had = encounter.tracks[event.owner]
        elif side := encounter.sides.get(event.owner):
            had = side.counters[event.counter]
        else:
            had = getattr(encounter.opponents[event.owner], event.counter)
        return min(abs(event.change), abs(event.total - had))
