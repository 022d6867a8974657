"""The fields that every game's view has. With `hidden`, its secret numbers are never read."""

from typing import Any

from msgspec.structs import replace

from ionwake_events.checks import Check, Declaration
from ionwake_events.effects import OPPONENTS, Status
from ionwake_projections.games import projection_of
from ionwake_projections.state import facts
from ionwake_projections.state.format_1 import extra_hits, foil_of
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.views import types as views
from ionwake_projections.views.story import ender_name, story_view, track_views
from ionwake_projections.wording.cards import scene_card_view
from ionwake_projections.wording.effects import rounds_text


def common_fields(game: Game, encounter: Encounter, hidden: bool) -> dict[str, Any]:
    start, check, outcome, crew = encounter.start, encounter.last_check, encounter.outcome, encounter.crew
    return {
        "scene": encounter.scene,
        "title": start.setup.title,
        "craft": encounter.first_side.craft.name,
        "round": encounter.round.number,
        "phase": encounter.phase,
        "options": start.options,
        "secret": hidden,
        "dice": projection_of(encounter.kind).dice,
        "dc": None if hidden else start.dc,
        "effects": tuple(scene_card_view(card, encounter) for card in encounter.deck["effect"].values()),
        "crew": tuple(
            views.CrewView(
                member,
                member in encounter.unable,
                facts.has_acted(encounter, member),
                encounter.checks_rolled - encounter.last_rolled.get(member, 0),
                encounter.round.pitch_answers.get(member),
            )
            for member in crew
        ),
        "roles": {member: encounter.roles.get(member) for member in crew},
        "statuses": tuple(_status(encounter, s) for s in encounter.statuses if is_listed(encounter, s)),
        "declarations": tuple(
            _declaration(game, encounter, declared)
            for declared in encounter.round.declarations.values()
            if declared.by not in encounter.unable
        ),
        "last_check": check and check_view(game, check, encounter.last_check_seq, hidden),
        "outcome": replace(outcome, xp=None) if outcome and hidden else outcome,
        "ended_by": ender_name(encounter),
        "tracks": track_views(encounter),
        "story": story_view(encounter),
        "pitches": tuple(
            views.PitchView(by, game.name_of(by), pitch.text, pitch.skill)
            for by, pitch in encounter.pitches.items()
        ),
        "craft_picture": encounter.first_side.craft.picture,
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
        note=check.declaration.note,
        crew=check.crew,
        assist=check.kind == "assist",
        degree=check.degree,
        reroll=check.reroll,
    )


def _declaration(game: Game, encounter: Encounter, declared: Declaration) -> views.DeclarationView:
    card = facts.declared_card(encounter, declared)
    return views.DeclarationView(
        declared.by, game.name_of(declared.by), card.name, declared.skill, declared.target, declared.note
    )


def is_listed(encounter: Encounter, status: Status) -> bool:
    """An environmental effect's standing rule is shown as its card instead."""
    standing_rule = status.kind == "effect" and status.uses is None and status.last_round is None
    holder = encounter.opponents.get(status.holder)
    gone = holder.standing != "in" if holder else encounter.is_out(status.holder)
    return not standing_rule and encounter.outcome is None and not gone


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
