"""Whom a card can be aimed at: an opponent or, where there are several, another crew."""

from ionwake_events.cards import TargetPick
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game, Side
from ionwake_projections.wording.words import successes
from ionwake_rules.lookups import encounter_of

CLOSE = 1
"""How many successes apart two crews can be, and still reach each other."""


def is_target(encounter: Encounter, target: str) -> bool:
    return target in encounter.opponents or (encounter.has_crews and target in encounter.sides)


def targets_for(encounter: Encounter, pick: TargetPick, member: str) -> list[str]:
    """Those worth listing. Among several crews, the leader comes first."""
    opponents = [opponent.id for opponent in facts.still_in(encounter) if pick != "crew"]
    if not encounter.has_crews:
        return opponents
    crews = [side for side in encounter.sides if side != encounter.side_of(member).id]
    return sorted(crews + opponents, key=lambda t: (encounter.is_out(t), -encounter.successes_of(t)))


def target_barred(game: Game, pick: TargetPick, target: str, by: str = "") -> str | None:
    """`by` matters only where the target is a crew."""
    encounter = encounter_of(game)
    if side := encounter.sides.get(target):
        return _crew_barred(encounter, pick, side, encounter.side_of(by))
    opponent = encounter.opponents[target]
    if pick == "crew":
        return f"{opponent.name} is not a crew."
    if opponent.standing != "in":
        return f"{opponent.name} {'is out' if opponent.standing == 'out' else 'has fled'}."
    covered = facts.has_stance(encounter, target, "cover")
    if covered != (pick == "in_cover"):
        return f"{opponent.name} is {'' if covered else 'not '}in cover."
    return None


def _crew_barred(encounter: Encounter, pick: TargetPick, target: Side, own: Side) -> str | None:
    """By how the round began, so that it does not matter which crew plays first."""
    began = encounter.round.began or encounter.successes_in_play
    if target is own:
        return "A crew cannot aim at itself."
    if target.id not in began:
        return f"{target.craft.name} is out."
    gap = began[target.id] - began.get(own.id, own.counters["successes"])
    if pick == "crew" and abs(gap) > CLOSE:
        return (
            f"{target.craft.name} began the round {successes(abs(gap))} {'ahead' if gap > 0 else 'behind'}."
        )
    return None
