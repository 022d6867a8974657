"""Letting people in and shutting them out: codes, seats and links."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from ionwake_events.entry import Event
from ionwake_rules.decide import join
from ionwake_rules.refusal import Refusal, illegal, invalid
from ionwake_server import clock, limits
from ionwake_server.access.intents import Intent
from ionwake_server.access.keys import digest, new_code, new_key, new_link
from ionwake_server.access.record import Access, PendingHandover, PendingRequest
from ionwake_server.errors import HttpRefusal, not_found
from ionwake_server.live.table import Change, LiveTable
from ionwake_server.store.errors import Unavailable
from ionwake_server.store.tables import TableStore
from ionwake_server.wire.show.room import ShowSettings
from ionwake_server.wire.tables import Handover, Invite, Joined, SeatRequest

JOIN_CODE_LENGTH = 6
HANDOVER_CODE_LENGTH = 8
HANDOVER_SECONDS = 15 * 60
OLD_CODE_SECONDS = 365 * 24 * 3600
"""How long a changed join code still leads those who have a key to their table."""


def unknown_code() -> HttpRefusal:
    return not_found("No table has that code. Check it with the GM: it may have been changed or used up.")


async def reserve_join_code(store: TableStore, table: str) -> str:
    return await _reserve(store, table, JOIN_CODE_LENGTH)


def invite_of(table: LiveTable) -> Invite:
    handovers = {
        player: Handover(each.code, each.expires_at)
        for player, each in _open_handovers(table).items()
        if each.code
    }
    requests = [
        SeatRequest(id, each.player, each.mark, each.expires_at)
        for id, each in open_requests(table).items()
        if not each.declined
    ]
    return replace(table.access.invite(), handovers=handovers, requests=requests)


async def join_by_code(table: LiveTable, code: str, name: str | None, intent: Intent | None = None) -> Joined:
    """Add a player by the join code, or move one here by a hand-over code."""
    token, player = (intent or Intent()).token(f"{table.id} {code}"), ""

    def plan() -> Change:
        nonlocal player
        events: tuple[Event, ...] = ()
        if repeat := table.grant(digest(token)):
            player = repeat.seat.player or ""
            return Change()
        if code == table.access.join_code:
            player, events = _add_player(table, name)
        elif not (player := player_of_handover(table, code)):
            raise unknown_code()
        return Change(events, player, with_player_key(table, player, digest(token)))

    await table.commit(plan)
    return Joined(table.id, token, player)


def _add_player(table: LiveTable, name: str | None) -> tuple[str, tuple[Event, ...]]:
    if name is None:
        raise invalid("Give your name to join.")
    players = table.state.game.players
    asking = {request.player for request in open_requests(table).values() if not request.declined}
    keyless = [
        player
        for player in players
        if player not in {*table.access.players, *_open_handovers(table), *asking}
    ]
    if len(players) - len(keyless) >= limits.PLAYERS:
        raise Refusal("limit", f"This table has {limits.PLAYERS} players. Ask the GM to remove one.")
    return join(table.state, name, keyless)


def with_player_key(table: LiveTable, player: str, held: str) -> Access:
    """The record with `held` as the digest of the player's one key, and every other way to the seat shut."""
    access, players = table.access, table.state.game.players
    return replace(
        access,
        players={other: key for other, key in access.players.items() if other in players} | {player: held},
        handovers={other: each for other, each in _open_handovers(table).items() if other != player},
        requests={id: each for id, each in open_requests(table).items() if each.player != player},
    )


def player_of_handover(table: LiveTable, code: str) -> str:
    """The player whose seat the code moves, or nothing."""
    return next(
        (player for player, each in _open_handovers(table).items() if each.digest == digest(code)), ""
    )


async def offer_handover(
    store: TableStore, table: LiveTable, player: str, intent: Intent | None = None
) -> Handover:
    if player not in table.state.game.players:
        raise not_found("That player is not at this table.")
    code = await _reserve(store, table.id, HANDOVER_CODE_LENGTH, HANDOVER_SECONDS)
    pending = {player: PendingHandover(digest(code), clock.now() + 1000 * HANDOVER_SECONDS, code)}
    await edit_access(
        table, lambda access: replace(access, handovers=_open_handovers(table) | pending), intent
    )
    if handover := invite_of(table).handovers.get(player):
        return handover
    raise illegal("That hand-over code has already been used, or has expired.")


async def change_join_code(store: TableStore, table: LiveTable, intent: Intent | None = None) -> None:
    new, old = await reserve_join_code(store, table.id), ""

    def change(access: Access) -> Access:
        nonlocal old
        old = access.join_code
        # Whoever is waiting came with the code that she no longer trusts.
        return replace(access, join_code=new, requests={})

    await edit_access(table, change, intent)
    with suppress(Unavailable):
        if table.access.join_code != new:
            await store.release_code(new, table.id)
        if old:
            await store.release_code(old, table.id, OLD_CODE_SECONDS)


async def add_delayed_link(table: LiveTable, delay: int, intent: Intent | None = None) -> None:
    link = new_link("delayed", delay)

    def add(access: Access) -> Access:
        if len(access.invite().delayed) >= limits.DELAYED_LINKS:
            raise Refusal(
                "limit", f"A table has at most {limits.DELAYED_LINKS} delayed links. Revoke one first."
            )
        return replace(access, links=access.links | {link.id: link})

    await edit_access(table, add, intent)


async def revoke_link(table: LiveTable, id: str, intent: Intent | None = None) -> None:
    """A delayed link goes. The others are replaced, since a table has one of each."""

    def revoke(access: Access) -> Access:
        if id == "room" and access.room_key:
            return replace(access, room_key=new_key())
        links = dict(access.links)
        if (link := links.pop(id, None)) is None:
            raise not_found("This table has no such link.")
        if link.kind != "delayed":
            links[id] = new_link(link.kind)
        return replace(access, links=links)

    await edit_access(table, revoke, intent)


async def set_up_show(table: LiveTable, settings: ShowSettings, intent: Intent | None = None) -> None:
    def change(access: Access) -> Access:
        return replace(
            access,
            room_key=access.room_key or (new_key() if settings.room else None),
            shows_join_code=access.shows_join_code if settings.join_code is None else settings.join_code,
            shows_watch_code=access.shows_watch_code if settings.watch_code is None else settings.watch_code,
        )

    await edit_access(table, change, intent)


async def replace_gm_token(table: LiveTable) -> str:
    token = new_key()
    await edit_access(table, lambda access: replace(access, gm=digest(token), spare_gms=()))
    return token


async def add_gm_token(table: LiveTable) -> str:
    """The GM's own keeps working."""
    token = new_key()

    def add(access: Access) -> Access:
        return replace(access, spare_gms=(*access.spare_gms, digest(token))[-limits.SPARE_GM_KEYS :])

    await edit_access(table, add)
    return token


def _open_handovers(table: LiveTable) -> dict[str, PendingHandover]:
    return {
        player: pending
        for player, pending in table.access.handovers.items()
        if pending.expires_at > clock.now() and player in table.state.game.players
    }


def open_requests(table: LiveTable) -> dict[str, PendingRequest]:
    return {
        id: pending
        for id, pending in table.access.requests.items()
        if pending.expires_at > clock.now() and pending.player in table.state.game.players
    }


async def edit_access(
    table: LiveTable, edit: Callable[[Access], Access], intent: Intent | None = None
) -> None:
    def plan() -> Change:
        done = table.access.intents
        if intent and intent.repeatable:
            if intent.id in done:
                return Change()
            done = (*done, intent.id)[-limits.REMEMBERED_INTENTS :]
        return Change(access=replace(edit(table.access), intents=done))

    await table.commit(plan)


async def _reserve(store: TableStore, table: str, length: int, seconds: int | None = None) -> str:
    while not await store.reserve_code(code := new_code(length), table, seconds):
        pass
    return code
