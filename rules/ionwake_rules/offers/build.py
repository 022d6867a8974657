"""Builds each seat's offers."""

from collections.abc import Container, Sequence

from msgspec.structs import replace

from ionwake_events.basics import VEHICLE
from ionwake_projections.fold import TableState
from ionwake_projections.state.model import Encounter, Side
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

_ByPlayer = dict[str | None, list[str]]
_TO_SPECTATORS = Offers("spectator", None, (), None, None)


def offers_for(state: TableState, seat: Seat) -> Offers:
    return OfferBuilder(state, Memo()).to(seat)


class OfferBuilder:
    """The offers of one state. Keep one for all its seats, and one `memo` for all the table's states.

    Only the builder that was last given the memo may be used.
    """

    def __init__(self, state: TableState, memo: Memo) -> None:
        self._state, self._memo = state, memo
        self._game = game = state.game
        encounter = game.encounter
        self._rules = rules_of(encounter.kind).offers if encounter else None
        self.scene = scene = Scene(game, encounter, memo) if encounter and not encounter.outcome else None
        self._hidden = hides_numbers(game, "player")
        self._for_players: OfferBuilder | None = None
        self._has_secret_track: bool | None = None
        self._turns: dict[tuple[str, bool, bool], Turn] = {}
        self._ballots: dict[str, plans.Ballot | None] = {}
        self._best_placed: dict[bool, BestPlaced | None] = {}
        self._sides: dict[str, Side] = {}
        """By member."""
        self._rolling: dict[str, str | None] = {}
        """By side."""
        self._damage: list[DamageOffer] = []
        if scene:
            self._survey(scene.encounter)
        crew = scene.crew if scene else ()
        self._held, self._played = memo.recall(
            "holders", ([*game.holders.items()], crew), _by_player, game.holders, crew
        )

    def _survey(self, encounter: Encounter) -> None:
        for side in encounter.sides.values():
            self._sides |= dict.fromkeys(side.members, side)
            if encounter.round.declarations:
                self._rolling[side.id] = about_to_roll(self._game, encounter, side)
            if side.damage_owed and (offer := damage_offer(encounter, side)):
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
        own = self._played.get(player, ())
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
            encounter, rolling = scene.encounter, self._rolling.get(self._sides[member].id)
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
        return scene.rules.turn(CrewMember(scene, side, member, self._rolling.get(side.id), brief), hidden)

    def turn_with_plans(self, scene: Scene, voter: str, brief: bool) -> Turn:
        """A player's."""
        turn, side = self.turn(scene, voter, self._hidden, brief), self._sides[voter]
        if brief or not scene.rules.voting_phases:
            return turn
        if side.id not in self._ballots:
            self._ballots[side.id] = plans.ballot_of(scene, side) if plans.can_vote(scene, side) else None
        if (ballot := self._ballots[side.id]) is None:
            return turn
        hidden = self._hidden
        offers = scene.memo.recall(("plans", voter), (ballot, hidden), _votes, scene, voter, ballot, hidden)
        return replace(turn, plans=offers, more_plans=not ballot.is_whole)


def _votes(scene: Scene, voter: str, ballot: plans.Ballot, hidden: bool) -> tuple[PlanOffer, ...]:
    return tuple([plan.vote(scene, voter, hidden) for plan in ballot.plans])


def _by_player(holders: dict[str, str], crew: Sequence[str]) -> tuple[_ByPlayer, _ByPlayer]:
    """The characters that each holds, and those of them in the crew."""
    held: _ByPlayer = {}
    played: _ByPlayer = {}
    for character, player in holders.items():
        held.setdefault(player, []).append(character)
    for member in filter(holders.__contains__, crew):
        played.setdefault(holders[member], []).append(member)
    return held, played
