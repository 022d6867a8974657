"""A track's table of outcomes."""

from ionwake_rules.games.ruleset import Row, Ruleset


def row_for(rules: Ruleset, rounds: int, successes: int, wrecked: bool) -> Row:
    rows = (row for row in rules.rows if row.result == "failure" or not wrecked)
    return next(row for row in rows if rounds - successes <= row.short)


def successes_needed(rules: Ruleset, rounds: int) -> int:
    """For the costliest success."""
    return rounds - max(row.short for row in rules.rows if row.result == "success")
