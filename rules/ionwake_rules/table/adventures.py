"""Puts a whole adventure on the table, as one entry."""

from ionwake_events.play_events import CrewChanged
from ionwake_rules.commands import LoadAdventure
from ionwake_rules.refusal import Refusal, illegal
from ionwake_rules.seats import GM
from ionwake_rules.table import library, roster
from ionwake_rules.transaction import Transaction


def load_adventure(tx: Transaction, command: LoadAdventure) -> None:
    """A character who is already at the table keeps their sheet, and a running scene keeps its crew."""
    before = tx.game
    if library.entries_of(command.content):
        library.save_content(tx, command.content)
    for sheet in command.characters:
        if sheet.id not in tx.game.characters:
            roster.save_character(tx, sheet, GM)
            if (scene := tx.game.encounter) and not scene.outcome and sheet.id in scene.crew:
                tx.emit(CrewChanged(sheet.id, aboard=False))
    for scene_command in command.scenes:
        try:
            library.shelve_scene(tx, scene_command)
        except Refusal as refusal:
            name = scene_command.setup.title or scene_command.id
            raise Refusal(refusal.code, f"In the scene {name}: {refusal.message}") from None
    library.require_writing_room(before, tx.game)
    if not tx.events:
        raise illegal("There is nothing new to load.")
