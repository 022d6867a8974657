"""Questions about an encounter that both the views and the rules ask."""

from ionwake_events.cards import Card
from ionwake_events.checks import Check, Declaration
from ionwake_events.effects import OPPONENTS, Status
from ionwake_events.play_events import Opponent
from ionwake_projections.games import projection_of
from ionwake_projections.state.model import Encounter, Game, Side


def in_force(status: Status, round_number: int) -> bool:
    return status.first_round <= round_number and (
        status.last_round is None or round_number <= status.last_round
    )


def held_by(encounter: Encounter, *holders: str, round_number: int | None = None) -> list[Status]:
    """The statuses in force this round, or in `round_number`."""
    when = round_number or encounter.round.number
    return [status for status in encounter.statuses if status.holder in holders and in_force(status, when)]


def bearing_on(encounter: Encounter, actor: str, round_number: int | None = None) -> list[Status]:
    """An actor's own statuses, and those of their whole side or of all the opponents."""
    group = OPPONENTS if actor in encounter.opponents else encounter.side_of(actor).holder
    return held_by(encounter, actor, group, round_number=round_number)


def has_stance(encounter: Encounter, enemy: str, stance: str, round_number: int | None = None) -> bool:
    return any(s.rule.stance == stance for s in held_by(encounter, enemy, round_number=round_number))


def still_in(encounter: Encounter) -> list[Opponent]:
    return [opponent for opponent in encounter.opponents.values() if opponent.standing == "in"]


def has_acted(encounter: Encounter, actor: str) -> bool:
    return actor in [check.declaration.by for check in encounter.round.checks if check.spends == "action"]


def has_assisted(encounter: Encounter, member: str) -> bool:
    return any(assist.by == member for assist in encounter.round.assists.values())


def is_alone(encounter: Encounter, member: str) -> bool:
    """The whole of a short-handed crew, who may take both the obstacle and the action."""
    return encounter.has("short_handed") and (
        member in encounter.round.alone or encounter.side_of(member).members == (member,)
    )


def is_spent(encounter: Encounter, member: str) -> bool:
    """They have had their check this round."""
    return has_acted(encounter, member) and not is_alone(encounter, member)


def is_playing(encounter: Encounter, side: Side) -> bool:
    """The round waits for it."""
    return encounter.phase_of(side) in ("obstacle", "action", "damage")


def latest_check(encounter: Encounter, actor: str) -> Check | None:
    return next((check for check in reversed(encounter.round.checks) if check.declaration.by == actor), None)


def is_hard(encounter: Encounter, obstacle: str, presented_hard: bool) -> bool:
    return presented_hard or encounter.cards("obstacle")[obstacle].check == "hard"


def declared_card(encounter: Encounter, declared: Declaration) -> Card:
    """The card of a declaration that the rules accepted."""
    if declared.action is None:
        return encounter.cards("obstacle")[encounter.round.obstacle or ""]
    if declared.by not in encounter.opponents:
        return encounter.cards("action")[declared.action]
    return encounter.cards(projection_of(encounter.kind).opponent_cards)[declared.action]


def is_out_of_reach(encounter: Encounter, card: Card) -> bool:
    """It needs a track that the scene lacks, as far as the reader knows. Nobody is shown such an action."""
    return card.needs is not None and card.needs.track not in encounter.tracks


def meter_is_shown(game: Game) -> bool:
    encounter = game.encounter
    if encounter is None or not game.meter_shown or encounter.has_crews:
        return False
    return projection_of(encounter.kind).has_meter and not encounter.has("secret_numbers")
