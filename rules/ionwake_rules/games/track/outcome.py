"""A track's table of outcomes."""

from msgspec.structs import replace

from ionwake_events.basics import Result
from ionwake_events.story import Story
from ionwake_projections.state.model import Encounter
from ionwake_projections.state.story import ending_for
from ionwake_rules.games.ruleset import Row, Ruleset, ruleset


def row_for(rules: Ruleset, rounds: int, successes: int, wrecked: bool) -> Row:
    rows = (row for row in rules.rows if row.result == "failure" or not wrecked)
    return next(row for row in rows if rounds - successes <= row.short)


def ruled_row(rules: Ruleset, result: Result) -> Row:
    """A result from the GM, a track or a card takes the mildest row with that result."""
    return next(row for row in rules.rows if row.result == result)


def as_prepared(row: Row, story: Story | None, by: str | None = None) -> Row:
    """With the costs that the GM's ending names, in place of the row's own."""
    ending = ending_for(story, row.id, by)
    if ending is None:
        return row
    costs = {"percent": ending.percent, "wrecked": ending.wrecked}
    return replace(row, **{field: cost for field, cost in costs.items() if cost is not None})


def prepared_rows(encounter: Encounter) -> tuple[Row, ...]:
    return tuple(as_prepared(row, encounter.start.setup.story) for row in ruleset(encounter.kind).rows)


def reached_row(ended: Encounter) -> Row:
    row = next(row for row in ruleset(ended.kind).rows if row.id == ended.row)
    return as_prepared(row, ended.start.setup.story, ended.ended_by)


def successes_needed(rules: Ruleset, rounds: int) -> int:
    """For the costliest success."""
    return rounds - max(row.short for row in rules.rows if row.result == "success")
