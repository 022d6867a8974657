"""Makes an adventure of a table's prepared scenes, without anything of its group."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from ionwake_events.cards import Card
from ionwake_events.setups import MAX_OWN_CARDS, Setup
from ionwake_events.sheets import Character, Ship
from ionwake_events.table_events import PreparedScene, content_key
from ionwake_projections.state.card_parts import tracks_in
from ionwake_projections.state.model import Game
from ionwake_projections.state.setups import crafts_of
from ionwake_projections.views.build import library_items
from ionwake_rules.cards.validation import forced_tactics
from ionwake_rules.commands import SaveContent
from ionwake_rules.lookups import character_of
from ionwake_rules.packs.adventure import Adventure, ReadyMade, Scene, relinked, with_crew
from ionwake_rules.packs.fitting import built_in, without_missing_cards
from ionwake_rules.packs.loading import id_in_file
from ionwake_rules.refusal import illegal
from ionwake_rules.scene.deck import cards_for, from_library


def gather(game: Game, title: str, scenes: Sequence[str], characters: Sequence[str]) -> Adventure:
    """The scenes and the characters with these ids, in this order, and the library's cards that they use."""
    prepared = {scene.id: scene for scene in library_items(game, PreparedScene)}
    if not prepared.keys() >= set(scenes):
        raise illegal("One of those scenes has been deleted. Choose again.")
    ids = _ids_in_file([prepared[scene] for scene in dict.fromkeys(scenes)])
    sheets = [character_of(game, character) for character in dict.fromkeys(characters)]
    crew = {sheet.id: sheet.id for sheet in sheets}
    shared: dict[Card, None] = {}
    gathered = []
    for scene, id in ids.items():
        setup, cards = _with_its_cards(game, prepared[scene].setup)
        shared |= dict.fromkeys(cards)
        gathered.append(Scene(id, with_crew(relinked(setup, ids.get), crew)))
    content, _ = without_missing_cards(game, SaveContent(_with_forced_tactics(game, shared)))
    return Adventure(
        title=title,
        content=content,
        characters=tuple(_ready_made(game, sheet) for sheet in sheets),
        scenes=tuple(gathered),
    )


def _ids_in_file(scenes: list[PreparedScene]) -> dict[str, str]:
    """Each has the id that it came with, unless two came with the same."""
    ids = {scene.id: id_in_file(scene) for scene in scenes}
    return ids if len(set(ids.values())) == len(ids) else {scene: scene for scene in ids}


def _with_its_cards(game: Game, setup: Setup) -> tuple[Setup, list[Card]]:
    """Her rewordings of built-in cards become the scene's own, or they would reword another table's."""
    in_play = {content_key(card) for card in cards_for(game, setup)} - set(map(content_key, setup.cards))
    used = [card for card in from_library(game, setup) if content_key(card) in in_play]
    tracks = {track.id for track in setup.tracks}
    reworded = (card for card in used if built_in(card) and all(id in tracks for _, id in tracks_in(card)))
    own = (*setup.cards, *reworded)[:MAX_OWN_CARDS]
    joining = [card for card in used if card not in own]
    # A chase has no use for its ship's upgrades, but the ship must keep them for the next combat.
    fitted = {each for craft in crafts_of(setup) if isinstance(craft, Ship) for each in craft.upgrades}
    upgrades = [
        card
        for card in library_items(game, Card)
        if card.kind == "upgrade" and card.id in fitted and not built_in(card)
    ]
    listed = tuple(dict.fromkeys(card.id for card in joining))
    return replace(setup, cards=own, library=listed), joining + upgrades


def _with_forced_tactics(game: Game, cards: Iterable[Card]) -> tuple[Card, ...]:
    """A library cannot hold a card without the tactics that it forces."""
    tactics = {card.id: card for card in library_items(game, Card) if card.kind == "tactic"}
    needed = list(cards)
    for card in needed:
        for _, id in forced_tactics(card):
            if id in tactics and tactics[id] not in needed and not built_in(tactics[id]):
                needed.append(tactics[id])
    return tuple(needed)


def _ready_made(game: Game, sheet: Character) -> ReadyMade:
    name = game.typed_names[sheet.id]
    return ReadyMade(
        sheet.id,
        name,
        sheet.level,
        sheet.skills,
        sheet.max_resolve,
        sheet.max_luck,
        sheet.picture,
        sheet.hero_points,
    )
