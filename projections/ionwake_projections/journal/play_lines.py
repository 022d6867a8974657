"""Journal lines for what happens in an encounter."""

from itertools import takewhile

from ionwake_events import play_events as play
from ionwake_events.basics import VEHICLE
from ionwake_events.checks import Declaration
from ionwake_events.effects import CREW, OPPONENTS, Status
from ionwake_events.entry import Redone, Undone
from ionwake_projections.journal.context import LineContext
from ionwake_projections.journal.roll_lines import check_line, damage_line
from ionwake_projections.state import facts
from ionwake_projections.state.evolve import evolve
from ionwake_projections.wording.cards import holding, rounds_text
from ionwake_projections.wording.words import (
    COUNTER_NAMES,
    counted,
    isolated,
    label,
    listed,
    ordinal,
    plain,
    signed,
    successes,
)

_STANDINGS = {"in": "is back in the fight", "out": "is out", "fled": "gets away"}


def play_line(context: LineContext, event: play.PlayEvent) -> str | None:
    name, gm = context.name, context.gm
    match event:
        case play.CheckRolled(check):
            return check_line(context, check)
        case play.Declared(declaration):
            return _declared_line(context, declaration)
        case play.CounterChanged():
            return _counter_line(context, event)
        case play.StatusGranted(status):
            return _status_line(context, status)
        case play.StatusesEnded(ended, reason) if reason is not None:
            sources = [status.source for status in _statuses_before(context) if status.id in ended]
            return f"{listed(sources) or 'A status'} is cleared{_because(reason)}"
        case play.RoundStarted(number):
            return f"Round {number} begins."
        case play.RoleTaken(character, role) if not context.opens_scene:
            return f"{name(character)} takes {f'the {plain(role)} role' if role else 'no role'}."
        case play.ObstaclePresented(obstacle, hard):
            if obstacle is None:
                return "No obstacle this round."
            mark = _hard(context, facts.is_hard(context.during, obstacle, hard))
            return f"Obstacle: {context.during.cards('obstacle')[obstacle].name}{mark}."
        case play.Passed(phase):
            return (
                "Nobody attempts the obstacle, so it fails."
                if phase == "obstacle"
                else "The crew takes no action."
            )
        case play.CardImprovised(card) if card.kind == "action":
            mark = _hard(context, card.check == "hard")
            return f"{gm} allows a stunt this round: {isolated(card.name)}{mark}."
        case play.TacticChosen(choice):
            return f"{name(choice.enemy)} chooses {_tactic(context, choice)}."
        case play.TacticForetold(choice):
            return f"Foretold for {name(choice.enemy)} next round: {_tactic(context, choice)}."
        case play.PhaseChanged("crew"):
            return "The crew acts."
        case play.PhaseChanged("attacks"):
            return "The enemy's attacks come now."
        case play.DieRolled(source, sides, face, meaning):
            return f"{source}: {face} on a d{sides}, {meaning}."
        case play.DamageOwed(source):
            return f"{name(VEHICLE)} is hit ({source}). Roll the damage."
        case play.DamageRolled():
            return damage_line(event)
        case play.ResolveSpent(character, source):
            left = context.moment.after.characters[character].resolve
            return f"{name(character)} spends 1 Resolve on {source}, and has {left} left."
        case play.StatusUsesChanged(status, uses) if _gained_a_use(context, status, uses):
            return f"The bonus now lasts for {counted(uses, 'check')}."
        case play.UpgradeUsed(upgrade):
            return f"The crew uses {context.encounter.deck['upgrade'][upgrade].name}."
        case play.Noted(source, text):
            return f"{source}: {text}"
        case play.OpponentArrived(opponent) if not context.opens_scene:
            return f"{name(opponent.id)} joins the fight."
        case play.OpponentLeft(opponent, standing):
            return f"{name(opponent)} {_STANDINGS[standing]}."
        case play.CrewChanged(character, aboard):
            return f"{name(character)} {'comes aboard' if aboard else 'sits this scene out'}."
        case play.AbilityMarked(character, unable):
            return f"{name(character)} {'is unable to act' if unable else 'can act again'}."
        case play.CounterCorrected(owner, counter, total, reason):
            line = f"{gm} corrects the {COUNTER_NAMES[counter]} of {name(owner)}"
            return f"{line}." if _is_secret(context, owner) else f"{line} to {total}{_because(reason)}"
        case play.EncounterEnded(outcome, early):
            start = (
                f"{gm} ends the {context.encounter.kind}" if early else f"The {context.encounter.kind} ends"
            )
            return f"{start} in {outcome.result}.{_outcome(context, outcome)}"
        case play.OutcomeEdited(outcome):
            return f"{gm} changes the outcome: {outcome.result}.{_outcome(context, outcome)}"
        case _:
            return None


def _because(reason: str) -> str:
    return f": {isolated(reason)}" if reason.strip() else "."


def _hard(context: LineContext, hard: bool) -> str:
    return " (Hard)" if hard and not context.hidden else ""


def _tactic(context: LineContext, choice: play.Tactic) -> str:
    return context.encounter.deck["tactic"][choice.tactic].name + _hard(context, choice.hard)


def _is_secret(context: LineContext, owner: str) -> bool:
    return context.hidden and context.encounter.kind == "combat" and owner in context.encounter.opponents


def _statuses_before(context: LineContext) -> tuple[Status, ...]:
    before = context.moment.before.encounter
    return before.statuses if before else ()


def _gained_a_use(context: LineContext, status: int, uses: int) -> bool:
    return any(old.id == status and (old.uses or 0) < uses for old in _statuses_before(context))


def _declared_line(context: LineContext, declared: Declaration) -> str:
    verb = "declares" if declared.action else "takes on"
    line = f"{context.name(declared.by)} {verb} {facts.declared_card(context.during, declared).name}"
    if declared.skill:
        line += f" with {label(declared.skill)}"
    if declared.target:
        line += f" against {context.name(declared.target)}"
    if declared.ally:
        line += f" for {context.name(declared.ally)}"
    if declared.boost:
        line += f" to boost {context.during.cards('action')[declared.boost].name}"
    if declared.luck:
        line += f", adding {declared.luck} Luck"
    if declared.modifier and not (context.hidden and declared.by in context.encounter.opponents):
        line += f", at {signed(declared.modifier)}"
    return line + _hard(context, declared.hard) + _because(declared.note or "")


def _counter_line(context: LineContext, event: play.CounterChanged) -> str | None:
    owner, change, total = context.name(event.owner), event.change, event.total
    secret, combat = _is_secret(context, event.owner), context.encounter.kind == "combat"
    match event.counter:
        case "successes" if combat:
            return f"{successes(change)} against {owner}{'.' if secret else f', making {total} banked.'}"
        case "successes":
            scorer = "The crew" if event.owner == VEHICLE else owner
            return f"{scorer} scores {successes(change)} ({event.source}), making {total}."
        case "hits":
            limit = context.encounter.start.max_hits
            return f"{owner} takes {counted(change, 'hit')} ({event.source}): {total} of {limit}."
        case "hp" if change < 0:
            line = f"{owner} takes {counted(-change, 'hit')} ({event.source})"
            return f"{line}." if secret else f"{line}, and has {total} HP."
        case "hp" if secret:
            return f"{owner} regains up to {change} HP ({event.source})."
        case "hp":
            if gain := _moved(context, event):
                return f"{owner} regains {gain} HP ({event.source}), and has {total} HP."
            return f"{owner} is already at full HP ({event.source})."
        case "sdp" | "sp":
            verb = "loses" if change < 0 else "regains"
            amount = f"{_moved(context, event)} {COUNTER_NAMES[event.counter]}"
            return f"{owner} {verb} {amount} ({event.source}), and has {total}."
        case "resolve" if change > 0:
            return f"{owner} regains {_moved(context, event)} Resolve, and has {total}."
        case "luck":
            return f"{owner} spends {-change} Luck, and has {total} left."
        case _:
            return None


def _moved(context: LineContext, event: play.CounterChanged) -> int:
    """How far the counter went, which its floor or its ceiling may make less than the card says."""
    entry, game = context.moment.entry, context.moment.before
    for earlier in takewhile(lambda other: other is not event, entry.events):
        if not isinstance(earlier, Undone | Redone):
            game = evolve(game, earlier, entry.seq, entry.at)
    had: int
    if event.owner == VEHICLE and game.encounter:
        had = game.encounter.counters[event.counter]
    else:
        owners = (
            game.characters if event.counter == "resolve" or not game.encounter else game.encounter.opponents
        )
        had = getattr(owners[event.owner], event.counter)
    return min(abs(event.change), abs(event.total - had))


def _status_line(context: LineContext, status: Status) -> str | None:
    if context.opens_scene:
        return None
    holder, when = context.name(status.holder), rounds_text(status)
    if status.rule.ban and status.cards == (status.card,):
        user = "" if status.holder in (CREW, OPPONENTS) else f" by {holder}"
        return f"{status.source} {status.text}{user}{when}."
    return f"{status.source}: {holding(holder, status.rule, status.text)}{when}."


def _outcome(context: LineContext, outcome: play.Outcome) -> str:
    losses = [
        f"{amount} {what}"
        for amount, what in (
            (outcome.shield_points_lost, "Shield Points"),
            (outcome.hull_points_lost, "Hull Points"),
            (outcome.sdp_lost, "SDP"),
            (outcome.sp_lost, "SP"),
        )
        if amount
    ]
    sentences = (
        outcome.place and f"The crew comes {ordinal(outcome.place)}.",
        losses and f"Lost: {listed(losses)}.",
        outcome.wrecked and f"Wrecked: {listed(map(plain, outcome.wrecked))}.",
        outcome.xp and not context.hidden and f"It is worth {outcome.xp:,} XP.",
        outcome.note,
    )
    return "".join(f" {sentence}" for sentence in sentences if sentence)
