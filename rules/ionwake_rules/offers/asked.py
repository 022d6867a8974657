"""What a seat asks for, where its offers say that they leave something out."""

from math import ceil

from msgspec.structs import replace

from ionwake_events.cards import Card
from ionwake_projections.fold import TableState
from ionwake_projections.views.build import hides_numbers
from ionwake_rules.checks import legality
from ionwake_rules.lookups import character_of, encounter_of, require_aboard, running
from ionwake_rules.offers import bounds, gm, plans
from ionwake_rules.offers.build import OfferBuilder
from ionwake_rules.offers.crew import CrewMember
from ionwake_rules.offers.memo import Memo
from ionwake_rules.offers.pitches import pitch_offer
from ionwake_rules.offers.scene import Scene
from ionwake_rules.offers.types import Found, PitchOffer, Turn
from ionwake_rules.refusal import forbidden, illegal
from ionwake_rules.scene.pitches import waiting_pitch
from ionwake_rules.seats import Seat


class AskedTurn:
    """Of a character or an opponent. Refuses a seat that does not play them."""

    def __init__(self, state: TableState, seat: Seat, by: str) -> None:
        self._is_gm = seat.audience == "gm"
        if not self._is_gm and (seat.player is None or state.game.holders.get(by) != seat.player):
            raise forbidden("That is not a character of yours.")
        encounter, builder = running(state.game), OfferBuilder(state, Memo())
        self._builder = builder if self._is_gm else builder.for_players()
        assert self._builder.scene
        self._scene: Scene = self._builder.scene
        self._by, self._hidden = by, hides_numbers(state.game, seat.audience)
        self._member = None
        if by not in encounter.opponents:
            require_aboard(encounter, character_of(state.game, by))
            self._member = CrewMember(self._scene, self._scene.encounter.side_of(by), by)
        elif by not in gm.waiting_opponents(self._scene):
            raise illegal(f"It is not the turn of {state.game.name_of(by)}.")

    def turn(self) -> Turn:
        """As it would be sent if it were the seat's only one."""
        if self._member is None:
            return gm.opponent_turn(self._scene, self._by, brief=False)
        if self._is_gm:
            return self._builder.turn(self._scene, self._by, hidden=False, brief=False)
        return self._builder.turn_with_plans(self._scene, self._by, brief=False)

    def moves(self, words: str, page: int) -> Found:
        """Of all the cards that the turn lists or counts in `more`, the open ones first."""
        scene, member, by = self._scene, self._member, self._by
        if member is None:
            cards, gated = _matching(gm.opponent_cards(scene), words), encounter_of(scene.gated)
            cards.sort(key=lambda card: bool(legality.banned(gated, card, by)))
            found, cards = _page(cards, page)
            return replace(found, moves=tuple(gm.opponent_moves(scene, by, cards)))
        cards = _matching(_findable(self._builder, scene, member), words)
        cards.sort(key=lambda card: bool(legality.card_barred(scene.gated, by, card)))
        found, cards = _page(cards, page)
        planned = member.plans_for(cards) if cards else ()
        return replace(found, moves=tuple(plan.move(scene, self._hidden) for plan in planned))

    def plans(self, words: str, page: int, performer: str | None) -> Found:
        """Each open action with whoever is best placed to take it, or else with the `performer`."""
        scene, member = self._scene, self._member
        able = plans.able_members(scene, member.side) if member and plans.can_vote(scene, member.side) else []
        if not (able := [each for each in able if performer in (None, each.id)]):
            return Found(1, 1)
        side = replace(able[0].side, members=tuple(each.id for each in able))
        cards = _matching(able[0].listed(), words)
        found, cards = _page([card for card in cards if legality.can_attempt(scene.gated, card, side)], page)
        best = (next(plans.best_performers(able, card), None) for card in cards)
        return replace(found, plans=tuple(plan.vote(scene, self._by, self._hidden) for plan in best if plan))


def asked_pitch(state: TableState, by: str) -> PitchOffer:
    """For the GM."""
    return pitch_offer(state.game, state.seq + 1, waiting_pitch(state.game, by))


def findable_pictures(state: TableState, seat: Seat) -> set[str]:
    """Of the actions that a player would be shown by asking now."""
    builder, pictures = OfferBuilder(state, Memo()).for_players(), set[str]()
    if (scene := builder.scene) is None:
        return pictures
    for by in (by for by in scene.crew if state.game.holders.get(by) == seat.player):
        member = CrewMember(scene, scene.encounter.side_of(by), by)
        cards = [card for card in member.listed() if card.picture and card.picture not in pictures]
        if cards and not _findable(builder, scene, member):
            votes = plans.can_vote(scene, member.side)
            cards = [card for card in cards if votes and legality.can_attempt(scene.gated, card, member.side)]
        pictures.update(card.picture for card in cards if card.picture)
    return pictures


def _findable(builder: OfferBuilder, scene: Scene, member: CrewMember) -> list[Card]:
    """Nothing, unless their turn is one of actions."""
    return member.listed() if builder.turn(scene, member.id, hidden=True, brief=True).more else []


def _matching(cards: list[Card], words: str) -> list[Card]:
    """Those with every word in their name come first."""
    wanted = set(words.casefold().split())

    def has_words(text: str) -> bool:
        text = text.casefold()
        return all(word in text for word in wanted)

    matches = (card for card in cards if has_words(f"{card.name} {card.text}"))
    return sorted(matches, key=lambda card: not has_words(card.name))


def _page(cards: list[Card], page: int) -> tuple[Found, list[Card]]:
    """One past the end is the last, since the table may have moved on."""
    pages = max(1, ceil(len(cards) / bounds.PAGE))
    page = min(page, pages)
    return Found(page, pages), cards[(page - 1) * bounds.PAGE : page * bounds.PAGE]
