"""Builds each seat's offers."""

from collections.abc import Container
from functools import cached_property

from msgspec.structs import replace

from ionwake_events.basics import VEHICLE
from ionwake_projections.fold import TableState
from ionwake_projections.state.model import Encounter, Game, Side
from ionwake_projections.views.build import hides_numbers, known_to
from ionwake_rules.checks.plan import Plan
from ionwake_rules.commands import BackPlan, ChangeCrew
from ionwake_rules.games import rules_of
from ionwake_rules.offers.cache import CardPlan
from ionwake_rules.offers.crew import CrewMember
from ionwake_rules.offers.gm import gm_offers, opponent_turns
from ionwake_rules.offers.memo import Memo
from ionwake_rules.offers.moves import damage_offer
from ionwake_rules.offers.types import BestPlaced, DamageOffer, Offers, PlanOffer, Turn
from ionwake_rules.scene.crews import crew_picks
from ionwake_rules.scene.turns import about_to_roll
from ionwake_rules.seats import Seat


def offers_for(state: TableState, seat: Seat) -> Offers:
    return OfferBuilder(state, Memo()).to(seat)


class OfferBuilder:
    """The offers of one state. Keep one for all its seats, and one `memo` for all the table's states."""

    def __init__(self, state: TableState, memo: Memo) -> None:
        self._state, game = state, state.game
        self._memo = memo
        self._running = encounter = (
            None if game.encounter is None or game.encounter.outcome else game.encounter
        )
        self._turns: dict[tuple[str, bool], Turn] = {}
        self._best_placed: dict[bool, BestPlaced | None] = {}
        self._possible: dict[str, list[tuple[CrewMember, CardPlan]]] = {}
        """For each side, the actions that its members could take."""
        self._crew: list[CrewMember] = []
        self._damage: list[DamageOffer] = []
        self._voting: set[str] = set()
        """The sides that can."""
        if encounter:
            sides, voting = encounter.sides.values(), rules_of(encounter.kind).offers.voting_phases
            self._damage = [offer for side in sides if (offer := damage_offer(encounter, side))]
            self._voting = {side.id for side in sides if encounter.phase_of(side) in voting}
            self._setting, crew = _setting(game, encounter), encounter.crew
            self._memos = memo.recall("scene", (encounter.start, crew), lambda: {m: Memo() for m in crew})
            for side in sides:
                rolling = about_to_roll(game, encounter, side)
                self._crew += [
                    CrewMember(game, side, m, self._memos[m], self._setting, rolling) for m in side.members
                ]

    @cached_property
    def _for_players(self) -> "OfferBuilder | None":
        """While a track is secret, their offers come from the game without it."""
        game = self._state.game
        if not self._running or (known := known_to(game, "player")) is game:
            return None
        return OfferBuilder(replace(self._state, game=known), self._memo.recall("players", None, Memo))

    def to(self, seat: Seat) -> Offers:
        game = self._state.game
        if seat.audience == "spectator":
            return Offers("spectator", None, (), None, None)
        if seat.audience == "player":
            if self._for_players:
                return self._for_players.to(seat)
            hidden = hides_numbers(game, "player")
            own = [member for member in self._crew if game.holders.get(member.id) == seat.player]
            turns = tuple([self._turn_with_plans(member, hidden) for member in own])
            theirs = {VEHICLE, *(member.side.id for member in own)}
            damage = next((offer for offer in self._damage if offer.by in theirs), None)
            offers = Offers("player", seat.player, turns, damage, None, self._crew_picks(seat))
            held = [character for character, player in game.holders.items() if player == seat.player]
            return self._with_seats_own(offers, held, hidden)
        turns = tuple([self._turn(member, hidden=False) for member in self._crew])
        if self._running:
            turns += tuple(opponent_turns(game, self._running))
        gm = replace(gm_offers(self._state, turns), plans=self._backed_plans())
        offers = Offers("gm", None, turns, next(iter(self._damage), None), gm)
        return self._with_seats_own(offers, game.characters, hidden=False)

    def _with_seats_own(self, offers: Offers, held: Container[str], hidden: bool) -> Offers:
        game = self._state.game
        if game.encounter is None:
            return offers
        rules = rules_of(game.encounter.kind).offers
        if self._running and hidden not in self._best_placed:
            self._best_placed[hidden] = rules.best_placed(game, hidden)
        if best := self._best_placed.get(hidden):
            offers = replace(offers, best_placed=best)
        return rules.with_seats_own(offers, game, held, hidden)

    def _crew_picks(self, seat: Seat) -> tuple[ChangeCrew, ...]:
        if not (self._running and self._running.has_crews):
            return ()
        held = (character for character, player in self._state.game.holders.items() if player == seat.player)
        return tuple(pick for character in held for pick in crew_picks(self._state.game, character))

    def _turn(self, member: CrewMember, hidden: bool) -> Turn:
        if (member.id, hidden) not in self._turns:
            self._turns[member.id, hidden] = rules_of(member.encounter.kind).offers.turn(member, hidden)
        return self._turns[member.id, hidden]

    def _turn_with_plans(self, voter: CrewMember, hidden: bool) -> Turn:
        turn = self._turn(voter, hidden)
        if voter.side.id not in self._voting:
            return turn
        inputs = (self._setting, hidden)
        plans = self._memos[voter.id].recall(
            "plans", inputs, lambda: self._plans_for(voter.id, voter.side, hidden)
        )
        return replace(turn, plans=plans)

    def _backed_plans(self) -> tuple[PlanOffer, ...]:
        encounter = self._running
        if not (encounter and encounter.round.plans):
            return ()
        backed = {(vote.by, vote.action) for vote in encounter.round.plans.values()}
        voters = {encounter.side_of(voter).id: voter for voter in reversed(encounter.round.plans)}
        return tuple(
            plan
            for side, voter in voters.items()
            if side in self._voting
            for plan in self._plans_for(voter, encounter.sides[side], hidden=False)
            if (plan.command.by, plan.command.action) in backed
        )

    def _plans_for(self, voter: str, side: Side, hidden: bool) -> tuple[PlanOffer, ...]:
        if side.id not in self._possible:
            able = (member for member in self._crew if member.side is side and not member.barred)
            self._possible[side.id] = [(m, a) for m in able for a in m.actions() if isinstance(a.plan, Plan)]
        plans = []
        for member, planned in self._possible[side.id]:
            move, vote = planned.move(member.encounter, hidden), BackPlan(voter, member.id, planned.card.id)
            if odds := move.odds:
                plans.append(
                    PlanOffer(member.character.name, move.card, odds.chance, vote, odds.notes, odds.bonus)
                )
        return tuple(plans)


def _setting(game: Game, encounter: Encounter) -> object:
    """The scene without what no action's odds depend on, so that it is the same after a declaration."""
    now = replace(encounter.round, obstacle=None, declarations={}, plans={}, pitch_answers={})
    sides = {id: replace(side, laps=()) for id, side in encounter.sides.items()}
    timeless = replace(
        encounter, phase="roles", interrupted=None, sides=sides, round=now, pitches={}, notes=None
    )
    return timeless, game.characters, tuple(encounter.roles)
