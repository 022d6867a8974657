"""The phases of a narrative starship combat."""

from typing import Literal

from msgspec.structs import replace

from ionwake_events.basics import OutcomeRow, Result
from ionwake_events.cards import Card
from ionwake_events.checks import Declaration, Part
from ionwake_events.effects import Grant, Status
from ionwake_events.play_events import (
    BankEmptied,
    Opponent,
    OpponentLeft,
    Outcome,
    PhaseChanged,
    RoundStarted,
)
from ionwake_events.sheets import Ship
from ionwake_projections.games.combat import ships
from ionwake_projections.state import facts
from ionwake_projections.state.format_1 import extra_hits
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.state.story import ending_for
from ionwake_projections.wording.words import listed
from ionwake_rules.cards import statuses, tracks
from ionwake_rules.cards.causes import card_behind
from ionwake_rules.cards.effects import hit_enemy
from ionwake_rules.checks.legality import Attempt, crew_attempt
from ionwake_rules.checks.plan import plan_check
from ionwake_rules.checks.roll import roll_check
from ionwake_rules.games.combat.binding import awaiting_foretelling
from ionwake_rules.lookups import card_of, encounter_of, require_phase
from ionwake_rules.refusal import illegal, invalid
from ionwake_rules.scene.damage import end_scene, wreck_systems
from ionwake_rules.starfinder import difficulty_of
from ionwake_rules.transaction import Transaction

shares_declaration = False
opponents_declare = False


def attempt_of(game: Game, declared: Declaration) -> Attempt:
    encounter = encounter_of(game)
    if declared.by in encounter.opponents:
        return _enemy_attempt(encounter, encounter.opponents[declared.by], declared)
    if declared.action is None:
        raise invalid("Name an action.")
    card = card_of(encounter.cards("action"), declared.action, "action")
    require_phase(encounter, "crew")
    return crew_attempt(game, card, declared)


def action_barred(game: Game, member: str, card: Card, has_acted: bool) -> str | None:
    return f"{game.name_of(member)} has already acted this round." if has_acted else None


def _enemy_attempt(encounter: Encounter, enemy: Opponent, declared: Declaration) -> Attempt:
    if enemy.id not in opponents_to_roll(encounter):
        raise illegal(f"{enemy.name} has no check to roll now.")
    chosen = encounter.round.tactics[enemy.id]
    tactic = Declaration(
        enemy.id, chosen.tactic, hard=declared.hard, modifier=declared.modifier, note=declared.note
    )
    if replace(declared, action=declared.action or chosen.tactic) != tactic:
        raise invalid("An enemy rolls the tactic that was chosen for it, with no skill or target.")
    card = encounter.deck["tactic"][chosen.tactic]
    return _by_enemy(encounter, tactic, card, chosen.hard)


def _by_enemy(encounter: Encounter, declared: Declaration, card: Card, hard: bool) -> Attempt:
    parts, against = (Part("Skill", encounter.opponents[declared.by].bonus),), encounter.side_of(declared.by)
    return Attempt(declared, card, parts, against.id, opposing=True, hard=hard)


def opponent_declaration(encounter: Encounter, enemy: str) -> Declaration:
    chosen = encounter.round.tactics.get(enemy)
    return Declaration(enemy, chosen.tactic if chosen else None)


def places(encounter: Encounter) -> dict[str, int]:
    return {}


def opponents_to_roll(encounter: Encounter) -> list[str]:
    return (
        _waiting(encounter, late=encounter.phase == "attacks")
        if encounter.phase in ("tactics", "attacks")
        else []
    )


def rolls_to_come(encounter: Encounter) -> bool:
    """Whether any chosen tactic has yet to be rolled this round."""
    return bool(_waiting(encounter, late=False) or _waiting(encounter, late=True))


def _waiting(encounter: Encounter, late: bool) -> list[str]:
    tactics, attacks_last = encounter.deck["tactic"], encounter.has("attacks_last")
    return [
        enemy
        for enemy, chosen in encounter.round.tactics.items()
        if tactics[chosen.tactic].check != "none"
        and (attacks_last and tactics[chosen.tactic].attack) == late
        and encounter.opponents[enemy].standing == "in"
        and not facts.has_acted(encounter, enemy)
    ]


def settle(tx: Transaction) -> None:
    """Ends the combat if one side is gone, or else the phase if no enemy has a roll left in it."""
    if _ends(tx) or opponents_to_roll(tx.encounter):
        return
    if tx.encounter.phase == "tactics":
        _open_crew(tx)
    elif tx.encounter.phase == "attacks":
        _close_round(tx)


after_check = settle


def after_improvising(tx: Transaction, card: Card, hard: bool) -> None:
    """A stunt only joins the crew's actions."""


def open_tactics(tx: Transaction) -> None:
    if _ends(tx):
        return
    if _waiting(tx.encounter, late=False):
        tx.emit(PhaseChanged("tactics"))
    else:
        _open_crew(tx)


def _open_crew(tx: Transaction) -> None:
    encounter = tx.encounter
    over = [status for status in statuses.expiring(encounter) if status.rule.lasts == "next_tactics"]
    # A fleeing enemy's tactic is not over: it may yet have to roll to get away.
    fleeing = [enemy for enemy in encounter.opponents if _is_fleeing(encounter, enemy)]
    statuses.end(tx, [status for status in over if status.holder not in fleeing])
    tx.emit(PhaseChanged("crew"))


def end_round_barred(encounter: Encounter) -> str | None:
    coming = encounter.round.number + 1
    untold = [
        enemy.name
        for enemy in awaiting_foretelling(encounter)
        if (coming, enemy.id) not in encounter.foretold
    ]
    return f"First foretell next round's tactic for {listed(untold)}." if untold else None


def end_round(tx: Transaction) -> None:
    require_phase(tx.encounter, "crew")
    if reason := end_round_barred(tx.encounter):
        raise illegal(reason)
    if _waiting(tx.encounter, late=True):
        tx.emit(PhaseChanged("attacks"))
    else:
        _close_round(tx)


def _close_round(tx: Transaction) -> None:
    for enemy in facts.still_in(tx.encounter):
        _land_hits(tx, enemy)
        if _is_fleeing(tx.encounter, enemy.id):
            _face_trials(tx, enemy.id, "flight")
        if _is_fleeing(tx.encounter, enemy.id):
            tx.emit(OpponentLeft(enemy.id, "fled"))
    if _ends(tx):
        return
    tracks.end_of_round(tx)
    # The next round begins only if its opening checks could still end the fight by the game's own rules.
    if tracks.ending_due(tx) and not opens_with_trials(tx.encounter) and tracks.conclude(tx):
        return
    statuses.end(tx, statuses.expiring(tx.encounter))
    tx.emit(RoundStarted(tx.encounter.round.number + 1))
    face_opening_trials(tx)


def face_opening_trials(tx: Transaction) -> None:
    for enemy in facts.still_in(tx.encounter):
        _face_trials(tx, enemy.id, "round")
    statuses.end(tx, filter(_was_last_trial, statuses.expiring(tx.encounter)))
    _ends(tx)


def opens_with_trials(encounter: Encounter) -> bool:
    coming = encounter.round.number + 1
    held = (s for enemy in facts.still_in(encounter) for s in facts.bearing_on(encounter, enemy.id, coming))
    return any(status.rule.trial and status.rule.trial.at == "round" for status in held)


def _was_last_trial(status: Status) -> bool:
    """For a status in its last round: all that it held was a check as that round started, like a mine."""
    rule = status.rule
    bare = Grant(rule.to, rule.on, rule.lasts, rule.rounds_die, rule.uses, rule.text, trial=rule.trial)
    return rule.trial is not None and rule.trial.at == "round" and rule == bare


def _land_hits(tx: Transaction, enemy: Opponent) -> None:
    hits, left = divmod(enemy.successes, ships.threshold_of(tx.encounter, enemy))
    if hits:
        tx.emit(BankEmptied(enemy.id, left))
        hit_enemy(tx, enemy.id, hits, "banked successes")
    if enemy.id in tx.encounter.round.struck:
        marks = [status for status in facts.held_by(tx.encounter, enemy.id) if extra_hits(status.rule)]
        for mark in marks:
            hit_enemy(tx, enemy.id, extra_hits(mark.rule), mark.source)
        statuses.use_up(tx, marks)


def _is_fleeing(encounter: Encounter, enemy: str) -> bool:
    return encounter.opponents[enemy].standing == "in" and facts.has_stance(encounter, enemy, "fleeing")


def _face_trials(tx: Transaction, enemy_id: str, moment: Literal["round", "flight"]) -> None:
    for status in facts.bearing_on(tx.encounter, enemy_id):
        trial, enemy = status.rule.trial, tx.encounter.opponents[enemy_id]
        if trial and trial.at == moment and enemy.standing == "in":
            card = replace(card_behind(status, "combat"), kind="upgrade", failure=trial.failure)
            attempt = _by_enemy(tx.encounter, Declaration(enemy_id), card, trial.hard)
            statuses.use_up(tx, [status])
            roll_check(tx, plan_check(tx.encounter, attempt), typed=None, spends="nothing")


def _ends(tx: Transaction) -> bool:
    flying = tx.encounter.first_side.counters["hp"] > 0
    if flying and facts.still_in(tx.encounter):
        return False
    _finish(tx, "success" if flying else "disaster", early=False)
    return True


def finish(tx: Transaction, ruled: Result, by: str | None = None) -> None:
    _finish(tx, ruled, early=by is None, by=by)


def _finish(tx: Transaction, row: OutcomeRow, early: bool, by: str | None = None) -> None:
    """The XP counts reinforcements too."""
    encounter, ship = tx.encounter, tx.encounter.first_side.craft
    tiers = [enemy.tier for enemy in encounter.opponents.values()]
    levels = [tx.game.characters[member].level for member in encounter.crew]
    assert isinstance(ship, Ship)
    outcome = Outcome(
        "success" if row == "success" else "failure", xp=difficulty_of(tiers, ship.tier, levels).xp
    )
    if ending := ending_for(encounter.start.setup.story, row, by):
        lost = ship.hull_points * (ending.percent or 0) // 100
        outcome = replace(outcome, hull_points_lost=lost, wrecked=wreck_systems(tx, ending.wrecked or 0))
    end_scene(tx, outcome, row, early, by)
