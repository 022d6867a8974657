"""Routes that read a table as one audience saw it. None looks past `caller.state`, so a delay holds."""

from collections.abc import Awaitable, Callable, Hashable
from typing import Any

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ionwake_events.entry import Entry
from ionwake_projections.fold import Moment, TableState
from ionwake_projections.journal.entries import journal_entry
from ionwake_projections.timeline import SceneSummary
from ionwake_projections.views.build import view_of
from ionwake_projections.views.types import Audience, JournalEntry
from ionwake_rules.refusal import invalid
from ionwake_server import limits
from ionwake_server.errors import HttpRefusal, not_found
from ionwake_server.live.sharing.entries import prepare_journal, recap_aside
from ionwake_server.web.requests import TABLE, Caller, authenticate, read_number
from ionwake_server.wire.history import Frame, FramePage, LogPage, Scenes, ViewAt


async def view(request: Request) -> Response:
    caller = await authenticate(request)
    table, seat, now = caller
    seq = read_number(request, "at", now.seq)
    if seq > now.seq:
        raise invalid(f"`at` must be at most {now.seq}, where the table is now.")

    async def work() -> ViewAt:
        then = now.game if seq == now.seq else await table.past.game_at(seq)
        return ViewAt(seq, view_of(then, seat.audience, now.game.revealed))

    return await _shared_answer(caller, ("view", seq), work)


async def log(request: Request) -> Response:
    caller = await authenticate(request)
    after = min(read_number(request, "after", 0), caller.state.seq)
    last = min(after + min(read_number(request, "limit", 100, least=1), limits.LOG_PAGE), caller.state.seq)

    async def work() -> LogPage:
        entries, reached = await _page(caller, caller.audience, after, last, lambda told, _: told)
        return LogPage(entries, reached if reached < caller.state.seq else None)

    return await _shared_answer(caller, ("log", after, last), work)


async def scenes(request: Request) -> Response:
    caller = await authenticate(request)

    async def work() -> Scenes:
        listed = []
        for scene in caller.table.timeline.scenes(caller.state):
            listed.append(scene if caller.audience == "gm" else scene.for_the_table())
            await caller.table.pace.keep()
        return Scenes(listed)

    return await _shared_answer(caller, ("scenes",), work)


async def frames(request: Request) -> Response:
    caller = await authenticate(request)
    scene, audience = scene_of(request, caller), audience_of(request, caller)
    after = min(max(read_number(request, "after", 0), scene.scene - 1), scene.last)
    last = min(after + limits.FRAME_PAGE, scene.last)

    def frame(told: JournalEntry, moment: Moment) -> Frame:
        # The GM's library is no part of a scene, and may be far larger than one.
        seen = view_of(
            msgspec.structs.replace(moment.after, library={}), audience, caller.state.game.revealed
        )
        entry = moment.entry
        return Frame(entry.seq, entry.at, entry.kind, told.undone, seen, told.lines, told.tone)

    async def work() -> FramePage:
        page, reached = await _page(caller, audience, after, last, frame)
        return FramePage(page, reached if reached < scene.last else None)

    return await _shared_answer(caller, ("frames", scene.scene, audience, after), work)


async def recap(request: Request) -> Response:
    caller = await authenticate(request)
    scene, audience = scene_of(request, caller), audience_of(request, caller)

    async def work() -> object:
        return await recap_aside(await steps_of(caller, scene), audience, scene.revealed)

    return await _shared_answer(caller, ("recap", scene.scene, audience), work)


async def _shared_answer(
    caller: Caller, question: tuple[Hashable, ...], work: Callable[[], Awaitable[object]]
) -> Response:
    """`work` may depend on the question, and on the caller's audience and horizon, but on nothing else."""

    async def encoded() -> bytes:
        return msgspec.json.encode(await work())

    body = await caller.table.past.answer((caller.audience, caller.state.seq, *question), encoded)
    return Response(body, media_type="application/json")


async def _page(
    caller: Caller,
    audience: Audience,
    after: int,
    last: int,
    item_of: Callable[[JournalEntry, Moment], object],
) -> tuple[list[Any], int]:
    """An encoded item for each entry until the page is full, and the seq of the last."""
    table, _, now = caller
    items, size = [], 0
    async for entry, state in table.steps(after, last):
        moment = state.recent[-1]
        await prepare_journal([moment], [audience], now.game.revealed, table.pace)
        told = journal_entry(moment, audience, table.timeline.undone(entry.seq, now.seq), now.game.revealed)
        items.append(msgspec.Raw(msgspec.json.encode(item_of(told, moment))))
        if (size := size + len(items[-1])) >= limits.HISTORY_PAGE_BYTES:
            return items, entry.seq
    return items, last


async def steps_of(caller: Caller, scene: SceneSummary) -> list[tuple[Entry, TableState]]:
    if scene.last - scene.scene > limits.RECAP_ENTRIES:
        raise HttpRefusal(
            413, "limit", f"A scene of more than {limits.RECAP_ENTRIES:,} entries has no recap."
        )
    return [step async for step in caller.table.steps(scene.scene - 1, scene.last)]


def scene_of(request: Request, caller: Caller) -> SceneSummary:
    name = request.path_params["scene"]
    known = name.isascii() and name.isdigit() and len(name) < 19
    if known and (scene := caller.table.timeline.scene(int(name), caller.state)):
        return scene
    raise not_found("This table has no such scene.")


def audience_of(request: Request, caller: Caller) -> Audience:
    """Anyone may ask for less than their key shows, to pass it on."""
    asked = request.query_params.get("audience", caller.audience)
    if asked not in (caller.audience, "spectator"):
        raise invalid("`audience` can only be `spectator`.")
    return "spectator" if asked == "spectator" else caller.audience


ROUTES = [
    Route(f"{TABLE}/view", view),
    Route(f"{TABLE}/log", log),
    Route(f"{TABLE}/scenes", scenes),
    Route(f"{TABLE}/scenes/{{scene}}/frames", frames),
    Route(f"{TABLE}/scenes/{{scene}}/recap", recap),
]
