"""The view of an encounter. With `hidden`, its secret numbers are never read."""

from typing import Any

from msgspec.structs import replace

from ionwake_events.basics import VEHICLE
from ionwake_events.cards import Card
from ionwake_events.checks import Check, Declaration
from ionwake_events.effects import OPPONENTS, Status
from ionwake_events.play_events import Opponent
from ionwake_events.setups import StartChase, StartCombat, StartRace
from ionwake_projections.state import facts
from ionwake_projections.state.format_1 import extra_hits, foil_of
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.views import types as views
from ionwake_projections.wording.cards import card_view, rounds_text


def encounter_view(game: Game, encounter: Encounter, hidden: bool) -> views.EncounterView:
    common, counters = _common(game, encounter, hidden), encounter.counters
    match setup := encounter.start.setup:
        case StartChase():
            return views.ChaseView(
                **common,
                **_track(encounter, setup.rounds, hidden),
                cr=None if hidden else setup.cr,
                size=setup.ship.size,
                hits=counters["hits"],
                max_hits=encounter.start.max_hits,
                hull_points=setup.ship.hull_points,
                shield_points=setup.ship.shield_points,
                meter_shown=game.meter_shown and not encounter.has("secret_numbers"),
            )
        case StartRace():
            places = facts.places(encounter)
            return views.RaceView(
                **common,
                **_track(encounter, setup.rounds, hidden),
                sdp=counters["sdp"],
                max_sdp=setup.vehicle.sdp,
                sp=counters["sp"],
                max_sp=max(setup.vehicle.sp, counters["sp"]),
                place=places[VEHICLE],
                rivals={
                    rival.id: _rival(encounter, rival, places[rival.id], hidden)
                    for rival in encounter.opponents.values()
                },
                last_damage=_damage(encounter),
            )
        case StartCombat():
            return views.CombatView(
                **common,
                hp=counters["hp"],
                max_hp=setup.ship.hp,
                enemies={
                    enemy.id: _enemy(encounter, enemy, hidden) for enemy in encounter.opponents.values()
                },
                upgrades=tuple(
                    views.UpgradeView(
                        card_view(card, hidden, encounter.all_cards()),
                        facts.is_spent(encounter, card.id),
                        any(
                            (s.kind, s.card) == ("upgrade", card.id) and _is_waiting(encounter, s)
                            for s in encounter.statuses
                        ),
                    )
                    for card in encounter.deck["upgrade"].values()
                ),
            )


def _common(game: Game, encounter: Encounter, hidden: bool) -> dict[str, Any]:
    start, check, outcome = encounter.start, encounter.last_check, encounter.outcome
    return {
        "scene": encounter.scene,
        "title": start.setup.title,
        "craft": encounter.craft.name,
        "round": encounter.round.number,
        "phase": encounter.phase,
        "options": start.options,
        "secret": hidden,
        "dice": views.DiceView(10, "DV", True)
        if encounter.kind == "race"
        else views.DiceView(20, "DC", False),
        "dc": None if hidden else start.dc,
        "effects": tuple(
            card_view(c, among=encounter.all_cards()) for c in encounter.deck["effect"].values()
        ),
        "crew": tuple(
            views.CrewView(
                member,
                member in encounter.unable,
                facts.has_acted(encounter, member),
                encounter.checks_rolled - encounter.last_rolled.get(member, 0),
            )
            for member in encounter.crew
        ),
        "roles": {member: encounter.roles.get(member) for member in encounter.crew},
        "statuses": tuple(_status(encounter, s) for s in encounter.statuses if _is_waiting(encounter, s)),
        "declarations": tuple(
            _declaration(game, encounter, declared)
            for declared in encounter.round.declarations.values()
            if declared.by not in encounter.unable
        ),
        "last_check": check and check_view(game, check, encounter.last_check_seq, hidden),
        "outcome": replace(outcome, xp=None) if outcome and hidden else outcome,
    }


def check_view(game: Game, check: Check, seq: int, hidden: bool) -> views.CheckView:
    masked = hidden and check.side == "opponents"
    return views.CheckView(
        seq=seq,
        by=check.declaration.by,
        name=game.name_of(check.declaration.by),
        side=check.side,
        card=check.card_name,
        skill=check.declaration.skill,
        target=check.declaration.target,
        sides=check.sides,
        keep=check.keep,
        typed=check.typed,
        dice=() if masked else check.dice,
        rolled=None if masked else check.rolled,
        parts=() if masked else check.parts,
        total=None if masked else check.total,
        dc_parts=() if hidden else check.dc_parts,
        dc=None if hidden else check.dc,
        chance=None if hidden else check.chance,
        success=check.success,
        foiled_by=foil_of(check, hidden),
    )


def _declaration(game: Game, encounter: Encounter, declared: Declaration) -> views.DeclarationView:
    card = facts.declared_card(encounter, declared)
    return views.DeclarationView(
        declared.by, game.name_of(declared.by), card.name, declared.skill, declared.target
    )


def _is_waiting(encounter: Encounter, status: Status) -> bool:
    """An environmental effect's standing rule is shown as its card instead."""
    standing_rule = status.kind == "effect" and status.uses is None and status.last_round is None
    holder = encounter.opponents.get(status.holder)
    return not standing_rule and encounter.outcome is None and (holder is None or holder.standing == "in")


def _status(encounter: Encounter, status: Status) -> views.StatusView:
    now, rule = encounter.round.number, status.rule
    active = status.first_round <= now
    if status.last_round is None or rule.lasts == "next_tactics":
        when = ""
    elif status.last_round > max(now, status.first_round):
        when = f" until the end of round {status.last_round}" if active else rounds_text(status)
    else:
        when = " this round" if active else " next round"
    hinders = (
        rule.bonus < 0
        or rule.dc > 0
        or rule.hard
        or rule.dice == "worst"
        or rule.ban
        or rule.threshold < 0
        or rule.miss_chance
        or rule.reroll_hit
        or extra_hits(rule)
        or rule.must
        or rule.trial
        or rule.stance == "foreseen"
    )
    theirs = status.holder == OPPONENTS or status.holder in encounter.opponents
    tone: views.Tone = "plain" if rule.trigger else "good" if bool(hinders) == theirs else "bad"
    return views.StatusView(status.id, status.source, status.holder, status.text + when, tone, active)


def _track(encounter: Encounter, rounds: int, hidden: bool) -> dict[str, Any]:
    now = encounter.round
    obstacle = None
    if now.obstacle:
        card = card_view(encounter.cards("obstacle")[now.obstacle], hidden, encounter.all_cards())
        hard = None if hidden else facts.is_hard(encounter, now.obstacle, now.obstacle_hard)
        obstacle = views.ObstacleView(card, hard, encounter.laps[-1].cleared)
    return {
        "rounds": rounds,
        "successes": encounter.counters["successes"],
        "needed": encounter.start.needed,
        "obstacle": obstacle,
        "laps": tuple(
            views.LapView(lap.obstacle, lap.cleared, lap.action, lap.success) for lap in encounter.laps
        ),
        "plans": _plans(encounter),
    }


def _plans(encounter: Encounter) -> tuple[views.PlanView, ...]:
    actions = encounter.cards("action")
    backers: dict[tuple[str, str], list[str]] = {}
    for vote in encounter.round.plans.values():
        # Undo can take away the improvised action that a vote was for.
        if (
            vote.by
            and vote.action
            and vote.action in actions
            and _is_open(encounter, vote.by, actions[vote.action])
        ):
            backers.setdefault((vote.by, vote.action), []).append(vote.character)
    plans = (
        views.PlanView(by, action, actions[action].name, tuple(who)) for (by, action), who in backers.items()
    )
    return tuple(sorted(plans, key=lambda plan: -len(plan.backers)))


def _is_open(encounter: Encounter, by: str, action: Card) -> bool:
    """A vote stays in the log, and counts again if its plan comes back within reach."""
    role = encounter.roles.get(by)
    seated = role is not None and (not action.roles or role in action.roles)
    free = by not in encounter.unable and not facts.has_acted(encounter, by)
    return seated and free and (encounter.interrupted or encounter.phase) in facts.VOTING_PHASES


def _damage(encounter: Encounter) -> views.DamageView | None:
    if (damage := encounter.last_damage) is None:
        return None
    return views.DamageView(
        encounter.last_damage_seq, damage.dice, damage.typed, damage.total, damage.armour, damage.through
    )


def _rival(encounter: Encounter, rival: Opponent, place: int, hidden: bool) -> views.RivalView:
    acted = facts.has_acted(encounter, rival.id)
    return views.RivalView(rival.name, rival.successes, place, acted, None if hidden else rival.bonus)


def _enemy(encounter: Encounter, enemy: Opponent, hidden: bool) -> views.EnemyView:
    tactics = encounter.cards("tactic")
    chosen = encounter.round.tactics.get(enemy.id)
    coming_round = encounter.round.number + (encounter.phase != "roles")
    bound = facts.bound_tactic(encounter, enemy.id, coming_round)
    return views.EnemyView(
        name=enemy.name,
        status=enemy.standing,
        tactic=card_view(tactics[chosen.tactic], hidden, encounter.all_cards()) if chosen else None,
        rolled=facts.has_acted(encounter, enemy.id),
        foretold=tactics[bound.tactic].name if bound else None,
        in_cover=facts.has_stance(encounter, enemy.id, "cover"),
        fleeing=facts.has_stance(encounter, enemy.id, "fleeing"),
        hp=None if hidden else enemy.hp,
        max_hp=None if hidden else max(enemy.hp, enemy.max_hp),
        successes=None if hidden else enemy.successes,
        threshold=None if hidden else facts.threshold_of(encounter, enemy),
        tier=None if hidden else enemy.tier,
        skill=None if hidden else enemy.bonus,
        dc=None if hidden else enemy.dc,
    )
