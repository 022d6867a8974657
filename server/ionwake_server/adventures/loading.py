"""Adds an adventure to a table, whole or not at all."""

from collections.abc import Sequence

import msgspec

from ionwake_events.entry import Event
from ionwake_projections.fold import TableState
from ionwake_rules.decide import decide
from ionwake_rules.packs.adventure import Adventure
from ionwake_rules.packs.loading import load_command
from ionwake_rules.refusal import invalid
from ionwake_rules.seats import GM
from ionwake_rules.table.library import entries_of
from ionwake_server import limits
from ionwake_server.errors import HttpRefusal
from ionwake_server.live.sharing.deciding import roll_die
from ionwake_server.live.table import Change, LiveTable
from ionwake_server.pictures.keeping import keep_pictures
from ionwake_server.pictures.mentions import pictures_in
from ionwake_server.store.album import Picture
from ionwake_server.store.tables import TableStore
from ionwake_server.web.uploads import in_background

_EVENT_BYTES = limits.ENTRY_BYTES - limits.KB


def events_for(state: TableState, adventure: Adventure, *, with_characters: bool) -> tuple[Event, ...]:
    """Raises the Refusal that loading it would."""
    if not (adventure.scenes or adventure.characters or entries_of(adventure.content)):
        raise invalid("This file is empty: it has no [[scenes]], [[characters]] or entries for the library.")
    command = load_command(state.game, adventure, with_characters=with_characters)
    events = decide(state, GM, command, roll_die)
    if (size := len(msgspec.json.encode(events))) > _EVENT_BYTES:
        advice = "Split it into two adventures." if adventure.scenes else "Upload it in the Library instead."
        raise HttpRefusal(
            413,
            "limit",
            f"Its cards and texts take {size / limits.MB:.2f} MB when stored, "
            f"and the limit is {limits.ENTRY_BYTES // limits.MB} MB. {advice}",
        )
    return events


async def load(
    store: TableStore,
    table: LiveTable,
    key_digest: str,
    adventure: Adventure,
    pictures: Sequence[Picture],
    *,
    with_characters: bool,
) -> int:
    """Gives the entry's seq."""
    # Tried first, so that one that is refused leaves no pictures behind.
    await table.catch_up()
    state = table.state
    tried = await in_background(lambda: events_for(state, adventure, with_characters=with_characters))

    def plan() -> Change:
        table.require(key_digest)
        if table.state is state:
            return Change(tried)
        return Change(events_for(table.state, adventure, with_characters=with_characters))

    table.require(key_digest)
    # The events leave out the cards and the story of a scene that the table has already.
    used = pictures_in((tried, adventure.scenes))
    await keep_pictures(store, table, [picture for picture in pictures if picture.id in used])
    return await table.commit(plan)
