"""The running order of a field, and what its crews and rivals do to each other."""

from msgspec.structs import replace

from ionwake_events.checks import Check
from ionwake_projections.state.model import Encounter, Incident


def with_incident(encounter: Encounter, incident: Incident) -> Encounter:
    return replace(encounter, incidents=(*encounter.incidents, incident)) if encounter.order else encounter


def after_check(encounter: Encounter, check: Check, seq: int) -> Encounter:
    declared = check.declaration
    if not (encounter.order and declared.target):
        return encounter
    card = encounter.cards("action").get(check.card) if check.side == "crew" else None
    by = encounter.side_of(declared.by).id if card else declared.by
    shot = Incident(seq, "fire", by, (declared.target,), check.success)
    return with_incident(
        encounter, replace(shot, kind="sideswipe") if card and card.target == "crew" else shot
    )


def reordered(encounter: Encounter) -> Encounter:
    """Of two with the same successes, the one that was ahead stays ahead."""
    order = sorted(encounter.order, key=lambda entrant: -encounter.successes_of(entrant))
    return replace(encounter, order=tuple(order))


def after_scoring(encounter: Encounter, scorer: str, seq: int) -> Encounter:
    """Leaving others at the start, or passing a wreck, is no overtake."""
    if scorer not in encounter.order:
        return encounter
    score = encounter.successes_of(scorer)
    passed = tuple(
        other
        for other in encounter.order[: encounter.order.index(scorer)]
        if 0 < encounter.successes_of(other) < score and not encounter.is_out(other)
    )
    encounter = reordered(encounter)
    return with_incident(encounter, Incident(seq, "overtake", scorer, passed)) if passed else encounter
