"""A race's own journal lines."""

from ionwake_events import play_events as play
from ionwake_events.setups import StartRace
from ionwake_projections.games.track.journal import opening_words, track_line
from ionwake_projections.journal.context import LineContext
from ionwake_projections.wording.words import COUNTER_NAMES, listed

FINAL_LOSS = "wear and tear"


def opening_line(context: LineContext, setup: StartRace) -> str:
    line = opening_words(context, setup, f"DV {setup.dv}")
    rivals = listed(context.name(rival.id) for rival in setup.rivals)
    return f"{line} On the line: {rivals}." if rivals else line


def play_line(context: LineContext, event: play.PlayEvent) -> str | None:
    match event:
        case play.DamageOwed(source, side=side):
            return f"{context.name(side)} is hit ({source}). Roll the damage."
        case play.DamageRolled():
            return _damage_line(context, event)
        case play.CrewStruck():
            return _strike_line(context, event)
        case play.CounterChanged(counter="sdp" | "sp", source=source) if (
            source == FINAL_LOSS and context.encounter.has_crews
        ):
            # Each crew's outcome tells it, and a line more for each would bury that.
            return None
        case play.CounterChanged(owner, "sdp" | "sp" as counter, change, total, source):
            verb = "loses" if change < 0 else "regains"
            amount = f"{context.moved(event)} {COUNTER_NAMES[counter]}"
            return f"{context.name(owner)} {verb} {amount} ({source}), and has {total}."
        case play.CounterChanged(owner, "luck", change, total):
            return f"{context.name(owner)} spends {-change} Luck, and has {total} left."
    return track_line(context, event)


def _strike_line(context: LineContext, strike: play.CrewStruck) -> str | None:
    """One that lands at once has the line of any other hit."""
    before, name = context.moment.before.encounter, context.name(strike.crew)
    if before and before.is_out(strike.crew):
        return f"{name} is already out."
    if before and strike.crew in before.round.strikes:
        return f"{name} takes only one hit from other crews in a round."
    lands = play.StrikeLanded(strike.crew) in context.moment.entry.events
    return None if lands else f"{name} will take the hit after its own action."


def _damage_line(context: LineContext, damage: play.DamageRolled) -> str:
    whose = f" to {context.name(damage.side)}" if context.encounter.has_crews else ""
    faces = " + ".join(map(str, damage.dice))
    line = f"Damage{whose}{' on real dice' if damage.typed else ''}: {faces} = {damage.total}"
    if not damage.armour:
        return f"{line}."
    return f"{line} against SP {damage.armour}, so {damage.through or 'none'} gets through."
