"""Journal lines for the start, obstacles, passes, assists and the score."""

from ionwake_events import play_events as play
from ionwake_events.basics import Result
from ionwake_events.setups import StartChase, StartRace
from ionwake_events.story import Adversary
from ionwake_projections.journal.context import LineContext
from ionwake_projections.state import facts
from ionwake_projections.state.setups import crafts_of
from ionwake_projections.wording.words import isolated, listed, signed, successes

_FATES = {
    ("flees", "success"): "The crew gets away from {}.",
    ("flees", "failure"): "The crew does not get away from {}.",
    ("pursues", "success"): "The crew catches {}.",
    ("pursues", "failure"): "The crew loses {}.",
    ("races", "success"): "The crew beats {}.",
    ("races", "failure"): "The crew is beaten by {}.",
}


def opening_words(context: LineContext, setup: StartChase | StartRace, level: str) -> str:
    """`level` is its difficulty, such as "CR 7"."""
    kind, opponent = context.encounter.kind, setup.opponent
    crafts = listed(isolated(craft.name) for craft in crafts_of(setup))
    line = f"A {kind} begins for {crafts}: {setup.rounds} rounds{'' if context.hidden else f' at {level}'}."
    if opponent:
        line += f" {'Each' if setup.crews else 'The'} crew {opponent.crew} {isolated(opponent.name)}."
    if setup.podium:
        line += " First place wins." if setup.podium == 1 else f" The first {setup.podium} places win."
    return line


def track_line(context: LineContext, event: play.PlayEvent) -> str | None:
    match event:
        case play.ObstaclePresented(obstacle, hard):
            if obstacle is None:
                return "No obstacle this round."
            mark = context.hard_mark(facts.is_hard(context.during, obstacle, hard))
            return f"Obstacle: {context.during.cards('obstacle')[obstacle].name}{mark}."
        case play.PollOpened(obstacles):
            names = (isolated(context.during.cards("obstacle")[id].name) for id in obstacles)
            return f"The audience is choosing the next obstacle: {listed(names, 'or')}."
        case play.PollClosed(winner, votes):
            return _poll_result(context, winner, votes) if winner else f"{context.gm} calls the poll off."
        case play.Passed("obstacle", side):
            aboard = f" aboard {context.name(side)}" if context.encounter.has_crews else ""
            return f"Nobody{aboard} attempts the obstacle, so it fails."
        case play.Passed(side=side):
            return f"{context.crew(side)} takes no action."
        case play.Assisted(bonus=bonus) if bonus:
            return f"The check gets {signed(bonus)}."
        case play.CrewPhaseChanged(crew, phase) if context.encounter.has_crews and (
            phase == "out" or _was_out(context, crew)
        ):
            return f"{context.name(crew)} is {'out' if phase == 'out' else 'back in'}."
        case play.CounterChanged(owner, "successes", change, total, source):
            scorer = context.crew(owner) if owner in context.encounter.sides else context.name(owner)
            line = f"{scorer} scores {successes(change)} ({source}), making {total}"
            passed = listed(map(context.name, _overtaken(context, owner, total)))
            return f"{line}, and overtakes {passed}." if passed else f"{line}."
    return None


def _poll_result(context: LineContext, winner: str, votes: dict[str, int]) -> str:
    name, most = isolated(context.during.cards("obstacle")[winner].name), votes.get(winner, 0)
    if not most:
        return f"Nobody voted, so {name} wins as the first listed."
    share = f"{most:,} of {sum(votes.values()):,} {'vote' if sum(votes.values()) == 1 else 'votes'}"
    if list(votes.values()).count(most) > 1:
        return f"The audience is tied, so {name} wins as the first listed, with {share}."
    return f"The audience chooses {name}, with {share}."


def _was_out(context: LineContext, crew: str) -> bool:
    before = context.moment.before.encounter
    return before is not None and not context.opens_scene and before.is_out(crew)


def _overtaken(context: LineContext, scorer: str, total: int) -> tuple[str, ...]:
    """Told with the last of its scores in this entry."""
    encounter, seq = context.encounter, context.moment.entry.seq
    own = (i for i in encounter.incidents if (i.seq, i.kind, i.by) == (seq, "overtake", scorer))
    return (
        tuple(other for each in own for other in each.on) if total == encounter.successes_of(scorer) else ()
    )


def adversary_fate(opponent: Adversary | None, result: Result) -> str:
    if opponent is None:
        return ""
    return _FATES[opponent.crew, result].format(isolated(opponent.name))
