"""Builds each seat's offers."""

from msgspec.structs import replace

from ionwake_projections.fold import TableState
from ionwake_projections.state.facts import VOTING_PHASES
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.views.build import hides_numbers
from ionwake_rules.checks.plan import Plan
from ionwake_rules.commands import BackPlan
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.offers.cache import CardPlan
from ionwake_rules.offers.crew import CrewMember
from ionwake_rules.offers.gm import gm_offers, opponent_turns
from ionwake_rules.offers.memo import Memo
from ionwake_rules.offers.types import DamageOffer, Dice, Offers, PlanOffer, Turn
from ionwake_rules.scene.turns import rollable
from ionwake_rules.seats import Seat


def offers_for(state: TableState, seat: Seat) -> Offers:
    return OfferBuilder(state, Memo()).to(seat)


class OfferBuilder:
    """The offers of one state. Keep one for all its seats, and one `memo` for all the table's states."""

    def __init__(self, state: TableState, memo: Memo) -> None:
        self._state, game = state, state.game
        self._running = encounter = (
            None if game.encounter is None or game.encounter.outcome else game.encounter
        )
        self._turns: dict[tuple[str, bool], Turn] = {}
        self._possible: list[tuple[CrewMember, CardPlan]] | None = None
        self._crew: list[CrewMember] = []
        self._damage = _damage(encounter) if encounter else None
        self._rolling: str | None = None
        if encounter:
            if encounter.kind != "combat":
                self._rolling = next((by for by in encounter.round.declarations if rollable(game, by)), None)
            self._setting = _setting(game, encounter)
            self._memos = memo.recall(
                "scene", (encounter.start, encounter.crew), lambda: {m: Memo() for m in encounter.crew}
            )
            self._crew = [
                CrewMember(game, encounter, game.characters[m], self._memos[m], self._setting)
                for m in encounter.crew
            ]

    def to(self, seat: Seat) -> Offers:
        game = self._state.game
        if seat.audience == "spectator":
            return Offers("spectator", None, (), None, None)
        if seat.audience == "player":
            hidden = hides_numbers(game, "player")
            own = [member for member in self._crew if game.holders.get(member.id) == seat.player]
            turns = tuple([self._turn_with_plans(member, hidden) for member in own])
            return Offers("player", seat.player, turns, self._damage, None)
        turns = tuple([self._turn(member, hidden=False) for member in self._crew])
        if self._running:
            turns += tuple(opponent_turns(game, self._running))
        gm = replace(gm_offers(self._state, turns), plans=self._backed_plans())
        return Offers("gm", None, turns, self._damage, gm)

    def _turn(self, member: CrewMember, hidden: bool) -> Turn:
        if (member.id, hidden) not in self._turns:
            self._turns[member.id, hidden] = member.turn(hidden, self._rolling)
        return self._turns[member.id, hidden]

    def _turn_with_plans(self, voter: CrewMember, hidden: bool) -> Turn:
        turn, encounter = self._turn(voter, hidden), voter.encounter
        if encounter.kind == "combat" or encounter.phase not in VOTING_PHASES:
            return turn
        inputs = (self._setting, hidden)
        plans = self._memos[voter.id].recall("plans", inputs, lambda: self._plans_for(voter.id, hidden))
        return replace(turn, plans=plans)

    def _backed_plans(self) -> tuple[PlanOffer, ...]:
        encounter = self._running
        if not (encounter and encounter.round.plans and encounter.phase in VOTING_PHASES):
            return ()
        backed = {(vote.by, vote.action) for vote in encounter.round.plans.values()}
        plans = self._plans_for(next(iter(encounter.round.plans)), hidden=False)
        return tuple(plan for plan in plans if (plan.command.by, plan.command.action) in backed)

    def _plans_for(self, voter: str, hidden: bool) -> tuple[PlanOffer, ...]:
        if self._possible is None:
            able = (member for member in self._crew if not member.barred)
            self._possible = [(m, t) for m in able for t in m.actions() if isinstance(t.plan, Plan)]
        plans = []
        for member, planned in self._possible:
            move, vote = planned.move(member.encounter, hidden), BackPlan(voter, member.id, planned.card.id)
            if odds := move.odds:
                plans.append(PlanOffer(member.character.name, move.card, odds.chance, vote, odds.notes))
        return tuple(plans)


def _setting(game: Game, encounter: Encounter) -> object:
    """The scene without what no action's odds depend on, so that it is the same after a declaration."""
    now = replace(encounter.round, obstacle=None, declarations={}, plans={})
    timeless = replace(encounter, phase="roles", interrupted=None, laps=(), round=now)
    return timeless, game.characters, tuple(encounter.roles)


def _damage(encounter: Encounter) -> DamageOffer | None:
    dice = ruleset(encounter.kind).damage if encounter.phase == "damage" else None
    return DamageOffer(encounter.damage_owed[0], Dice(dice.count, dice.sides, "sum")) if dice else None
