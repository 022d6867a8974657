"""A track's table of outcomes."""

from typing import NamedTuple, get_args

from msgspec.structs import replace

from ionwake_events.basics import OutcomeRow, Result
from ionwake_events.play_events import CrewFinish
from ionwake_events.story import Story
from ionwake_projections.games.track.places import place_of
from ionwake_projections.state.model import Encounter, Side
from ionwake_projections.state.story import ending_for
from ionwake_rules.games.ruleset import Row, Ruleset, ruleset
from ionwake_rules.games.track.course import rounds_of, setup_of


def row_for(rules: Ruleset, rounds: int, successes: int, wrecked: bool) -> Row:
    rows = (row for row in rules.rows if row.result == "failure" or not wrecked)
    return next(row for row in rows if rounds - successes <= row.short)


def ruled_row(rules: Ruleset, result: Result) -> Row:
    """A result from the GM, a track or a card takes the mildest row with that result."""
    return next(row for row in rules.rows if row.result == result)


class Verdict(NamedTuple):
    """`row` gives the losses. With a podium, its result need not be the crew's."""

    row: Row
    result: Result
    place: int | None


def verdict_of(encounter: Encounter, side: Side, wrecked: bool, ruled: Result | None) -> Verdict:
    rules, podium, score = ruleset(encounter.kind), setup_of(encounter).podium, side.counters["successes"]
    place = encounter.entrants if wrecked else place_of(encounter, score)
    row = row_for(rules, rounds_of(encounter), score, wrecked)
    by_place: Result | None = None
    if podium:
        by_place = "success" if not wrecked and score and place <= podium else "failure"
    if ruled and not side.is_out:
        row = ruled_row(rules, by_place or ruled)
    elif by_place == "success" and row.result == "failure":
        row = ruled_row(rules, "failure")
    return Verdict(row, by_place or row.result, place if podium or encounter.entrants > 1 else None)


def finish_rank(finish: CrewFinish) -> tuple[bool, int]:
    """The lowest is the best, whose result and row are the scene's."""
    return finish.outcome.result != "success", get_args(OutcomeRow).index(finish.row)


def as_prepared(row: Row, story: Story | None, by: str | None = None) -> Row:
    """With the costs that the GM's ending names, in place of the row's own."""
    ending = ending_for(story, row.id, by)
    if ending is None:
        return row
    costs = {"percent": ending.percent, "wrecked": ending.wrecked}
    return replace(row, **{field: cost for field, cost in costs.items() if cost is not None})


def costs_of(row: Row, result: Result, story: Story | None, by: str | None) -> Row:
    """The GM's ending for a failure costs a crew nothing that won by its place, and the other way round."""
    return as_prepared(row, story, by) if row.result == result else replace(row, result=result)


def prepared_rows(encounter: Encounter) -> tuple[Row, ...]:
    return tuple(as_prepared(row, encounter.start.setup.story) for row in ruleset(encounter.kind).rows)


def reached_row(ended: Encounter) -> Row:
    row = next(row for row in ruleset(ended.kind).rows if row.id == ended.row)
    result = ended.outcome.result if ended.outcome and setup_of(ended).podium else row.result
    return costs_of(row, result, ended.start.setup.story, ended.ended_by)


def successes_needed(rules: Ruleset, rounds: int) -> int:
    """For the costliest success."""
    return rounds - max(row.short for row in rules.rows if row.result == "success")
