"""A rival's turn: what it may do, at whom, and what it does when left to itself."""

from collections.abc import Iterator

from msgspec.structs import replace

from ionwake_events.cards import Card
from ionwake_events.checks import Declaration, Part
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Side
from ionwake_rules.cards.traits import harasses, is_scoring
from ionwake_rules.checks.legality import Attempt, banned
from ionwake_rules.games.track.course import rounds_of
from ionwake_rules.lookups import card_of, crew_of, require_phase
from ionwake_rules.refusal import illegal, invalid


def open_to(encounter: Encounter, rival: str) -> Iterator[Card]:
    return (card for card in encounter.deck["rival"].values() if not banned(encounter, card, rival))


def rival_attempt(encounter: Encounter, declared: Declaration) -> Attempt:
    rival, crews = encounter.opponents[declared.by], encounter.has_crews
    extras = (declared.skill, declared.luck, declared.target and not crews, declared.ally, declared.boost)
    if declared.action is None or any(extras):
        raise invalid(
            f"A rival declares an action, with no {'skill or Luck' if crews else 'skill, Luck or target'}."
        )
    card = card_of(encounter.cards("rival"), declared.action, "rival's action")
    if declared.target and not harasses(card):
        raise invalid(f"{card.name} takes no target.")
    side = crew_of(encounter, declared.target) if declared.target else _leader(encounter)
    require_phase(encounter, "rivals")
    if facts.has_acted(encounter, rival.id):
        raise illegal(f"{rival.name} has had its turn this round.")
    if reason := banned(encounter, card, rival.id) or (side.is_out and f"{side.craft.name} is out."):
        raise illegal(reason)
    aimed = replace(declared, target=side.id) if crews and harasses(card) else declared
    return Attempt(aimed, card, (Part("Base", rival.bonus),), side.id, opposing=True)


def own_choice(encounter: Encounter, rival: str) -> Declaration:
    """A rival drives, but one a round that is behind the leading crew harasses it instead."""
    allowed = list(open_to(encounter, rival))
    harassed = any(
        check.kind == "rival" and not is_scoring(encounter.deck["rival"][check.card])
        for check in encounter.round.checks
    )
    behind = encounter.opponents[rival].successes + 1 < _leader(encounter).counters["successes"]
    harass = behind and not harassed and encounter.round.number < rounds_of(encounter)
    card = next((card for card in allowed if is_scoring(card) != harass), allowed[0])
    return Declaration(rival, card.id)


def _leader(encounter: Encounter) -> Side:
    """Of tied ones, the first listed."""
    return max(encounter.sides.values(), key=lambda side: (not side.is_out, side.counters["successes"]))
