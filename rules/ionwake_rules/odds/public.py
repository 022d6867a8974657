"""The game whose odds players and spectators may see."""

from msgspec.structs import replace

from ionwake_events.cards import Card
from ionwake_projections.state.facts import is_out_of_reach
from ionwake_projections.state.model import Game
from ionwake_projections.state.secret_tracks import without_secret_tracks
from ionwake_rules.lookups import encounter_of


def as_the_table_sees(game: Game) -> Game:
    """With no secret track, no action that one still holds back, and no cost of an ending yet to be read."""
    game = without_secret_tracks(game)
    encounter = encounter_of(game)

    def is_offered(card: Card) -> bool:
        return card.kind != "action" or not is_out_of_reach(encounter, card)

    def expected(card: Card) -> Card:
        """Until an obstacle appears, nobody knows whether a secret track will bar it."""
        is_ahead = card.kind == "obstacle" and card.id != encounter.round.obstacle
        return replace(card, needs=None) if is_ahead and is_out_of_reach(encounter, card) else card

    deck = {
        kind: {card.id: expected(card) for card in cards.values() if is_offered(card)}
        for kind, cards in encounter.deck.items()
    }
    now = replace(encounter.round, improvised=tuple(filter(is_offered, encounter.round.improvised)))
    start = replace(encounter.start, setup=replace(encounter.start.setup, story=None))
    return replace(game, encounter=replace(encounter, start=start, deck=deck, round=now))
