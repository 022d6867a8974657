"""Which ways into a table a screen may show."""

from ionwake_projections.state.model import Game
from ionwake_server.access.record import KeyGrant
from ionwake_server.live.table import LiveTable
from ionwake_server.wire.show.room import Arrival, Codes


def codes_for(table: LiveTable, grant: KeyGrant) -> Codes | None:
    """None for a key that shows none, whatever the GM allows."""
    if grant.screen is None:
        return None
    access = table.access
    may_join = grant.screen == "room" and access.shows_join_code and not table.state.game.locked
    return Codes(
        join_code=access.join_code if may_join else None,
        watch_key=access.links["watch"].key if access.shows_watch_code else None,
        players=_arrivals(table.state.game) if grant.screen == "room" else [],
    )


def _arrivals(game: Game) -> list[Arrival]:
    arrivals = {player: Arrival(name, []) for player, name in game.players.items()}
    for character, player in game.holders.items():
        arrivals[player].characters.append(character)
    return list(arrivals.values())
