"""What the GM chooses to show: the win meter, a finished scene's secrets, a replay on the overlay."""

from ionwake_events.table_events import MeterShown, PlaybackCued, SecretsRevealed
from ionwake_projections.state import Game
from ionwake_rules.commands import CuePlayback
from ionwake_rules.play import Play
from ionwake_rules.refusal import illegal, invalid


def show_meter(play: Play, shown: bool) -> None:
    encounter = play.game.encounter
    if shown and encounter and not encounter.outcome and encounter.has("secret_numbers"):
        raise illegal("The win meter would give away this scene's secret numbers.")
    play.emit(MeterShown(shown))


def reveal_secrets(play: Play, scene: int) -> None:
    if not _is_finished(play.game, scene):
        raise illegal("A scene's numbers can be revealed once it has ended.")
    play.emit(SecretsRevealed(scene))


def cue_playback(play: Play, cue: CuePlayback) -> None:
    if cue.scene is not None:
        _is_finished(play.game, cue.scene)
    if cue.first is not None and cue.last is not None and cue.first > cue.last:
        raise invalid("The replay's first moment comes after its last.")
    play.emit(PlaybackCued(cue.scene, cue.first, cue.last, cue.speed))


def _is_finished(game: Game, scene: int) -> bool:
    """Refuses a scene that doesn't exist."""
    if game.encounter and game.encounter.scene == scene:
        return game.encounter.outcome is not None
    if scene not in game.finished_scenes:
        raise invalid(f"No scene starts at entry {scene}.")
    return True
