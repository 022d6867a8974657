"""A combat's own journal lines."""

from ionwake_events import play_events as play
from ionwake_events.setups import StartCombat
from ionwake_projections.journal.context import LineContext
from ionwake_projections.wording.words import counted, isolated, listed, successes

_STANDINGS = {"in": "is back in the fight", "out": "is out", "fled": "gets away"}


def opening_line(context: LineContext, setup: StartCombat) -> str:
    enemies = listed(context.name(enemy.id) for enemy in setup.enemies)
    return f"Battle stations! {isolated(setup.ship.name)} faces {enemies}."


def play_line(context: LineContext, event: play.PlayEvent) -> str | None:
    name = context.name
    match event:
        case play.CounterChanged():
            return _counter_line(context, event)
        case play.TacticChosen(choice):
            return f"{name(choice.enemy)} chooses {_tactic(context, choice)}."
        case play.TacticForetold(choice):
            return f"Foretold for {name(choice.enemy)} next round: {_tactic(context, choice)}."
        case play.PhaseChanged("crew"):
            return "The crew acts."
        case play.PhaseChanged("attacks"):
            return "The enemy's attacks come now."
        case play.ResolveSpent(character, source):
            left = context.moment.after.characters[character].resolve
            return f"{name(character)} spends 1 Resolve on {source}, and has {left} left."
        case play.UpgradeUsed(upgrade):
            return f"The crew uses {context.encounter.deck['upgrade'][upgrade].name}."
        case play.OpponentArrived(opponent) if not context.opens_scene:
            return f"{name(opponent.id)} joins the fight."
        case play.OpponentLeft(opponent, standing):
            return f"{name(opponent)} {_STANDINGS[standing]}."
    return None


def _tactic(context: LineContext, choice: play.Tactic) -> str:
    return context.encounter.deck["tactic"][choice.tactic].name + context.hard_mark(choice.hard)


def _counter_line(context: LineContext, event: play.CounterChanged) -> str | None:
    owner, change, total = context.name(event.owner), event.change, event.total
    secret = context.hides_counters_of(event.owner)
    match event.counter:
        case "successes":
            return f"{successes(change)} against {owner}{'.' if secret else f', making {total} banked.'}"
        case "hp" if change < 0:
            line = f"{owner} takes {counted(-change, 'hit')} ({event.source})"
            return f"{line}." if secret else f"{line}, and has {total} HP."
        case "hp" if secret:
            return f"{owner} regains up to {change} HP ({event.source})."
        case "hp":
            if gain := context.moved(event):
                return f"{owner} regains {gain} HP ({event.source}), and has {total} HP."
            return f"{owner} is already at full HP ({event.source})."
        case "resolve" if change > 0:
            return f"{owner} regains {context.moved(event)} Resolve, and has {total}."
    return None
