"""Applies one event of play to its encounter."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from ionwake_events import play_events as play
from ionwake_events.basics import Counter
from ionwake_events.checks import Declaration
from ionwake_projections.games import projection_of
from ionwake_projections.state import incidents
from ionwake_projections.state.model import Encounter, Incident, Lap, PitchAnswer, Poll, Round, Side
from ionwake_projections.state.namesakes import told_apart

Key = TypeVar("Key")
Value = TypeVar("Value")
Handler = Callable[[Encounter, Any, int], Encounter]
_HANDLERS: dict[type, Handler] = {}


def evolve_encounter(encounter: Encounter, event: play.PlayEvent, seq: int) -> Encounter:
    after = _HANDLERS.get(type(event), _unchanged)(encounter, event, seq)
    follow = projection_of(encounter.kind).follow
    return follow(encounter, after, event, seq) if follow else after


def without(mapping: dict[Key, Value], key: Key) -> dict[Key, Value]:
    return {other: value for other, value in mapping.items() if other != key} if key in mapping else mapping


def _on(*event_types: type) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        _HANDLERS.update(dict.fromkeys(event_types, handler))
        return handler

    return register


def in_round(encounter: Encounter, **changes: object) -> Encounter:
    return replace(encounter, round=replace(encounter.round, **changes))


def with_side(encounter: Encounter, side: Side, **changes: object) -> Encounter:
    return replace(encounter, sides=encounter.sides | {side.id: replace(side, **changes)})


def _in_lap(encounter: Encounter, side: Side, **changes: object) -> Encounter:
    if not side.laps:
        return encounter
    return with_side(encounter, side, laps=(*side.laps[:-1], replace(side.laps[-1], **changes)))


def _declarations_of_others(encounter: Encounter, side: Side) -> dict[str, Declaration]:
    """Those of the other crews."""
    waiting = encounter.round.declarations if encounter.has_crews else {}
    return {by: declared for by, declared in waiting.items() if by not in side.members}


def _with_opponent(encounter: Encounter, opponent: str, **changes: object) -> Encounter:
    changed = replace(encounter.opponents[opponent], **changes)
    return replace(encounter, opponents=encounter.opponents | {opponent: changed})


def _with_counter(encounter: Encounter, owner: str, counter: Counter, total: int) -> Encounter:
    if counter == "points" and owner not in encounter.sides:
        return replace(encounter, tracks=encounter.tracks | {owner: total})
    if side := encounter.sides.get(owner):
        return with_side(encounter, side, counters=side.counters | {counter: total})
    return _with_opponent(encounter, owner, **{counter: total})


def _unchanged(encounter: Encounter, _event: play.PlayEvent, _seq: int) -> Encounter:
    """For an event that is only told, or that its game follows by itself."""
    return encounter


@_on(play.OpponentArrived)
def _opponent_arrived(encounter: Encounter, event: play.OpponentArrived, _seq: int) -> Encounter:
    name = told_apart(event.opponent.name, (other.name for other in encounter.opponents.values()))
    return replace(
        encounter,
        opponents=encounter.opponents | {event.opponent.id: replace(event.opponent, name=name)},
        order=encounter.order and (*encounter.order, event.opponent.id),
    )


@_on(play.OpponentLeft)
def _opponent_left(encounter: Encounter, event: play.OpponentLeft, _seq: int) -> Encounter:
    return _with_opponent(encounter, event.opponent, standing=event.standing)


@_on(play.CrewChanged)
def _crew_changed(encounter: Encounter, event: play.CrewChanged, _seq: int) -> Encounter:
    member, now, side = event.character, encounter.round, encounter.side_of(event.crew or event.character)
    if event.aboard:
        encounter = replace(encounter, benched=encounter.benched - {member})
        return with_side(encounter, side, members=(*side.members, member))
    encounter = with_side(encounter, side, members=tuple(other for other in side.members if other != member))
    encounter = in_round(
        encounter,
        declarations=without(now.declarations, member),
        resolve_offers=without(now.resolve_offers, member),
        plans={voter: vote for voter, vote in now.plans.items() if member not in (voter, vote.by)},
    )
    return replace(
        encounter,
        roles=without(encounter.roles, member),
        unable=encounter.unable - {member},
        benched=encounter.benched | {member},
        pitches=without(encounter.pitches, member),
        statuses=tuple(status for status in encounter.statuses if status.holder != member),
    )


@_on(play.RoleTaken)
def _role_taken(encounter: Encounter, event: play.RoleTaken, _seq: int) -> Encounter:
    if event.role is None:
        return replace(encounter, roles=without(encounter.roles, event.character))
    return replace(encounter, roles=encounter.roles | {event.character: event.role})


@_on(play.AbilityMarked)
def _ability_marked(encounter: Encounter, event: play.AbilityMarked, _seq: int) -> Encounter:
    marked = {event.character}
    return replace(encounter, unable=encounter.unable | marked if event.unable else encounter.unable - marked)


@_on(play.RoundStarted)
def _round_started(encounter: Encounter, event: play.RoundStarted, _seq: int) -> Encounter:
    return replace(
        encounter,
        round=Round(event.round),
        phase="roles",
        interrupted=None,
        previous_checks=encounter.round.checks,
        sides={s.id: replace(s, laps=s.laps and (*s.laps, Lap())) for s in encounter.sides.values()},
        foretold={key: tactic for key, tactic in encounter.foretold.items() if key[0] == event.round},
    )


@_on(play.PhaseChanged)
def _phase_changed(encounter: Encounter, event: play.PhaseChanged, _seq: int) -> Encounter:
    now = replace(encounter.round, declarations={})
    return replace(encounter, phase=event.phase, interrupted=event.then, round=now)


@_on(play.CrewPhaseChanged)
def _crew_phase_changed(encounter: Encounter, event: play.CrewPhaseChanged, seq: int) -> Encounter:
    side = encounter.sides[event.crew]
    encounter = in_round(encounter, declarations=_declarations_of_others(encounter, side))
    if event.phase != "out":
        return with_side(encounter, side, phase=event.phase, interrupted=event.then)
    encounter = in_round(encounter, strikes=encounter.round.strikes | {side.id: None})
    encounter = incidents.with_incident(encounter, Incident(seq, "wreck", side.id))
    return with_side(encounter, side, phase="out", interrupted=None, damage_owed=())


@_on(play.CardImprovised)
def _card_improvised(encounter: Encounter, event: play.CardImprovised, _seq: int) -> Encounter:
    now = encounter.round
    owners = now.stunt_crews | {event.card.id: event.crew} if event.crew else now.stunt_crews
    return in_round(encounter, improvised=(*now.improvised, event.card), stunt_crews=owners)


@_on(play.PollOpened)
def _poll_opened(encounter: Encounter, event: play.PollOpened, seq: int) -> Encounter:
    deck = encounter.cards("obstacle")
    return in_round(encounter, poll=Poll(seq, tuple(deck[id].id for id in event.obstacles)))


@_on(play.PollClosed)
def _poll_closed(encounter: Encounter, event: play.PollClosed, _seq: int) -> Encounter:
    poll = encounter.open_poll
    if poll is None or event.winner not in (None, *poll.obstacles):
        raise ValueError("The poll that is closed is not the one that is open")
    return in_round(encounter, poll=event.winner and replace(poll, winner=event.winner, votes=event.votes))


@_on(play.ObstaclePresented)
def _obstacle_presented(encounter: Encounter, event: play.ObstaclePresented, _seq: int) -> Encounter:
    card = encounter.cards("obstacle")[event.obstacle] if event.obstacle else None
    crews = encounter.sides.values() if encounter.has_crews else ()
    began = encounter.successes_in_play if encounter.has_crews else {}
    alone = frozenset(side.members[0] for side in crews if len(side.members) == 1)
    poll = None if encounter.open_poll else encounter.round.poll
    now = replace(
        encounter.round,
        obstacle=event.obstacle,
        obstacle_hard=event.hard,
        began=began,
        alone=alone,
        poll=poll,
    )
    encounter = replace(encounter, round=now, incidents=())
    for side in encounter.sides.values():
        encounter = _in_lap(encounter, side, obstacle=card)
    return encounter


@_on(play.Passed)
def _passed(encounter: Encounter, event: play.Passed, _seq: int) -> Encounter:
    return (
        _in_lap(encounter, encounter.sides[event.side], cleared=False)
        if event.phase == "obstacle"
        else encounter
    )


@_on(play.TacticChosen)
def _tactic_chosen(encounter: Encounter, event: play.TacticChosen, _seq: int) -> Encounter:
    return in_round(encounter, tactics=encounter.round.tactics | {event.choice.enemy: event.choice})


@_on(play.TacticForetold)
def _tactic_foretold(encounter: Encounter, event: play.TacticForetold, _seq: int) -> Encounter:
    return replace(encounter, foretold=encounter.foretold | {(event.round, event.choice.enemy): event.choice})


@_on(play.Declared)
def _declared(encounter: Encounter, event: play.Declared, _seq: int) -> Encounter:
    declared, rulings = event.declaration, encounter.round.rulings
    if event.ruling:
        check = (declared.by, declared.action)
        rulings = without(rulings, check) | ({check: declared} if declared.hard or declared.modifier else {})
    waiting = encounter.round.declarations
    if event.alone:
        waiting = _declarations_of_others(encounter, encounter.side_of(declared.by))
    return in_round(encounter, declarations=waiting | {declared.by: declared}, rulings=rulings)


@_on(play.CheckRolled)
def _check_rolled(encounter: Encounter, event: play.CheckRolled, seq: int) -> Encounter:
    check, now = event.check, encounter.round
    by, count = check.declaration.by, encounter.checks_rolled + 1
    now = replace(
        now,
        checks=(*now.checks, check),
        declarations=without(now.declarations, by),
        rulings=without(now.rulings, (by, check.declaration.action)),
        resolve_offers=without(now.resolve_offers, by),
        pitch_answers=without(now.pitch_answers, by),
    )
    encounter = replace(
        encounter,
        round=now,
        last_check=check,
        last_check_seq=seq,
        checks_rolled=count,
        last_rolled=encounter.last_rolled | {by: count},
    )
    encounter = incidents.after_check(encounter, check, seq)
    if check.crew:
        encounter = with_side(encounter, encounter.sides[check.crew], last_check=check, last_check_seq=seq)
    if check.kind == "obstacle":
        return _in_lap(encounter, encounter.side_of(by), cleared=check.success)
    if check.kind == "action":
        return _in_lap(encounter, encounter.side_of(by), action=check.card_name, success=check.success)
    return encounter


@_on(play.Assisted)
def _assisted(encounter: Encounter, event: play.Assisted, _seq: int) -> Encounter:
    return in_round(encounter, assists=encounter.round.assists | {(event.side, event.phase): event})


@_on(play.CrewStruck)
def _crew_struck(encounter: Encounter, event: play.CrewStruck, _seq: int) -> Encounter:
    waiting = None if encounter.is_out(event.crew) else event
    return in_round(encounter, strikes={event.crew: waiting} | encounter.round.strikes)


@_on(play.StrikeLanded)
def _strike_landed(encounter: Encounter, event: play.StrikeLanded, _seq: int) -> Encounter:
    return in_round(encounter, strikes=encounter.round.strikes | {event.crew: None})


@_on(play.DamageOwed)
def _damage_owed(encounter: Encounter, event: play.DamageOwed, _seq: int) -> Encounter:
    side = encounter.sides[event.side]
    return with_side(encounter, side, damage_owed=(*side.damage_owed, event))


@_on(play.DamageRolled)
def _damage_rolled(encounter: Encounter, event: play.DamageRolled, seq: int) -> Encounter:
    side = encounter.sides[event.side]
    return with_side(
        encounter, side, damage_owed=side.damage_owed[1:], last_damage=event, last_damage_seq=seq
    )


@_on(play.CounterChanged)
def _counter_changed(encounter: Encounter, event: play.CounterChanged, seq: int) -> Encounter:
    if event.counter == "hp" and event.change < 0:
        encounter = in_round(encounter, struck=encounter.round.struck | {event.owner})
    encounter = _with_counter(encounter, event.owner, event.counter, event.total)
    return incidents.after_scoring(encounter, event.owner, seq) if event.counter == "successes" else encounter


@_on(play.CounterCorrected)
def _counter_corrected(encounter: Encounter, event: play.CounterCorrected, _seq: int) -> Encounter:
    """A corrected track ends the scene only if it is found at its goal again."""
    endings = tuple(due for due in encounter.round.endings if due.by != event.owner)
    encounter = in_round(encounter, endings=endings) if event.counter == "points" else encounter
    return incidents.reordered(_with_counter(encounter, event.owner, event.counter, event.total))


@_on(play.BankEmptied)
def _bank_emptied(encounter: Encounter, event: play.BankEmptied, _seq: int) -> Encounter:
    return _with_opponent(encounter, event.enemy, successes=event.left)


@_on(play.StatusGranted)
def _status_granted(encounter: Encounter, event: play.StatusGranted, _seq: int) -> Encounter:
    return replace(encounter, statuses=(*encounter.statuses, event.status), statuses_granted=event.status.id)


@_on(play.StatusUsesChanged)
def _status_uses_changed(encounter: Encounter, event: play.StatusUsesChanged, _seq: int) -> Encounter:
    statuses = (replace(s, uses=event.uses) if s.id == event.status else s for s in encounter.statuses)
    return replace(encounter, statuses=tuple(statuses))


@_on(play.StatusesEnded)
def _statuses_ended(encounter: Encounter, event: play.StatusesEnded, _seq: int) -> Encounter:
    return replace(encounter, statuses=tuple(s for s in encounter.statuses if s.id not in event.statuses))


@_on(play.ResolveOffered)
def _resolve_offered(encounter: Encounter, event: play.ResolveOffered, _seq: int) -> Encounter:
    offers = encounter.round.resolve_offers | {event.character: event.granted}
    return in_round(encounter, resolve_offers=offers)


@_on(play.ResolveSpent)
def _resolve_spent(encounter: Encounter, event: play.ResolveSpent, _seq: int) -> Encounter:
    return in_round(encounter, resolve_offers=without(encounter.round.resolve_offers, event.character))


@_on(play.UpgradeUsed)
def _upgrade_used(encounter: Encounter, event: play.UpgradeUsed, _seq: int) -> Encounter:
    return replace(encounter, upgrades_used=encounter.upgrades_used | {event.upgrade: encounter.round.number})


@_on(play.PitchAccepted)
def _pitch_accepted(encounter: Encounter, event: play.PitchAccepted, _seq: int) -> Encounter:
    return without_pitch(encounter, event.character, "accepted")


def without_pitch(encounter: Encounter, member: str, answer: PitchAnswer | None) -> Encounter:
    answers = without(encounter.round.pitch_answers, member) | ({member: answer} if answer else {})
    return replace(in_round(encounter, pitch_answers=answers), pitches=without(encounter.pitches, member))


@_on(play.EndingDue)
def _ending_due(encounter: Encounter, event: play.EndingDue, _seq: int) -> Encounter:
    return in_round(encounter, endings=(*encounter.round.endings, event))


@_on(play.EncounterEnded)
def _ended(encounter: Encounter, event: play.EncounterEnded, _seq: int) -> Encounter:
    for crew, finish in event.crews.items():
        encounter = with_side(encounter, encounter.sides[crew], outcome=finish.outcome)
    return replace(
        in_round(encounter, declarations={}, resolve_offers={}),
        phase="ended",
        interrupted=None,
        pitches={},
        outcome=event.outcome,
        row=event.row,
        ended_by=event.by,
    )


@_on(play.OutcomeEdited)
def _outcome_edited(encounter: Encounter, event: play.OutcomeEdited, _seq: int) -> Encounter:
    if event.crew:
        return with_side(encounter, encounter.sides[event.crew], outcome=event.outcome)
    return replace(encounter, outcome=event.outcome)
