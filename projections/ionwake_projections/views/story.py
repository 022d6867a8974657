"""A scene's tracks, and as much of its story as it has reached."""

from ionwake_events.story import Passage
from ionwake_projections.state.model import Encounter
from ionwake_projections.state.story import ending_reached, row_reached
from ionwake_projections.views.types import EndingView, StoryView, TrackView


def track_views(encounter: Encounter) -> dict[str, TrackView]:
    return {
        track.id: TrackView(
            track.name, encounter.tracks[track.id], track.goal, track.ends, track.per_round, track.secret
        )
        for track in encounter.start.setup.tracks
    }


def story_view(encounter: Encounter) -> StoryView | None:
    """None while nothing has been reached, so that it does not hint at what is still to come."""
    story = encounter.start.setup.story
    if story is None:
        return None
    now = None if encounter.outcome else encounter.round.number
    passage = next(
        (Passage(title=p.title, text=p.text, picture=p.picture) for p in story.rounds if p.round == now), None
    )
    row, ending = row_reached(encounter), ending_reached(encounter)
    told = None
    if row and ending and (ending.title or ending.text or ending.picture):
        told = EndingView(row, ending.title, ending.text, ending.picture)
    reached = (story.stakes, story.backdrop, story.opening, passage, told)
    return StoryView(*reached) if any(reached) else None


def ender_name(encounter: Encounter) -> str | None:
    """Of the track or the card that ended the scene."""
    if encounter.ended_by is None or encounter.ended_by_secret:
        return None
    return encounter.name_of_ender(encounter.ended_by)
