"""How one character would fare with each card, kept for as long as nothing that bears on it changes."""

from ionwake_events.cards import Card
from ionwake_events.checks import Declaration
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game
from ionwake_rules.checks import legality
from ionwake_rules.checks.plan import Plan, target_dc
from ionwake_rules.offers.moves import first_picks, move_for, plan_with_best_skill
from ionwake_rules.offers.types import Move
from ionwake_rules.refusal import Refusal, illegal


class CardPlan:
    """A card with its best plan, or the reason against it."""

    def __init__(self, card: Card, plan: Plan | Refusal) -> None:
        self.card, self.plan = card, plan
        self._moves: dict[bool, Move] = {}

    def move(self, encounter: Encounter, hidden: bool) -> Move:
        if hidden not in self._moves:
            self._moves[hidden] = move_for(encounter, self.card, self.plan, hidden)
        return self._moves[hidden]


def inputs_of(game: Game, encounter: Encounter, member: str) -> object:
    """All that decides a character's checks within one scene, once the card and its picks are given."""
    side = encounter.side_of(member)
    return (
        game.characters[member],
        (side.id, facts.is_alone(encounter, member)),
        [assist for assist in encounter.round.assists.values() if assist.side == side.id],
        encounter.round.stunt_crews,
        encounter.roles.get(member),
        encounter.previous_checks,
        encounter.tracks,
        encounter.round.obstacle_hard,
        [ruling for ruling in encounter.round.rulings.values() if ruling.by == member],
        facts.has_acted(encounter, member),
        facts.bearing_on(encounter, member),
    )


class PlanCache:
    """For a character who is able to act, while `inputs_of` stays the same."""

    def __init__(self, member: str) -> None:
        self._member = member
        self._settled: dict[Card, CardPlan | None] = {}
        """None for a card whose picks must be looked at each time."""
        self._picked: dict[tuple[Card, Declaration, int], CardPlan] = {}

    def planned(self, game: Game, encounter: Encounter, card: Card) -> CardPlan:
        if card not in self._settled:
            if reason := legality.card_barred(game, self._member, card):
                self._settled[card] = CardPlan(card, illegal(reason))
            elif card.target or card.ally or card.boost:
                self._settled[card] = None
            else:
                self._settled[card] = self._with_picks(game, encounter, card)
        return self._settled[card] or self._with_picks(game, encounter, card)

    def _with_picks(self, game: Game, encounter: Encounter, card: Card) -> CardPlan:
        try:
            picks = first_picks(game, self._member, card)
            key = (card, picks, target_dc(encounter, picks.target))
            if key not in self._picked:
                self._picked[key] = CardPlan(card, plan_with_best_skill(game, card, picks))
            return self._picked[key]
        except Refusal as refusal:
            return CardPlan(card, refusal.with_traceback(None))
