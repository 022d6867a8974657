"""The cards that a scene is played with: the game's, the chosen ones of the library, and its own."""

from collections.abc import Iterator

from ionwake_events.basics import Ids
from ionwake_events.cards import Card
from ionwake_events.effects import CardKind
from ionwake_events.setups import Setup
from ionwake_projections.games import kind_of, name_of_game
from ionwake_projections.state.card_parts import tracks_in
from ionwake_projections.state.model import Game
from ionwake_projections.state.setups import crews_of
from ionwake_projections.state.stored_cards import trimmed
from ionwake_projections.views.build import library_items
from ionwake_rules.cards.validation import check_card, check_references, check_tracks, forced_tactics, unknown
from ionwake_rules.games import rules_of
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.refusal import invalid


def cards_for(game: Game, setup: Setup) -> tuple[Card, ...]:
    """Each of the three is laid over the last. Only the chosen effects and upgrades are in it."""
    kind, tracks = kind_of(setup), [track.id for track in setup.tracks]
    joining = [trimmed(card, setup) for card in from_library(game, setup)]
    given = (*ruleset(kind).cards, *rules_of(kind).setup.cards(setup))
    cards = {(card.kind, card.id): card for card in (*given, *joining, *setup.cards)}
    for index, card in enumerate(setup.cards):
        if card.game != kind:
            theirs, ours = name_of_game(card.game), name_of_game(kind)
            raise invalid(f"{card.name} is a card for a {theirs}, and this scene is a {ours}.")
        if any((other.kind, other.id) == (card.kind, card.id) for other in setup.cards[:index]):
            raise invalid(f"Two of this scene's cards have the id “{card.id}”.")
        check_card(card)
        check_references(card, cards.values())
        check_tracks(card, tracks)
    named = _named(setup)
    for card_kind, ids in named.items():
        for card_id in ids:
            if (card_kind, card_id) not in cards:
                raise invalid(f"There is no {card_kind} “{card_id}” for a {name_of_game(kind)}.")
    alone = not crews_of(setup)
    return tuple(c for c in cards.values() if _is_in_play(c, named) and not (alone and c.target == "crew"))


def deck_warnings(game: Game, setup: Setup) -> Iterator[str]:
    tracks, named = {track.id for track in setup.tracks}, _named(setup)
    for card in from_library(game, setup):
        if _is_in_play(card, named) and any(track not in tracks for _, track in tracks_in(card)):
            fate = "cannot be used" if card.needs and card.needs.track not in tracks else "will not move it"
            yield f"{card.name} names a track that this scene lacks, so it {fate}."


def _named(setup: Setup) -> dict[CardKind, Ids]:
    return {"effect": setup.effects, **rules_of(kind_of(setup)).setup.named_cards(setup)}


def _is_in_play(card: Card, named: dict[CardKind, Ids]) -> bool:
    return card.kind not in ("effect", "upgrade") or card.id in named.get(card.kind, ())


def from_library(game: Game, setup: Setup) -> list[Card]:
    """Besides the chosen ones, any that the scene cannot do without: it names them, or a card forces them."""
    kind, library = kind_of(setup), library_items(game, Card)
    shelf = [card for card in library if card.game == kind]
    if setup.library is None:
        return shelf
    known, chosen, named = {card.id for card in library}, set(setup.library), _named(setup)
    for card_id in setup.library:
        if card_id not in known:
            raise invalid(f"In your library {unknown('card', card_id, known)}.")
    built_in = {(card.kind, card.id) for card in ruleset(kind).cards}
    spare = {(card.kind, card.id): card for card in shelf if (card.kind, card.id) not in built_in}
    joining = [card for card in shelf if card.id in chosen]
    joining += [spare.pop((k, id)) for k, ids in named.items() for id in ids if (k, id) in spare]
    waiting = [*joining, *setup.cards]
    while waiting:
        forced = (("tactic", tactic) for _, tactic in forced_tactics(waiting.pop()))
        for card in [spare.pop(key) for key in forced if key in spare]:
            joining.append(card)
            waiting.append(card)
    return list(dict.fromkeys(joining))
