"""Questions about the ships in a combat that both the view and the rules ask."""

from ionwake_events.effects import Grant, Status
from ionwake_events.play_events import Opponent, Tactic
from ionwake_projections.state.facts import has_stance, held_by
from ionwake_projections.state.model import Encounter


def threshold_of(encounter: Encounter, enemy: Opponent) -> int:
    return max(1, enemy.threshold + sum(status.rule.threshold for status in held_by(encounter, enemy.id)))


def forced_tactic(encounter: Encounter, enemy: str, round_number: int) -> str | None:
    musts = (status.rule.must for status in held_by(encounter, enemy, round_number=round_number))
    return next((must for must in musts if must in encounter.deck["tactic"]), None)


def bound_tactic(encounter: Encounter, enemy: str, round_number: int) -> Tactic | None:
    if forced := forced_tactic(encounter, enemy, round_number):
        return Tactic(enemy, forced, hard=False)
    foreseen = has_stance(encounter, enemy, "foreseen", round_number)
    return encounter.foretold.get((round_number, enemy)) if foreseen else None


def granted_by(encounter: Encounter, upgrade: str) -> list[Status]:
    return [status for status in encounter.statuses if (status.kind, status.card) == ("upgrade", upgrade)]


def is_spent(encounter: Encounter, upgrade: str) -> bool:
    """One that works by itself is spent when the statuses that it began with are gone."""
    card, last = encounter.deck["upgrade"][upgrade], encounter.upgrades_used.get(upgrade)
    if card.use is None:
        return not granted_by(encounter, upgrade) and any(
            isinstance(effect, Grant) for effect in card.effects
        )
    return last is not None and (card.use.once_a == "combat" or last == encounter.round.number)
