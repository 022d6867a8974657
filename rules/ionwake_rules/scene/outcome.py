"""The GM's edits of an outcome, a scene's or one crew's."""

from msgspec.structs import asdict, replace

from ionwake_events.play_events import Outcome, OutcomeEdited
from ionwake_projections.games import name_of_game
from ionwake_projections.state.model import Encounter, Side
from ionwake_projections.wording.words import ordinal
from ionwake_rules.commands import EditOutcome
from ionwake_rules.lookups import crew_of, ended
from ionwake_rules.refusal import invalid
from ionwake_rules.scene import damage, series
from ionwake_rules.transaction import Transaction

_OF_THE_SCENE = ("xp", "note")
"""What several crews share."""


def edit_outcome(tx: Transaction, command: EditOutcome) -> None:
    encounter, whole = tx.encounter, ended(tx.game)
    changes = {field: value for field, value in asdict(command).items() if value is not None}
    changes.pop("crew", None)
    editable = {*tx.rules.counters.outcome_fields, "result", "note"}
    if not (encounter.has_crews or command.crew):
        _edit_side(tx, encounter.first_side, _edited(encounter, whole, changes, editable))
        return
    shared = {field: changes.pop(field) for field in _OF_THE_SCENE if field in changes}
    whole = _edited(encounter, whole, shared, editable)
    if changes or command.crew:
        side = crew_of(encounter, command.crew)
        assert side.outcome
        _edit_side(tx, side, _edited(encounter, side.outcome, changes, editable))
    results = [side.outcome.result for side in tx.encounter.sides.values() if side.outcome]
    whole = replace(whole, result="success" if "success" in results else "failure")
    if whole != encounter.outcome or not tx.events:
        tx.emit(OutcomeEdited(whole))


def _edited(encounter: Encounter, old: Outcome, changes: dict[str, object], editable: set[str]) -> Outcome:
    for field, value in changes.items():
        # Any cost that the GM's own ending brought can be changed too.
        if field not in editable and not getattr(old, field) and value != getattr(old, field):
            raise invalid(f"The outcome of a {name_of_game(encounter.kind)} has no {field}.")
    new, last = replace(old, **changes), encounter.entrants
    if last > 1 and new.place != old.place and (new.place or 0) > last:
        raise invalid(f"With {last} in the {encounter.kind}, the last place is {ordinal(last)}.")
    return replace(new, wrecked=tuple(dict.fromkeys(new.wrecked)))


def _edit_side(tx: Transaction, side: Side, new: Outcome) -> None:
    encounter = tx.encounter
    old, condition = encounter.outcome_of(side), damage.condition_left(encounter, side.id)
    assert old
    outcome = tx.rules.counters.edited_outcome(tx, side, old, new)
    tx.emit(OutcomeEdited(outcome, side.id if encounter.has_crews else None))
    damage.follow_edit(tx, side.id, condition)
    if new.place != old.place:
        series.score(tx)
