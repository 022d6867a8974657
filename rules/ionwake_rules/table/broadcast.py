"""What the GM chooses to show: a text or a picture, the win meter, a finished scene's secrets, a replay."""

from ionwake_events.story import Passage
from ionwake_events.table_events import MeterShown, PassageShown, PlaybackCued, SecretsRevealed
from ionwake_projections.state.model import Game
from ionwake_rules.commands import CuePlayback, Show
from ionwake_rules.refusal import illegal, invalid
from ionwake_rules.transaction import Transaction


def show(tx: Transaction, command: Show) -> None:
    if not (command.title or command.text.strip() or command.picture):
        raise invalid("There is nothing to show. Give a text or a picture.")
    tx.emit(PassageShown(Passage(title=command.title, text=command.text, picture=command.picture)))


def put_away(tx: Transaction) -> None:
    if tx.game.showing is None:
        raise illegal("Nothing is being shown.")
    tx.emit(PassageShown(None))


def show_meter(tx: Transaction, shown: bool) -> None:
    encounter = tx.game.encounter
    if shown and encounter and not encounter.outcome and encounter.has("secret_numbers"):
        raise illegal("The win meter would give away this scene's secret numbers.")
    tx.emit(MeterShown(shown))


def reveal_secrets(tx: Transaction, scene: int) -> None:
    if not _is_finished(tx.game, scene):
        raise illegal("A scene's numbers can be revealed once it has ended.")
    tx.emit(SecretsRevealed(scene))


def cue_playback(tx: Transaction, cue: CuePlayback) -> None:
    if cue.scene is not None:
        _is_finished(tx.game, cue.scene)
    if cue.first is not None and cue.last is not None and cue.first > cue.last:
        raise invalid("The replay's first moment comes after its last.")
    tx.emit(PlaybackCued(cue.scene, cue.first, cue.last, cue.speed))


def _is_finished(game: Game, scene: int) -> bool:
    """Refuses a scene that doesn't exist."""
    if game.encounter and game.encounter.scene == scene:
        return game.encounter.outcome is not None
    if scene not in game.finished_scenes:
        raise invalid(f"No scene starts at entry {scene}.")
    return True
