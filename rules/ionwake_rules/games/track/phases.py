"""The phases of a chase. A race is a chase with other data, damage dice and rivals."""

from ionwake_events.basics import VEHICLE, Phase, Result
from ionwake_events.cards import Card
from ionwake_events.checks import Declaration, Part
from ionwake_events.play_events import (
    CounterChanged,
    DamageRolled,
    Noted,
    ObstaclePresented,
    Opponent,
    Passed,
    PhaseChanged,
    RoundStarted,
)
from ionwake_projections.state import facts
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.wording.words import isolated
from ionwake_rules.cards import statuses
from ionwake_rules.cards.causes import Cause
from ionwake_rules.cards.effects import apply_effects
from ionwake_rules.cards.traits import is_scoring
from ionwake_rules.checks.dice import Faces, plain_faces
from ionwake_rules.checks.legality import (
    Attempt,
    banned,
    candidate_skills,
    card_barred,
    crew_attempt,
    member_barred,
    skill_barred,
)
from ionwake_rules.games.track.outcome import conclude, is_wrecked, rounds_of
from ionwake_rules.refusal import illegal, invalid
from ionwake_rules.transaction import Transaction, encounter_of, require_phase

_NEXT: dict[Phase, Phase] = {"obstacle": "action", "action": "rivals", "rivals": "rivals"}


def attempt_of(game: Game, declared: Declaration) -> Attempt:
    encounter = encounter_of(game)
    if declared.by in encounter.opponents:
        return _rival_attempt(encounter, encounter.opponents[declared.by], declared)
    if declared.action is not None:
        card = card_of(encounter.cards("action"), declared.action, "action")
        require_phase(encounter, "action")
    elif encounter.phase == "action":
        raise illegal("There is no obstacle to attempt now. Name an action.")
    else:
        require_phase(encounter, "obstacle")
        card = facts.declared_card(encounter, declared)
    return crew_attempt(game, card, declared)


def card_of(cards: dict[str, Card], card: str, noun: str) -> Card:
    if card not in cards:
        raise invalid(f"There is no {noun} “{card}” in this scene.")
    return cards[card]


def _rival_attempt(encounter: Encounter, rival: Opponent, declared: Declaration) -> Attempt:
    if (
        declared.action is None
        or declared.skill
        or declared.luck
        or declared.target
        or declared.ally
        or declared.boost
    ):
        raise invalid("A rival declares an action, with no skill, Luck or target.")
    card = card_of(encounter.cards("rival"), declared.action, "rival's action")
    require_phase(encounter, "rivals")
    if facts.has_acted(encounter, rival.id):
        raise illegal(f"{rival.name} has had its turn this round.")
    if reason := banned(encounter, card, rival.id):
        raise illegal(reason)
    return Attempt(declared, card, (Part("Base", rival.bonus),), opposing=True)


def finish(tx: Transaction, ruled: Result) -> None:
    conclude(tx, ruled)


def after_check(tx: Transaction) -> None:
    advance(tx, _NEXT[tx.encounter.phase])


def settle(tx: Transaction) -> None:
    advance(tx, tx.encounter.interrupted or tx.encounter.phase)


def advance(tx: Transaction, phase: Phase) -> None:
    """Goes on to `phase`, unless the scene is over or damage must be rolled first."""
    encounter = tx.encounter
    if is_wrecked(encounter):
        conclude(tx)
    elif encounter.damage_owed:
        tx.emit(PhaseChanged("damage", then=phase))
    elif phase != "rivals" or rivals_waiting(encounter):
        if phase != encounter.phase:
            tx.emit(PhaseChanged(phase))
    else:
        _end_round(tx)


def _end_round(tx: Transaction) -> None:
    encounter = tx.encounter
    for rival in encounter.opponents.values():
        if not facts.has_acted(encounter, rival.id):
            tx.emit(Noted(isolated(rival.name), "every move is barred, so it loses its turn."))
    if encounter.round.number >= rounds_of(encounter):
        conclude(tx)
    else:
        statuses.end(tx, statuses.expiring(encounter))
        tx.emit(RoundStarted(encounter.round.number + 1))


def rivals_waiting(encounter: Encounter) -> list[Opponent]:
    fresh = (rival for rival in encounter.opponents.values() if not facts.has_acted(encounter, rival.id))
    return [rival for rival in fresh if _open_to(encounter, rival.id)]


def _open_to(encounter: Encounter, rival: str) -> list[Card]:
    return [card for card in encounter.deck["rival"].values() if not banned(encounter, card, rival)]


def present_obstacle(tx: Transaction, obstacle: str | None, hard: bool) -> None:
    if obstacle:
        card_of(tx.encounter.cards("obstacle"), obstacle, "obstacle")
    require_phase(tx.encounter, "roles")
    tx.emit(ObstaclePresented(obstacle, hard))
    advance(tx, "obstacle" if obstacle else "action")


def can_attempt(game: Game, card: Card) -> bool:
    encounter = encounter_of(game)
    able = (m for m in encounter.roles if not member_barred(game, m) and not card_barred(game, m, card))
    return any(
        not skill_barred(encounter, character, card, skill)
        for character in map(game.characters.__getitem__, able)
        for skill in candidate_skills(encounter, character, card)
    )


def draw_obstacle(tx: Transaction, hard: bool) -> None:
    """Draws from the obstacles that someone can attempt, and repeats none while others are left."""
    encounter = tx.encounter
    require_phase(encounter, "roles")
    possible = [card for card in encounter.deck["obstacle"].values() if can_attempt(tx.game, card)]
    if not possible:
        raise illegal("Nobody can attempt any obstacle. Give the crew roles first.")
    seen = {lap.obstacle for lap in encounter.laps}
    pool = [card for card in possible if card.name not in seen] or possible
    present_obstacle(tx, pool[tx.roll_die(len(pool)) - 1].id, hard)


def skip(tx: Transaction) -> None:
    encounter = tx.encounter
    require_phase(encounter, "obstacle", "action")
    tx.emit(Passed(encounter.phase))
    if encounter.phase == "obstacle":
        fail_obstacle(tx, facts.declared_card(encounter, Declaration(VEHICLE)))
    after_check(tx)


def fail_obstacle(tx: Transaction, card: Card) -> None:
    apply_effects(tx, card.failure + card.effects, Cause(card, Declaration(VEHICLE)))


def roll_damage(tx: Transaction, typed: Faces | None) -> None:
    encounter, dice = tx.encounter, tx.rules.damage
    if dice is None or encounter.phase != "damage":
        raise illegal("There is no damage to roll.")
    faces = plain_faces(dice.count, dice.sides, typed, tx.roll_die)
    sdp, armour, source = encounter.counters["sdp"], encounter.counters["sp"], encounter.damage_owed[0]
    through = max(0, sum(faces) - armour)
    tx.emit(DamageRolled(faces, typed is not None, sum(faces), armour, through))
    if through:
        tx.emit(CounterChanged(VEHICLE, "sdp", -through, max(0, sdp - through), source))
    if through and armour:
        tx.emit(CounterChanged(VEHICLE, "sp", -1, armour - 1, source))
    settle(tx)


def opponents_to_roll(encounter: Encounter) -> list[str]:
    return [rival.id for rival in rivals_waiting(encounter)] if encounter.phase == "rivals" else []


def opponent_declaration(encounter: Encounter, rival_id: str) -> Declaration:
    """What a rival does unless told: drive, but one a round that is behind the crew harasses it instead."""
    rival, allowed = encounter.opponents[rival_id], _open_to(encounter, rival_id)
    harassed = any(
        check.kind == "rival" and not is_scoring(encounter.deck["rival"][check.card])
        for check in encounter.round.checks
    )
    behind = rival.successes + 1 < encounter.counters["successes"]
    harass = behind and not harassed and encounter.round.number < rounds_of(encounter)
    card = next((card for card in allowed if is_scoring(card) != harass), allowed[0])
    return Declaration(rival_id, card.id)
