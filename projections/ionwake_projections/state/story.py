"""Which of the GM's prepared endings a scene has come to."""

from ionwake_events.basics import OutcomeRow, Result
from ionwake_events.story import Ending, Story
from ionwake_projections.state.model import Encounter

_RESULTS: dict[OutcomeRow, Result] = {
    "success": "success",
    "costly_success": "success",
    "failure": "failure",
    "disaster": "failure",
}


def ending_for(story: Story | None, row: OutcomeRow, by: str | None) -> Ending | None:
    """The one whose costs apply: that of the track or the card that ends the scene, or else the row's."""
    endings = story.endings if story else ()
    own = (e for e in endings if by and e.by == by and _RESULTS[e.when] == _RESULTS[row])
    return next(own, None) or next((e for e in endings if e.by is None and e.when == row), None)


def row_reached(encounter: Encounter) -> OutcomeRow | None:
    return row_told(encounter.row, encounter.outcome.result) if encounter.outcome else None


def row_told(row: OutcomeRow | None, result: Result) -> OutcomeRow:
    """Where a place or the GM gives another result than the row's, it is the plain row of that result."""
    return row if row and _RESULTS[row] == result else result


def ending_reached(encounter: Encounter) -> Ending | None:
    """The one to read. A row for which she wrote nothing takes the words of the plain success or failure."""
    story, row = encounter.start.setup.story, row_reached(encounter)
    if row is None:
        return None
    own, plain = ending_for(story, row, encounter.ended_by), ending_for(story, _RESULTS[row], None)
    return own if own and (own.title or own.text or own.picture or own.next) else plain or own
