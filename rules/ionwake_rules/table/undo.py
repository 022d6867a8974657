"""Whether there is something to undo or redo."""

from ionwake_events.entry import Redone, Undone
from ionwake_projections.fold import TableState
from ionwake_projections.state.model import Game
from ionwake_rules.refusal import illegal


def undo(state: TableState) -> Undone:
    moment = state.undoable
    if moment is None:
        raise illegal("There is nothing to undo in this scene.")
    _check_ids(state.game, moment.before)
    return Undone(moment.entry.seq)


def redo(state: TableState) -> Redone:
    moment = state.redoable
    if moment is None:
        raise illegal("There is nothing to redo.")
    _check_ids(state.game, moment.after)
    return Redone(moment.entry.seq)


def _check_ids(now: Game, then: Game) -> None:
    """A character made since may have taken the id of a crew, an opponent or a track that would come back."""
    for owner in (
        (*then.encounter.sides, *then.encounter.opponents, *then.encounter.tracks) if then.encounter else ()
    ):
        if owner in now.characters:
            raise illegal(
                f"That would bring back {then.name_of(owner)}, whose id {now.name_of(owner)} now has."
            )
