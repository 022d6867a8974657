"""Whether a seat has been shown a picture. The views decide, so there is no second list of secrets."""

from ionwake_projections.fold import TableState
from ionwake_projections.views.build import view_of
from ionwake_projections.views.types import Audience
from ionwake_rules.offers.asked import findable_pictures
from ionwake_rules.offers.build import offers_for
from ionwake_rules.seats import Seat
from ionwake_server.live.table import LiveTable
from ionwake_server.pictures.mentions import pictures_in
from ionwake_server.store.tables import TableStore


async def may_use(store: TableStore, table: LiveTable, seat: Seat, horizon: TableState, id: str) -> bool:
    """To fetch it, or to name it in a command. The answer never depends on what the GM has uploaded."""
    if seat.audience == "gm" or await _was_shown(table, seat, horizon, id):
        return True
    uploads = (await store.album(table.id)).uploads if seat.player else []
    return any(each.picture == id and each.by == seat.player for each in uploads)


async def _was_shown(table: LiveTable, seat: Seat, horizon: TableState, id: str) -> bool:
    """By `horizon`, to a player or a spectator. What an undo took back was still seen."""
    if id in pictures_in(view_of(horizon.game, seat.audience)):
        return True
    if seat.player and id in pictures_in(offers_for(horizon, seat)) | findable_pictures(horizon, seat):
        return True
    shown = await first_shown(table, horizon.seq)
    # A player may ask for a replay as spectators saw it.
    return any(
        shown[audience].get(id, horizon.seq + 1) <= horizon.seq for audience in (seat.audience, "spectator")
    )


async def first_shown(table: LiveTable, up_to: int) -> dict[Audience, dict[str, int]]:
    """For players and for spectators, the seq of the first view that had each picture."""
    mentions = table.pictures
    async with mentions.filling:
        if mentions.shown_up_to < up_to:
            async for entry, state in table.steps(mentions.shown_up_to, up_to):
                for audience, shown in mentions.shown.items():
                    for id in pictures_in(view_of(state.game, audience)):
                        shown.setdefault(id, entry.seq)
                mentions.shown_up_to = entry.seq
    return mentions.shown
