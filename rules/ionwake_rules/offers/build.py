"""Builds each seat's offers."""

from collections.abc import Container, Sequence

from msgspec.structs import replace

from ionwake_events.basics import VEHICLE
from ionwake_projections.fold import TableState
from ionwake_projections.state.model import Side
from ionwake_projections.views.build import hides_numbers, known_to
from ionwake_rules.games import rules_of
from ionwake_rules.offers import bounds, plans
from ionwake_rules.offers.crew import CrewMember, backed_actions
from ionwake_rules.offers.gm import gm_offers, opponent_turns
from ionwake_rules.offers.memo import Memo
from ionwake_rules.offers.moves import damage_offer
from ionwake_rules.offers.scene import Scene
from ionwake_rules.offers.types import BestPlaced, DamageOffer, Offers, PlanOffer, Turn
from ionwake_rules.scene.crews import crew_picks
from ionwake_rules.scene.turns import about_to_roll
from ionwake_rules.seats import Seat

_TO_SPECTATORS = Offers("spectator", None, (), None, None)


def offers_for(state: TableState, seat: Seat) -> Offers:
    return OfferBuilder(state, Memo()).to(seat)


class OfferBuilder:
    """The offers of one state. Keep one for all its seats, and one `memo` for all the table's states."""

    def __init__(self, state: TableState, memo: Memo) -> None:
        self._state, self._memo = state, memo
        self._game = game = state.game
        encounter = game.encounter
        self._rules = rules_of(encounter.kind).offers if encounter else None
        self.scene = Scene(game, encounter, memo) if encounter and not encounter.outcome else None
        self._hidden = hides_numbers(game, "player")
        self._for_players: OfferBuilder | None = None
        self._has_secret_track: bool | None = None
        self._turns: dict[tuple[str, bool, bool], Turn] = {}
        self._best_placed: dict[bool, BestPlaced | None] = {}
        self._sides: dict[str, Side] = {}
        """By member."""
        self._rolling: dict[str, str | None] = {}
        """By side."""
        self._damage: list[DamageOffer] = []
        self._held: dict[str | None, list[str]] = {}
        for character, player in game.holders.items():
            self._held.setdefault(player, []).append(character)
        for side in self.scene.encounter.sides.values() if self.scene else ():
            assert encounter
            self._sides |= dict.fromkeys(side.members, side)
            self._rolling[side.id] = (
                about_to_roll(game, encounter, side) if encounter.round.declarations else None
            )
            if offer := damage_offer(encounter, side):
                self._damage.append(offer)

    def for_players(self) -> "OfferBuilder":
        """While a track is secret, their offers come from the game without it."""
        if self._has_secret_track is None:
            known = known_to(self._game, "player") if self.scene else self._game
            self._has_secret_track = known is not self._game
            if self._has_secret_track:
                memo = self._memo.recall("players", None, Memo)
                self._for_players = OfferBuilder(replace(self._state, game=known), memo)
        return self._for_players or self

    def to(self, seat: Seat) -> Offers:
        if seat.audience == "player":
            return self.for_players()._to_player(seat.player)
        return self._to_gm() if seat.audience == "gm" else _TO_SPECTATORS

    def _to_player(self, player: str | None) -> Offers:
        scene, held = self.scene, self._held.get(player, ())
        if scene is None:
            return self._with_seats_own(Offers("player", player, (), None, None), held, self._hidden)
        own = [member for member in self._sides if member in held]
        brief = len(own) > 1 and bounds.are_brief(scene.encounter, len(own))
        turns = tuple([self.turn_with_plans(scene, member, brief) for member in own])
        damage = None
        if self._damage:
            theirs = {VEHICLE, *(self._sides[member].id for member in own)}
            damage = next((offer for offer in self._damage if offer.by in theirs), None)
        offers = Offers("player", player, turns, damage, None)
        if scene.encounter.has_crews:
            picks = (pick for character in held for pick in crew_picks(self._game, character))
            offers = replace(offers, crew_picks=tuple(picks))
        return self._with_seats_own(offers, held, self._hidden)

    def _to_gm(self) -> Offers:
        turns: Sequence[Turn] = ()
        if scene := self.scene:
            brief = bounds.are_brief(scene.encounter, len(self._sides))
            turns = [self.turn(scene, member, False, brief) for member in self._sides] + opponent_turns(scene)
        gm = gm_offers(self._state, scene, turns)
        offers = Offers("gm", None, tuple(turns), next(iter(self._damage), None), gm)
        return self._with_seats_own(offers, self._game.characters, hidden=False)

    def _with_seats_own(self, offers: Offers, held: Container[str], hidden: bool) -> Offers:
        if self._rules is None:
            return offers
        if self.scene and hidden not in self._best_placed:
            self._best_placed[hidden] = self._rules.best_placed(self.scene, hidden)
        if best := self._best_placed.get(hidden):
            offers = replace(offers, best_placed=best)
        return self._rules.with_seats_own(offers, self._game, held, hidden)

    def turn(self, scene: Scene, member: str, hidden: bool, brief: bool) -> Turn:
        key = (member, hidden, brief)
        if (turn := self._turns.get(key)) is None:
            encounter, rolling = scene.encounter, self._rolling[self._sides[member].id]
            declared = encounter.round.declarations
            inputs = (
                encounter.phase,
                encounter.round.obstacle,
                declared.get(member),
                encounter.round.plans and backed_actions(encounter, member),
                rolling and (rolling, declared[rolling].action),
            )
            turn = self._turns[key] = scene.setting.recall(key, inputs, self._new_turn, scene, *key)
        return turn

    def _new_turn(self, scene: Scene, member: str, hidden: bool, brief: bool) -> Turn:
        side = self._sides[member]
        return scene.rules.turn(CrewMember(scene, side, member, self._rolling[side.id], brief), hidden)

    def turn_with_plans(self, scene: Scene, voter: str, brief: bool) -> Turn:
        """A player's."""
        turn, side = self.turn(scene, voter, self._hidden, brief), self._sides[voter]
        if brief or not plans.can_vote(scene, side):
            return turn
        ballot = plans.ballot_of(scene, side)
        offers = scene.memo.recall(
            ("plans", voter), (ballot, self._hidden), self._votes, scene, voter, ballot
        )
        return replace(turn, plans=offers, more_plans=not ballot.is_whole)

    def _votes(self, scene: Scene, voter: str, ballot: plans.Ballot) -> tuple[PlanOffer, ...]:
        return tuple([plan.vote(scene, voter, self._hidden) for plan in ballot.plans])
