"""A second-edition chase's own journal lines."""

from ionwake_events import play_events as play
from ionwake_events.basics import Result
from ionwake_events.setups import Mode, StartPursuit
from ionwake_projections.games.pursuit.state import setup_of, terms_of
from ionwake_projections.journal.context import LineContext
from ionwake_projections.state.model import Encounter
from ionwake_projections.wording.words import capital, counted, isolated

_UNNAMED: dict[Mode, str] = {
    "run_away": "the pursuer",
    "chase_down": "the quarry",
    "competitive": "the rival",
}
_CLOSING: dict[Mode, tuple[str, str]] = {
    "run_away": ("The crew gets away from {foe}.", "The crew is caught by {foe}."),
    "chase_down": ("The crew catches {foe}.", "The crew loses {foe}."),
    "competitive": ("The crew gets there before {foe}.", "The crew is beaten by {foe}."),
    "beat_the_clock": ("The crew makes it in time.", "The crew is too late."),
}


def _foe(setup: StartPursuit) -> str:
    return isolated(setup.opponent.name) if setup.opponent else _UNNAMED.get(setup.mode, "")


def opening_line(_context: LineContext, setup: StartPursuit) -> str:
    terms, foe = terms_of(setup), _foe(setup)
    aims: dict[Mode, str] = {
        "run_away": f"runs from {foe}",
        "chase_down": f"chases {foe}",
        "competitive": f"races {foe}",
        "beat_the_clock": f"has {counted(terms.rounds or 0, 'round')}",
    }
    return f"A chase begins over {counted(terms.length, 'obstacle')}. The crew {aims[terms.mode]}."


def closing_words(setup: StartPursuit, result: Result) -> str:
    return _CLOSING[setup.mode][result == "failure"].format(foe=_foe(setup))


def obstacle_text(encounter: Encounter, id: str) -> str:
    return next(each.text for each in setup_of(encounter).obstacles if each.id == id)


def play_line(context: LineContext, event: play.PlayEvent) -> str | None:
    obstacles = setup_of(context.encounter).obstacles
    match event:
        case play.ObstaclePresented(presented):
            leg, faced = next((leg, each) for leg, each in enumerate(obstacles, 1) if each.id == presented)
            needs = counted(faced.points, "Chase Point")
            return f"Obstacle {leg} of {len(obstacles)}: {isolated(faced.name)}, for {needs}."
        case play.TurnSpent(by, points) if points > 0:
            return f"The GM rewards help from {context.name(by)}, with no check."
        case play.TurnSpent(by):
            return f"{context.name(by)} passes."
        case play.CounterChanged(counter="points"):
            return _points_line(context, event)
        case play.ObstacleCleared(cleared, ruled):
            name = isolated(obstacles[cleared - 1].name)
            return f"{context.gm} lets the crew past {name}." if ruled else f"The crew is past {name}."
        case play.CounterChanged(counter="foe", change=change, total=total):
            return _foe_line(_scene_before(context, event), change, total)
        case play.CounterChanged(owner, "hero_points", total=total):
            return f"{context.name(owner)} spends a Hero Point, and has {total} left."
        case play.RollTakenBack():
            return "The first roll is taken back, with all that came of it."
    return None


def _scene_before(context: LineContext, event: play.PlayEvent) -> Encounter:
    encounter = context.game_before(event).encounter
    assert encounter is not None
    return encounter


def _points_line(context: LineContext, event: play.CounterChanged) -> str:
    before = _scene_before(context, event)
    counters = before.first_side.counters
    if event.total == counters["points"]:
        return "The crew has no Chase Point to lose."
    needed = setup_of(before).obstacles[counters["cleared"]].points
    change = f"{'gains' if event.change > 0 else 'loses'} {counted(abs(event.change), 'Chase Point')}"
    spare = ", with one to spare" if counters["points"] + event.change > needed else ""
    return f"The crew {change}: {event.total} of {needed}{spare}."


def _foe_line(before: Encounter, change: int, position: int) -> str:
    """Worded so that the name may be of one or of many."""
    setup, lead = setup_of(before), position - before.first_side.counters["cleared"]
    foe = _foe(setup) if setup.opponent else capital(_foe(setup))
    move = f"on by {counted(change, 'obstacle')}" if change else "no further this round"
    standing = f"{abs(lead)} {'ahead of' if lead > 0 else 'behind'}" if lead else "level with"
    return f"{foe}: {move}, and {standing} the crew."
