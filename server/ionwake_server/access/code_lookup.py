"""What somebody with a code may learn about its table before coming in."""

from collections.abc import Iterable

from ionwake_events.entry import decode_entry
from ionwake_server.access.invites import player_of_handover
from ionwake_server.access.keys import digest
from ionwake_server.live.table import LiveTable
from ionwake_server.wire.seats import Door, Doorway, Regular
from ionwake_server.wire.tables import Origin


async def look_up_code(table: LiveTable, code: str, keys: Iterable[str]) -> Door:
    origin, game = await origin_of(table), table.state.game
    grants = {key: table.grant(digest(key)) for key in keys}
    seated = {key: grant.seat.player for key, grant in grants.items() if grant and grant.seat.player}

    def regular(player: str) -> Regular:
        held = [sheet.name for id, sheet in game.characters.items() if game.holders.get(id) == player]
        return Regular(player, game.players[player], held)

    doorway = None
    if code == table.access.join_code:
        doorway = Doorway("join", game.name, origin, game.locked, [*map(regular, game.players)])
    elif player := player_of_handover(table, code):
        doorway = Doorway("handover", game.name, origin, game.locked, [regular(player)])
    return Door(table.id, seated, doorway)


async def origin_of(table: LiveTable) -> Origin:
    """A record that has none is dated by its log."""
    if table.access.origin:
        return table.access.origin
    (first,) = await anext(table.stored(0, 1))
    return Origin("new", decode_entry(first).at)
