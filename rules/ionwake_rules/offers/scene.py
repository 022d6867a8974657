"""A running scene in one state, with the work that its offers share."""

from msgspec.structs import replace

from ionwake_events.cards import Card
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.views.types import CardView
from ionwake_projections.wording.cards import scene_card_view
from ionwake_rules.games import rules_of
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.offers.bounds import is_laden
from ionwake_rules.offers.memo import Memo


class Scene:
    """`memo` lasts while the scene and its crew do, and `setting` until more than a declaration changes."""

    def __init__(self, game: Game, encounter: Encounter, memo: Memo) -> None:
        self.game, self.encounter, self.crew = game, encounter, encounter.crew
        self.rules, self.ruleset = rules_of(encounter.kind).offers, ruleset(encounter.kind)
        self.memo = memo.recall("scene", (encounter.start, self.crew), Memo)
        self.setting = self.memo.recall("setting", _setting(game, encounter), Memo)
        self.listings = self.setting.recall("listings", None, self._listings)
        """It lasts while the cards that are worth showing to each side and role do."""
        self._gated: Game | None = None

    def _listings(self) -> Memo:
        encounter, now = self.encounter, self.encounter.round
        stances = [status.rule.stance for status in encounter.statuses if status.rule.stance]
        inputs = (encounter.deck, now.improvised, now.stunt_crews, stances, is_laden(encounter))
        return self.memo.recall("listings", inputs, Memo)

    @property
    def gated(self) -> Game:
        """With only the statuses that can bar or permit a card, to ask that of many cards."""
        if self._gated is None:
            statuses = self.encounter.statuses
            gates = tuple([status for status in statuses if status.rule.ban or status.rule.action])
            self._gated = replace(self.game, encounter=replace(self.encounter, statuses=gates))
        return self._gated

    def view(self, card: Card, hidden: bool = False) -> CardView:
        views: dict[tuple[Card, bool], CardView]
        views = self.memo.recall("views", self.encounter.round.improvised, dict)
        if (view := views.get((card, hidden))) is None:
            view = views[card, hidden] = scene_card_view(card, self.encounter, hidden)
        return view


def _setting(game: Game, encounter: Encounter) -> object:
    """The scene without what no action's odds depend on, so that it is the same after a declaration."""
    now = replace(encounter.round, obstacle=None, declarations={}, plans={}, pitch_answers={})
    sides = {id: replace(side, laps=()) for id, side in encounter.sides.items()}
    timeless = replace(
        encounter, phase="roles", interrupted=None, sides=sides, round=now, pitches={}, notes=None
    )
    return timeless, game.characters, tuple(encounter.roles)
