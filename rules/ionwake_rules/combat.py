"""The phases of a narrative starship combat."""

from typing import Literal

from msgspec.structs import replace

from ionwake_events.basics import Result
from ionwake_events.checks import Declaration, Part
from ionwake_events.effects import OPPONENTS, Grant, Status
from ionwake_events.play_events import (
    BankEmptied,
    EncounterEnded,
    Opponent,
    OpponentLeft,
    Outcome,
    PhaseChanged,
    RoundStarted,
)
from ionwake_events.sheets import Ship
from ionwake_projections import facts
from ionwake_projections.format_1 import extra_hits
from ionwake_projections.state import Encounter, Game
from ionwake_projections.words import listed
from ionwake_rules import statuses
from ionwake_rules.attempts import Attempt, crew_attempt
from ionwake_rules.binding import awaiting_foretelling
from ionwake_rules.causes import card_behind
from ionwake_rules.chase import card_of
from ionwake_rules.outcomes import hit_enemy
from ionwake_rules.planning import plan_check
from ionwake_rules.play import Play, encounter_of, require_phase
from ionwake_rules.refusal import illegal, invalid
from ionwake_rules.rolling import roll_check
from ionwake_rules.starfinder import difficulty_of


def attempt_of(game: Game, declared: Declaration) -> Attempt:
    encounter = encounter_of(game)
    if declared.by in encounter.opponents:
        return _enemy_attempt(encounter, encounter.opponents[declared.by], declared)
    if declared.action is None:
        raise invalid("Name an action.")
    card = card_of(encounter.cards("action"), declared.action, "action")
    require_phase(encounter, "crew")
    return crew_attempt(game, card, declared)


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
    return Attempt(tactic, card, (Part("Skill", enemy.bonus),), opposing=True, hard=chosen.hard)


def opponent_declaration(encounter: Encounter, enemy: str) -> Declaration:
    return Declaration(enemy)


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


def settle(play: Play) -> None:
    """Ends the combat if one side is gone, or else the phase if no enemy has a roll left in it."""
    if _ends(play) or opponents_to_roll(play.encounter):
        return
    if play.encounter.phase == "tactics":
        _open_crew(play)
    elif play.encounter.phase == "attacks":
        _close_round(play)


after_check = settle


def open_tactics(play: Play) -> None:
    if _ends(play):
        return
    if _waiting(play.encounter, late=False):
        play.emit(PhaseChanged("tactics"))
    else:
        _open_crew(play)


def _open_crew(play: Play) -> None:
    encounter = play.encounter
    over = [status for status in statuses.expiring(encounter) if status.rule.lasts == "next_tactics"]
    # A fleeing enemy's tactic is not over: it may yet have to roll to get away.
    fleeing = [enemy for enemy in encounter.opponents if _is_fleeing(encounter, enemy)]
    statuses.end(play, [status for status in over if status.holder not in fleeing])
    play.emit(PhaseChanged("crew"))


def end_round_barred(encounter: Encounter) -> str | None:
    coming = encounter.round.number + 1
    untold = [
        enemy.name
        for enemy in awaiting_foretelling(encounter)
        if (coming, enemy.id) not in encounter.foretold
    ]
    return f"First foretell next round's tactic for {listed(untold)}." if untold else None


def end_round(play: Play) -> None:
    require_phase(play.encounter, "crew")
    if reason := end_round_barred(play.encounter):
        raise illegal(reason)
    if _waiting(play.encounter, late=True):
        play.emit(PhaseChanged("attacks"))
    else:
        _close_round(play)


def _close_round(play: Play) -> None:
    for enemy in facts.still_in(play.encounter):
        _land_hits(play, enemy)
        if _is_fleeing(play.encounter, enemy.id):
            _face_trials(play, enemy.id, "flight")
        if _is_fleeing(play.encounter, enemy.id):
            play.emit(OpponentLeft(enemy.id, "fled"))
    if _ends(play):
        return
    statuses.end(play, statuses.expiring(play.encounter))
    play.emit(RoundStarted(play.encounter.round.number + 1))
    for enemy in facts.still_in(play.encounter):
        _face_trials(play, enemy.id, "round")
    statuses.end(play, filter(_was_last_trial, statuses.expiring(play.encounter)))
    _ends(play)


def _was_last_trial(status: Status) -> bool:
    """For a status in its last round: all that it held was a check as that round started, like a mine."""
    rule = status.rule
    bare = Grant(rule.to, rule.on, rule.lasts, rule.rounds_die, rule.uses, rule.text, trial=rule.trial)
    return rule.trial is not None and rule.trial.at == "round" and rule == bare


def _land_hits(play: Play, enemy: Opponent) -> None:
    hits, left = divmod(enemy.successes, facts.threshold_of(play.encounter, enemy))
    if hits:
        play.emit(BankEmptied(enemy.id, left))
        hit_enemy(play, enemy.id, hits, "banked successes")
    if enemy.id in play.encounter.round.struck:
        marks = [status for status in facts.held_by(play.encounter, enemy.id) if extra_hits(status.rule)]
        for mark in marks:
            hit_enemy(play, enemy.id, extra_hits(mark.rule), mark.source)
        statuses.use_up(play, marks)


def _is_fleeing(encounter: Encounter, enemy: str) -> bool:
    return encounter.opponents[enemy].standing == "in" and facts.has_stance(encounter, enemy, "fleeing")


def _face_trials(play: Play, enemy_id: str, moment: Literal["round", "flight"]) -> None:
    for status in list(facts.held_by(play.encounter, enemy_id, OPPONENTS)):
        trial, enemy = status.rule.trial, play.encounter.opponents[enemy_id]
        if trial and trial.at == moment and enemy.standing == "in":
            card = replace(card_behind(status, "combat"), kind="upgrade", failure=trial.failure)
            parts = (Part("Skill", enemy.bonus),)
            attempt = Attempt(Declaration(enemy_id), card, parts, opposing=True, hard=trial.hard)
            statuses.use_up(play, [status])
            roll_check(play, plan_check(play.encounter, attempt), typed=None, spends="nothing")


def _ends(play: Play) -> bool:
    encounter = play.encounter
    if encounter.counters["hp"] and facts.still_in(encounter):
        return False
    _finish(play, "success" if encounter.counters["hp"] else "failure", early=False)
    return True


def finish(play: Play, ruled: Result) -> None:
    _finish(play, ruled, early=True)


def _finish(play: Play, result: Result, early: bool) -> None:
    """The XP counts reinforcements too."""
    encounter, ship = play.encounter, play.encounter.craft
    tiers = [enemy.tier for enemy in encounter.opponents.values()]
    levels = [play.game.characters[member].level for member in encounter.crew]
    difficulty = difficulty_of(tiers, ship.tier if isinstance(ship, Ship) else None, levels)
    play.emit(EncounterEnded(Outcome(result, xp=difficulty.xp), early))
