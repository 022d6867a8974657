"""The GM's own cards, enemies, ships and prepared scenes."""

from ionwake_events.setups import Setup, StartRace
from ionwake_events.table_events import Content, ContentRemoved, ContentSaved, PreparedScene, content_key
from ionwake_rules import commands
from ionwake_rules.play import Play
from ionwake_rules.refusal import Refusal, illegal
from ionwake_rules.starting import opening_of
from ionwake_rules.validation import check_card

MAX_ITEMS = 300


def save_content(play: Play, command: commands.SaveContent) -> None:
    for card in command.cards:
        check_card(card)
    _require_room(play, *command.cards, *command.enemies, *command.ships, *command.vehicles)
    play.emit(ContentSaved(command.cards, command.enemies, command.ships, command.vehicles))


def prepare_scene(play: Play, command: commands.PrepareScene) -> None:
    opening_of(play.game, command.setup)
    scene = PreparedScene(command.id, command.setup)
    _require_room(play, scene)
    play.emit(ContentSaved(scenes=(scene,)))


def remove_content(play: Play, key: str) -> None:
    if key not in play.game.library:
        raise illegal("That is no longer in your library.")
    play.emit(ContentRemoved(key))


def remember_craft(play: Play, setup: Setup) -> None:
    """Keeps the scene's ship or vehicle for the next one."""
    craft = setup.vehicle if isinstance(setup, StartRace) else setup.ship
    if play.game.library.get(content_key(craft)) != craft and _has_room(play, craft):
        play.emit(
            ContentSaved(vehicles=(setup.vehicle,))
            if isinstance(setup, StartRace)
            else ContentSaved(ships=(setup.ship,))
        )


def _has_room(play: Play, *items: Content) -> bool:
    return len({*play.game.library, *map(content_key, items)}) <= MAX_ITEMS


def _require_room(play: Play, *items: Content) -> None:
    if not items:
        raise illegal("There is nothing to save.")
    if not _has_room(play, *items):
        raise Refusal("limit", f"A table's library holds {MAX_ITEMS} items at most. Remove some first.")
