"""Questions about an encounter that both the views and the rules ask."""

from ionwake_events.basics import VEHICLE, Phase
from ionwake_events.cards import Card
from ionwake_events.checks import Check, Declaration
from ionwake_events.effects import Grant, Status
from ionwake_events.play_events import Opponent, Tactic
from ionwake_projections.state.model import Encounter

VOTING_PHASES: tuple[Phase, ...] = ("roles", "obstacle", "action")


def in_force(status: Status, round_number: int) -> bool:
    return status.first_round <= round_number and (
        status.last_round is None or round_number <= status.last_round
    )


def held_by(encounter: Encounter, *holders: str, round_number: int | None = None) -> list[Status]:
    """The statuses in force this round, or in `round_number`."""
    when = round_number or encounter.round.number
    return [status for status in encounter.statuses if status.holder in holders and in_force(status, when)]


def has_stance(encounter: Encounter, enemy: str, stance: str, round_number: int | None = None) -> bool:
    return any(s.rule.stance == stance for s in held_by(encounter, enemy, round_number=round_number))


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


def still_in(encounter: Encounter) -> list[Opponent]:
    return [opponent for opponent in encounter.opponents.values() if opponent.standing == "in"]


def has_acted(encounter: Encounter, actor: str) -> bool:
    return actor in [check.declaration.by for check in encounter.round.checks if check.spends == "action"]


def latest_check(encounter: Encounter, actor: str) -> Check | None:
    return next((check for check in reversed(encounter.round.checks) if check.declaration.by == actor), None)


def is_spent(encounter: Encounter, upgrade: str) -> bool:
    """One that works by itself is spent when the statuses that it began with are gone."""
    card, last = encounter.deck["upgrade"][upgrade], encounter.upgrades_used.get(upgrade)
    if card.use is None:
        held = any((status.kind, status.card) == ("upgrade", upgrade) for status in encounter.statuses)
        return not held and any(isinstance(effect, Grant) for effect in card.effects)
    return last is not None and (card.use.once_a == "combat" or last == encounter.round.number)


def is_hard(encounter: Encounter, obstacle: str, presented_hard: bool) -> bool:
    return presented_hard or encounter.cards("obstacle")[obstacle].check == "hard"


def place_of(encounter: Encounter, successes: int) -> int:
    field = (encounter.counters["successes"], *(rival.successes for rival in encounter.opponents.values()))
    return 1 + sum(other > successes for other in field)


def places(encounter: Encounter) -> dict[str, int]:
    """Everyone's, by successes. A wreck or the GM may put the crew elsewhere, and the rivals close up."""
    scores = {rival.id: rival.successes for rival in encounter.opponents.values()}
    earned = place_of(encounter, encounter.counters["successes"])
    crew = min((encounter.outcome and encounter.outcome.place) or earned, len(scores) + 1)
    if crew == earned:
        return {VEHICLE: crew} | {rival: place_of(encounter, score) for rival, score in scores.items()}
    among = {rival: 1 + sum(other > score for other in scores.values()) for rival, score in scores.items()}
    return {VEHICLE: crew} | {rival: place + (place >= crew) for rival, place in among.items()}


def declared_card(encounter: Encounter, declared: Declaration) -> Card:
    """The card of a declaration that the rules accepted."""
    if declared.action is None:
        return encounter.cards("obstacle")[encounter.round.obstacle or ""]
    if declared.by not in encounter.opponents:
        return encounter.cards("action")[declared.action]
    return encounter.cards("tactic" if encounter.kind == "combat" else "rival")[declared.action]
