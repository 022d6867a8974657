"""What a journal line may draw on."""

from msgspec import Struct

from ionwake_events.effects import CREW, OPPONENTS
from ionwake_projections.fold import Moment
from ionwake_projections.state.model import Encounter
from ionwake_projections.wording.words import gm_title, isolated


class LineContext(Struct, frozen=True):
    moment: Moment
    backstage: bool
    """The reader is the GM."""
    hidden: bool
    """The scene's numbers are secret from the reader."""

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
        return gm_title(encounter.kind if encounter else None)

    def name(self, actor: str) -> str:
        if actor == CREW:
            return "the crew"
        if actor == OPPONENTS:
            return "each enemy" if self.encounter.kind == "combat" else "each rival"
        return isolated(self.moment.after.name_of(actor))

    def player(self, player: str) -> str:
        return isolated((self.moment.before.players | self.moment.after.players).get(player, player))
