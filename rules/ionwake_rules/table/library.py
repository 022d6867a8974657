"""The GM's own cards, enemies, ships and prepared scenes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from ionwake_events.cards import Card
from ionwake_events.setups import Setup
from ionwake_events.sheets import Enemy, Ship, Vehicle
from ionwake_events.story import Story
from ionwake_events.table_events import (
    Content,
    ContentRemoved,
    ContentSaved,
    PreparedScene,
    content_key,
    scene_key,
)
from ionwake_projections.state.model import Game
from ionwake_projections.state.setups import Craft, crafts_of, with_crafts
from ionwake_projections.views.build import library_items
from ionwake_projections.wording.words import listed
from ionwake_rules import commands
from ionwake_rules.cards.references import card_ids, missing_cards
from ionwake_rules.cards.validation import check_card, forced_tactics
from ionwake_rules.refusal import Refusal, illegal, invalid
from ionwake_rules.scene.start import dry_run
from ionwake_rules.table import prepared
from ionwake_rules.transaction import Transaction

Item = TypeVar("Item", bound=Content)
Packed = Card | Enemy | Ship | Vehicle
MAX_ITEMS = 300
MAX_DECK_BYTES = 4 * 2**20
"""Of one game's cards, which are in the GM's view. An older library that has more can still be played."""
MAX_WRITING_BYTES = 2 * 2**20
"""Of all the prepared scenes' cards and stories, which are in every view that the GM gets."""


def save_content(tx: Transaction, command: commands.SaveContent) -> None:
    check_content(tx.game, command)
    saved = ContentSaved(command.cards, command.enemies, command.ships, command.vehicles)
    tx.emit(_with_scenes(tx.game, saved, _following(tx.game, (*command.ships, *command.vehicles))))


def check_content(game: Game, content: commands.SaveContent) -> None:
    """Raises the Refusal that saving it would."""
    for card in content.cards:
        check_card(card)
    own = library_items(game, Card)
    # An older library may name a card that it has lost, which must not bar every edit of that entry.
    inherited = {
        end.wanted for end in missing_cards(commands.SaveContent(own, ships=library_items(game, Ship)), ())
    }
    for end in missing_cards(content, own):
        if end.wanted not in inherited:
            raise invalid(f"{end.owner}: {end.problem}.")
    _require_room(game, *entries_of(content))
    _require_deck_room(game, content.cards)


def entries_of(content: commands.SaveContent) -> tuple[Packed, ...]:
    return (*content.cards, *content.enemies, *content.ships, *content.vehicles)


def prepare_scene(tx: Transaction, command: commands.PrepareScene) -> None:
    before = tx.game
    shelve_scene(tx, command)
    require_writing_room(before, tx.game)


def shelve_scene(tx: Transaction, command: commands.PrepareScene) -> None:
    """`require_writing_room` is left to the caller, since it weighs the whole library."""
    dry_run(tx.game, command.setup)
    old = tx.game.library.get(scene_key(command.id))
    adventure = command.adventure or (old.adventure if isinstance(old, PreparedScene) else None)
    scene = PreparedScene(command.id, command.setup, adventure)
    _require_room(tx.game, scene)
    tx.emit(_with_scenes(tx.game, ContentSaved(), [scene]))


def _with_scenes(game: Game, saved: ContentSaved, scenes: Iterable[PreparedScene]) -> ContentSaved:
    """Cards and a story that have not changed are not stored again."""
    whole, amended = [], []
    for scene in scenes:
        old, writing = game.library.get(content_key(scene)), _writing(scene)
        if any(writing) and isinstance(old, PreparedScene) and _writing(old) == writing:
            amended.append(replace(scene, setup=replace(scene.setup, cards=(), story=None)))
        else:
            whole.append(scene)
    return replace(saved, scenes=tuple(whole), amended=tuple(amended))


def _writing(scene: PreparedScene) -> tuple[tuple[Card, ...], Story | None]:
    return scene.setup.cards, scene.setup.story


def remove_content(tx: Transaction, key: str) -> None:
    item = tx.game.library.get(key)
    if item is None:
        raise illegal("That is no longer in your library.")
    tx.emit(ContentRemoved(key))
    if isinstance(item, Card):
        _require_unforced(library_items(tx.game, Card), item)
        for scene in library_items(tx.game, PreparedScene):
            _require_unforced(scene.setup.cards, item)
        repair(tx)


def repair(tx: Transaction) -> None:
    """After a card or a character has come or gone: whatever named it in the library can still be played."""
    game, own = tx.game, library_items(tx.game, Card)
    ships = _changed(game, (prepared.stripped(ship, own) for ship in library_items(game, Ship)))
    scenes = _changed(
        game,
        (
            replace(each, setup=prepared.repaired(game, each.setup))
            for each in library_items(game, PreparedScene)
        ),
    )
    if ships or scenes:
        tx.emit(_with_scenes(game, ContentSaved(ships=ships), scenes))


def remember_craft(tx: Transaction, setup: Setup) -> None:
    """Keeps a new ship or vehicle for the next scene. A scene's copy may be old, so it replaces none."""
    for craft in crafts_of(setup):
        if content_key(craft) in tx.game.library or not _has_room(tx.game, craft):
            continue
        if isinstance(craft, Vehicle):
            tx.emit(ContentSaved(vehicles=(craft,)))
        else:
            tx.emit(ContentSaved(ships=(prepared.stripped(craft, library_items(tx.game, Card)),)))


def _following(game: Game, crafts: Iterable[Ship | Vehicle]) -> Iterator[PreparedScene]:
    """The prepared scenes that saving these changes."""
    saved = {content_key(craft): craft for craft in crafts}

    def follow(craft: Craft) -> Craft:
        new, old = saved.get(content_key(craft)), game.library.get(content_key(craft))
        return prepared.refitted(craft, old, new) if new and isinstance(old, Ship | Vehicle) else craft

    scenes = library_items(game, PreparedScene) if saved else ()
    yield from _changed(game, (replace(each, setup=with_crafts(each.setup, follow)) for each in scenes))


def _changed(game: Game, items: Iterable[Item]) -> tuple[Item, ...]:
    return tuple(item for item in items if game.library[content_key(item)] != item)


def _require_unforced(own: tuple[Card, ...], removed: Card) -> None:
    if removed.kind != "tactic" or removed.id in card_ids("tactic", own):
        return
    if users := [card.name for card in own if removed.id in dict(forced_tactics(card)).values()]:
        raise illegal(
            f"First change or delete {listed(users)}, which can force enemies to use {removed.name}."
        )


def _has_room(game: Game, *items: Content) -> bool:
    return len({*game.library, *map(content_key, items)}) <= MAX_ITEMS


def _require_room(game: Game, *items: Content) -> None:
    if not items:
        raise illegal("There is nothing to save.")
    if not _has_room(game, *items):
        raise Refusal("limit", f"A table's library holds {MAX_ITEMS} items at most. Remove some first.")


def require_writing_room(before: Game, after: Game) -> None:
    size = _writing_bytes(after)
    if size > MAX_WRITING_BYTES and size > _writing_bytes(before):
        raise Refusal(
            "limit",
            f"A table's prepared scenes hold {MAX_WRITING_BYTES // 2**20} MB of cards and texts at most. "
            "Download some as an adventure, and delete them here.",
        )


def _writing_bytes(game: Game) -> int:
    return len(msgspec.json.encode([_writing(scene) for scene in library_items(game, PreparedScene)]))


def _require_deck_room(game: Game, cards: tuple[Card, ...]) -> None:
    own = library_items(game, Card)
    before, after = _deck_bytes(own), _deck_bytes((*own, *cards))
    for kind, size in after.items():
        if size > max(MAX_DECK_BYTES, before[kind]):
            raise Refusal(
                "limit",
                f"A table's library holds {MAX_DECK_BYTES // 2**20} MB of {kind} cards. Remove some first.",
            )


def _deck_bytes(cards: Iterable[Card]) -> Counter[str]:
    sizes: Counter[str] = Counter()
    for card in {content_key(card): card for card in cards}.values():
        sizes[card.game] += len(msgspec.json.encode(card))
    return sizes
