"""“That's me”: a player asks for a seat back from another browser, and the GM decides.

A request is part of the access record, so every process sees it. A seat has one key: approving ends the old
device's, so a lost phone is shut out, and a player whose seat was given away by mistake knows at once.
"""

from msgspec.structs import replace

from ionwake_rules.refusal import Refusal
from ionwake_server import clock, limits
from ionwake_server.access.intents import Intent
from ionwake_server.access.invites import edit_access, open_requests, unknown_code, with_player_key
from ionwake_server.access.keys import digest, new_code
from ionwake_server.access.record import Access, PendingRequest
from ionwake_server.errors import not_found
from ionwake_server.live.table import Change, LiveTable
from ionwake_server.wire.seats import SeatAsked, SeatVerdict

REQUEST_SECONDS = 10 * 60
MARK_LENGTH = 3


async def ask(table: LiveTable, code: str, player: str, intent: Intent) -> SeatAsked:
    token = intent.token(f"{table.id} {player}")
    held, id = digest(token), f"r{intent.id}"
    request = PendingRequest(player, held, new_code(MARK_LENGTH), clock.now() + 1000 * REQUEST_SECONDS)

    def plan() -> Change:
        nonlocal request
        requests = open_requests(table)
        if id in requests and requests[id].digest == held:
            request = requests[id]
            return Change()
        if table.grant(held):
            return Change()
        if code != table.access.join_code:
            raise unknown_code()
        if player not in table.state.game.players:
            raise not_found("That player is no longer at this table.")
        if sum(not each.declined for each in requests.values()) >= limits.SEAT_REQUESTS:
            raise Refusal("limit", "Too many people are waiting for the GM. Ask again once she has answered.")
        return Change(access=replace(table.access, requests=requests | {id: request}))

    await table.commit(plan)
    return SeatAsked(table.id, token, player, request.mark)


def verdict(table: LiveTable, held: str) -> SeatVerdict:
    if table.grant(held):
        return SeatVerdict("approved")
    for request in open_requests(table).values():
        if request.digest == held:
            return SeatVerdict("declined" if request.declined else "waiting")
    return SeatVerdict("lapsed")


async def withdraw(table: LiveTable, held: str) -> None:
    def plan() -> Change:
        requests = table.access.requests
        others = {id: request for id, request in requests.items() if request.digest != held}
        return Change(access=replace(table.access, requests=others) if others != requests else None)

    await table.commit(plan)


async def decide(table: LiveTable, id: str, intent: Intent, *, approve: bool) -> None:
    def edit(access: Access) -> Access:
        requests = open_requests(table)
        request = requests.get(id)
        if request is None or request.declined:
            raise not_found("That request was already answered or withdrawn, or it has lapsed.")
        if approve:
            return with_player_key(table, request.player, request.digest)
        return replace(access, requests=requests | {id: replace(request, declined=True)})

    await edit_access(table, edit, intent)
