"""Telling a sample that was only tried from one that somebody has made their own."""

from ionwake_events import play_events as play
from ionwake_events import table_events as table
from ionwake_events.entry import Entry, Redone, Undone
from ionwake_projections.games import name_of_game
from ionwake_server.access.record import Access

MOST_PLAYERS = 1
"""Somebody who tries a sample joins it from her own phone. With a second player, it was a game night."""

# Listed by what may be lost, so that an event that is added later keeps its table.
TRYING = (
    play.BasePlayEvent,
    Undone,
    Redone,
    table.PlayerNamed,
    table.CharacterHeld,
    table.PlanBacked,
    table.MeterShown,
    table.ReactionsAllowed,
)
WRITING = (play.CardImprovised, play.OutcomeEdited, play.OpponentArrived)


def opens_sample(name: str, second: Entry) -> bool:
    """The first screen names the table after its game. Only `start_sample` adds a crew and starts at once."""
    kinds = [event.kind for event in second.events if isinstance(event, table.EncounterStarted)]
    has_crew = any(isinstance(event, table.CharacterSaved) for event in second.events)
    return has_crew and [name] == [f"Sample {name_of_game(kind)}" for kind in kinds]


def only_tries(entry: Entry) -> bool:
    return all(isinstance(event, TRYING) and not isinstance(event, WRITING) for event in entry.events)


def is_as_made(access: Access) -> bool:
    """A copy was kept on purpose, and so was a table that has been set up for a stream."""
    return (access.origin is None or access.origin.kind == "new") and not access.invite().delayed
