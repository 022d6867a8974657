"""Which tactics an enemy is bound to, and which are left to it."""

from ionwake_events.cards import Card
from ionwake_events.play_events import Opponent, Tactic
from ionwake_projections.games.combat import ships
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter
from ionwake_rules.checks.legality import banned


def bound_tactics(encounter: Encounter, round_number: int) -> dict[str, Tactic]:
    bound = (ships.bound_tactic(encounter, enemy.id, round_number) for enemy in facts.still_in(encounter))
    return {tactic.enemy: tactic for tactic in bound if tactic}


def tactic_barred(
    encounter: Encounter, enemy: str, card: Card, round_number: int, taken: dict[str, Tactic]
) -> str | None:
    """For an enemy that is free to choose. `taken` holds what the others have."""
    for other, tactic in taken.items():
        if other != enemy and tactic.tactic == card.id:
            return f"{encounter.opponents[other].name} has {card.name}, and no two enemies share a tactic."
    return banned(encounter, card, enemy, round_number=round_number)


def is_foreseen(encounter: Encounter, enemy: str) -> bool:
    coming = encounter.round.number + 1
    foreseen = facts.has_stance(encounter, enemy, "foreseen", coming)
    return foreseen and not ships.forced_tactic(encounter, enemy, coming)


def awaiting_foretelling(encounter: Encounter) -> list[Opponent]:
    """The enemies whose next tactic the GM fixes now, whether or not she already has.

    One that has no tactic left to choose is not among them.
    """
    coming = encounter.round.number + 1

    def has_a_choice(enemy: str) -> bool:
        cards, taken = encounter.deck["tactic"].values(), bound_tactics(encounter, coming)
        return any(not tactic_barred(encounter, enemy, card, coming, taken) for card in cards)

    return [e for e in facts.still_in(encounter) if is_foreseen(encounter, e.id) and has_a_choice(e.id)]
