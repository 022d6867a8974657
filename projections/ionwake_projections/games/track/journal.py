"""Journal lines for obstacles, passes and the score."""

from ionwake_events import play_events as play
from ionwake_events.basics import Result
from ionwake_events.story import Adversary
from ionwake_projections.journal.context import LineContext
from ionwake_projections.state import facts
from ionwake_projections.wording.words import isolated, successes

_FATES = {
    ("flees", "success"): "The crew gets away from {}.",
    ("flees", "failure"): "The crew does not get away from {}.",
    ("pursues", "success"): "The crew catches {}.",
    ("pursues", "failure"): "The crew loses {}.",
    ("races", "success"): "The crew beats {}.",
    ("races", "failure"): "The crew is beaten by {}.",
}


def adversary_words(opponent: Adversary | None) -> str:
    return f" The crew {opponent.crew} {isolated(opponent.name)}." if opponent else ""


def track_line(context: LineContext, event: play.PlayEvent) -> str | None:
    match event:
        case play.ObstaclePresented(obstacle, hard):
            if obstacle is None:
                return "No obstacle this round."
            mark = context.hard_mark(facts.is_hard(context.during, obstacle, hard))
            return f"Obstacle: {context.during.cards('obstacle')[obstacle].name}{mark}."
        case play.Passed("obstacle"):
            return "Nobody attempts the obstacle, so it fails."
        case play.Passed():
            return "The crew takes no action."
        case play.CounterChanged(owner, "successes", change, total, source):
            scorer = "The crew" if owner in context.encounter.sides else context.name(owner)
            return f"{scorer} scores {successes(change)} ({source}), making {total}."
    return None


def adversary_fate(opponent: Adversary | None, result: Result) -> str:
    if opponent is None:
        return ""
    return " " + _FATES[opponent.crew, result].format(isolated(opponent.name))
