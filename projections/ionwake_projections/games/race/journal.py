"""A race's own journal lines."""

from ionwake_events import play_events as play
from ionwake_events.setups import StartRace
from ionwake_projections.games.track.journal import adversary_words, track_line
from ionwake_projections.journal.context import LineContext
from ionwake_projections.wording.words import COUNTER_NAMES, isolated, listed


def opening_line(context: LineContext, setup: StartRace) -> str:
    level = "" if context.hidden else f" at DV {setup.dv}"
    line = f"A race begins for {isolated(setup.vehicle.name)}: {setup.rounds} rounds{level}."
    line += adversary_words(setup.opponent)
    rivals = listed(context.name(rival.id) for rival in setup.rivals)
    return f"{line} On the line: {rivals}." if rivals else line


def play_line(context: LineContext, event: play.PlayEvent) -> str | None:
    match event:
        case play.DamageOwed(source):
            return f"{context.name(context.encounter.first_side.id)} is hit ({source}). Roll the damage."
        case play.DamageRolled():
            return _damage_line(event)
        case play.CounterChanged(owner, "sdp" | "sp" as counter, change, total, source):
            verb = "loses" if change < 0 else "regains"
            amount = f"{context.moved(event)} {COUNTER_NAMES[counter]}"
            return f"{context.name(owner)} {verb} {amount} ({source}), and has {total}."
        case play.CounterChanged(owner, "luck", change, total):
            return f"{context.name(owner)} spends {-change} Luck, and has {total} left."
    return track_line(context, event)


def _damage_line(damage: play.DamageRolled) -> str:
    faces = " + ".join(map(str, damage.dice))
    line = f"Damage{' on real dice' if damage.typed else ''}: {faces} = {damage.total}"
    if not damage.armour:
        return f"{line}."
    return f"{line} against SP {damage.armour}, so {damage.through or 'none'} gets through."
