"""Journal lines for obstacles, passes and the score."""

from ionwake_events import play_events as play
from ionwake_projections.journal.context import LineContext
from ionwake_projections.state import facts
from ionwake_projections.wording.words import successes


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
