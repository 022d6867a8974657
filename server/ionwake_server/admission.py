"""Letting people in and shutting them out: codes, seats and links."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from ionwake_events.entry import Event
from ionwake_rules.decide import join
from ionwake_rules.refusal import Refusal, invalid
from ionwake_server import clock, limits
from ionwake_server.access import Access, PendingHandover, digest, new_code, new_key, new_link
from ionwake_server.errors import HttpRefusal, not_found
from ionwake_server.live.table import Change, LiveTable
from ionwake_server.store.logs import Logs
from ionwake_server.store.pipe import Unavailable
from ionwake_server.wire.tables import Handover, Joined

JOIN_CODE_LENGTH = 6
HANDOVER_CODE_LENGTH = 8
HANDOVER_SECONDS = 15 * 60


def unknown_code() -> HttpRefusal:
    return not_found("No table has that code. Check it with the GM: it may have been changed or used up.")


async def reserve_join_code(logs: Logs, table: str) -> str:
    return await _reserve(logs, table, JOIN_CODE_LENGTH)


async def seat_player(table: LiveTable, code: str, name: str | None) -> Joined:
    """Add a player by the join code, or move one here by a hand-over code."""
    token, player = new_key(), ""

    def plan() -> Change:
        nonlocal player
        access, players = table.access, table.state.game.players
        keys = {seated: key for seated, key in access.players.items() if seated in players}
        handovers = _open_handovers(table)
        events: tuple[Event, ...] = ()
        if code == access.join_code:
            if name is None:
                raise invalid("Give your name to join.")
            keyless = [seated for seated in players if seated not in keys and seated not in handovers]
            if len(players) - len(keyless) >= limits.PLAYERS:
                raise Refusal("limit", f"This table has {limits.PLAYERS} players. Ask the GM to remove one.")
            player, events = join(table.state, name, keyless)
        elif player := next(
            (seated for seated, each in handovers.items() if each.digest == digest(code)), ""
        ):
            del handovers[player]
        else:
            raise unknown_code()
        return Change(
            events, player, replace(access, players=keys | {player: digest(token)}, handovers=handovers)
        )

    await table.commit(plan)
    return Joined(table.id, token, player)


async def offer_handover(logs: Logs, table: LiveTable, player: str) -> Handover:
    if player not in table.state.game.players:
        raise not_found("That player is not at this table.")
    code = await _reserve(logs, table.id, HANDOVER_CODE_LENGTH, HANDOVER_SECONDS)
    pending = PendingHandover(digest(code), clock.now() + 1000 * HANDOVER_SECONDS)
    await _edit(table, lambda access: replace(access, handovers=_open_handovers(table) | {player: pending}))
    return Handover(code, pending.expires_at)


async def change_join_code(logs: Logs, table: LiveTable) -> None:
    old, new = table.access.join_code, await reserve_join_code(logs, table.id)
    await _edit(table, lambda access: replace(access, join_code=new))
    with suppress(Unavailable):
        await logs.release_code(old, table.id)


async def add_delayed_link(table: LiveTable, delay: int) -> None:
    link = new_link("delayed", delay)

    def add(access: Access) -> Access:
        if len(access.invite().delayed) >= limits.DELAYED_LINKS:
            raise Refusal(
                "limit", f"A table has at most {limits.DELAYED_LINKS} delayed links. Revoke one first."
            )
        return replace(access, links=access.links | {link.id: link})

    await _edit(table, add)


async def revoke_link(table: LiveTable, id: str) -> None:
    """The watch link and the overlay's are replaced, since a table always has one of each."""

    def revoke(access: Access) -> Access:
        links = dict(access.links)
        if (link := links.pop(id, None)) is None:
            raise not_found("This table has no such link.")
        if link.kind != "delayed":
            links[id] = new_link(link.kind)
        return replace(access, links=links)

    await _edit(table, revoke)


async def replace_gm_token(table: LiveTable) -> str:
    token = new_key()
    await _edit(table, lambda access: replace(access, gm=digest(token)))
    return token


def _open_handovers(table: LiveTable) -> dict[str, PendingHandover]:
    return {
        player: pending
        for player, pending in table.access.handovers.items()
        if pending.expires_at > clock.now() and player in table.state.game.players
    }


async def _edit(table: LiveTable, edit: Callable[[Access], Access]) -> None:
    await table.commit(lambda: Change(access=edit(table.access)))


async def _reserve(logs: Logs, table: str, length: int, seconds: int | None = None) -> str:
    while not await logs.reserve_code(code := new_code(length), table, seconds):
        pass
    return code
