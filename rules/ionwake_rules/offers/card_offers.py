"""The offers of a game that is played with roles and cards."""

from collections.abc import Iterable, Sequence

from ionwake_events.cards import Card
from ionwake_events.checks import Declaration
from ionwake_events.table_events import StuntPitched
from ionwake_projections.state.model import Game
from ionwake_rules.checks.plan import Plan
from ionwake_rules.games.interface import CardOfferRules, OfferRules
from ionwake_rules.offers.crew import CrewMember
from ionwake_rules.offers.moves import odds_of, try_plan
from ionwake_rules.offers.pitches import skills_as_card
from ionwake_rules.offers.scene import Scene
from ionwake_rules.offers.types import GmOffers, Odds, StuntSkill, Turn


class CardOffers(OfferRules):
    def __init__(self, rules: CardOfferRules) -> None:
        self._rules = rules
        self.voting_phases = rules.voting_phases

    def turn(self, member: CrewMember, hidden: bool) -> Turn:
        return member.card_turn(self._rules, hidden)

    def listed_actions(self, member: CrewMember) -> Iterable[Card]:
        return self._rules.listed_actions(member)

    def declared_odds(self, game: Game, declared: Declaration, hidden: bool) -> Odds | None:
        plan = try_plan(game, declared)
        return odds_of(plan, hidden) if isinstance(plan, Plan) else None

    def pitch_skills(self, game: Game, next_seq: int, pitch: StuntPitched) -> tuple[StuntSkill, ...]:
        return skills_as_card(game, next_seq, pitch)

    def gm_step(self, base: GmOffers, scene: Scene, turns: Sequence[Turn]) -> GmOffers:
        return self._rules.gm_step(base, scene, turns)

    def after_the_end(self, base: GmOffers, game: Game) -> GmOffers:
        return self._rules.after_the_end(base, game)
