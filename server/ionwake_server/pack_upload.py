"""An uploaded pack, as the commands that the browser sends back to save it."""

from collections.abc import Iterator

import msgspec

from ionwake_events.cards import Card
from ionwake_events.sheets import Enemy, Ship, Vehicle
from ionwake_events.table_events import content_key
from ionwake_projections.state.model import Game
from ionwake_rules.cards.validation import forced_tactics
from ionwake_rules.commands import SaveContent
from ionwake_rules.packs.adventure import Adventure
from ionwake_rules.packs.fitting import built_in, clashes, with_own_ids, without_missing_cards
from ionwake_rules.packs.write import without_defaults
from ionwake_rules.refusal import invalid
from ionwake_rules.table.library import Packed, check_content, entries_of
from ionwake_server import limits
from ionwake_server.errors import too_large
from ionwake_server.wire.prep import Pack

_SENT_BYTES = limits.MESSAGE_BYTES - limits.KB
_STORED_BYTES = limits.ENTRY_BYTES * 3 // 4
_PART_SHARE = 0.8


def pack_in(adventure: Adventure) -> SaveContent:
    if adventure.scenes or adventure.characters:
        raise invalid("This is an adventure, not a pack. Open Scenes and choose “Load an adventure”.")
    if not entries_of(adventure.content):
        raise invalid("This pack is empty: it has no [[cards]], [[enemies]], [[ships]] or [[vehicles]].")
    return adventure.content


def pack_for(game: Game, read: SaveContent, *, replacing: bool) -> Pack:
    """With `replacing`, an entry takes the place of one with its id even if their names differ."""
    content, notes = without_missing_cards(game, read if replacing else with_own_ids(game, read))
    # Checked whole, so that no later part is refused once an earlier one is in.
    check_content(game, content)
    entries = entries_of(content)
    held = (game.library.get(content_key(entry)) or built_in(entry) for entry in entries)
    return Pack(
        # Defaults would make a command several times larger.
        command=without_defaults(content),
        keys=[content_key(entry) for entry in entries],
        parts=[without_defaults(part) for part in _parts(content)],
        replaces=[getattr(item, "name", None) for item in held],
        clashes=[(theirs.name, ours.name) for theirs, ours in clashes(game, read)],
        notes=notes,
    )


def _parts(content: SaveContent) -> Iterator[SaveContent]:
    """A pack of several parts has its tactics first, because other cards may name them."""
    if _share(content) <= 1:
        yield content
        return
    part: list[Packed] = []
    filled = 0.0
    for entry in sorted(entries_of(content), key=_save_order):
        if (share := _share(entry)) > 1:
            raise too_large(f"“{entry.name}”", limits.MESSAGE_BYTES)
        if part and filled + share > _PART_SHARE:
            yield _command(part)
            part, filled = [], 0.0
        part.append(entry)
        filled += share
    yield _command(part)


def _save_order(entry: Packed) -> int:
    if isinstance(entry, Card) and entry.kind == "tactic":
        return int(any(forced_tactics(entry)))
    return 2


def _share(value: object) -> float:
    """How much it fills of a message, or of an entry of the log, whichever is more."""
    sent, stored = msgspec.json.encode(without_defaults(value)), msgspec.json.encode(value)
    return max(len(sent) / _SENT_BYTES, len(stored) / _STORED_BYTES)


def _command(entries: list[Packed]) -> SaveContent:
    return SaveContent(
        tuple(entry for entry in entries if isinstance(entry, Card)),
        tuple(entry for entry in entries if isinstance(entry, Enemy)),
        tuple(entry for entry in entries if isinstance(entry, Ship)),
        tuple(entry for entry in entries if isinstance(entry, Vehicle)),
    )
