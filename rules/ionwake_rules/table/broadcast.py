"""What the GM chooses to show: the win meter, a finished scene's secrets, a replay on the overlay."""

from ionwake_events.table_events import MeterShown, PlaybackCued, SecretsRevealed
from ionwake_projections.state.model import Game
from ionwake_rules.commands import CuePlayback
from ionwake_rules.refusal import illegal, invalid
from ionwake_rules.transaction import Transaction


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
