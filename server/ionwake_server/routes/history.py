"""Routes that read a table as one audience saw it. None looks past `caller.state`, so a delay holds."""

import asyncio

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ionwake_events.entry import Entry
from ionwake_projections.fold import TableState
from ionwake_projections.journal.entries import journal_entry
from ionwake_projections.timeline import SceneSummary
from ionwake_projections.views.build import view_of
from ionwake_projections.views.recap import recap_of
from ionwake_projections.views.types import Audience
from ionwake_rules.refusal import invalid
from ionwake_server import limits
from ionwake_server.errors import HttpRefusal, not_found
from ionwake_server.web.requests import TABLE, Caller, answer, authenticate, read_number
from ionwake_server.wire.history import Frame, FramePage, LogPage, Scenes, ViewAt


async def view(request: Request) -> Response:
    table, seat, now = await authenticate(request)
    seq = read_number(request, "at", now.seq)
    if seq > now.seq:
        raise invalid(f"`at` must be at most {now.seq}, where the table is now.")
    then = now if seq == now.seq else await table.state_at(seq)
    return answer(ViewAt(seq, view_of(then.game, seat.audience, now.game.revealed)))


async def log(request: Request) -> Response:
    table, seat, now = await authenticate(request)
    after = min(read_number(request, "after", 0), now.seq)
    last = min(after + min(read_number(request, "limit", 100, least=1), limits.LOG_PAGE), now.seq)
    entries = [
        journal_entry(
            state.recent[-1], seat.audience, table.timeline.undone(entry.seq, now.seq), now.game.revealed
        )
        async for entry, state in table.steps(after, last)
    ]
    return answer(LogPage(entries, last if last < now.seq else None))


async def scenes(request: Request) -> Response:
    caller = await authenticate(request)
    listed = []
    for scene in caller.table.timeline.scenes(caller.state):
        listed.append(scene if caller.audience == "gm" else scene.for_the_table())
        if len(listed) % 100 == 0:
            await asyncio.sleep(0)
    return answer(Scenes(listed))


async def frames(request: Request) -> Response:
    caller = await authenticate(request)
    table, scene, audience = caller.table, scene_of(request, caller), audience_of(request, caller)
    after = min(max(read_number(request, "after", 0), scene.scene - 1), scene.last)
    last = min(after + limits.FRAME_PAGE, scene.last)
    revealed, page = caller.state.game.revealed, []
    async for entry, state in table.steps(after, last):
        # The GM's library is no part of a scene, and may be far larger than one.
        seen = view_of(msgspec.structs.replace(state.game, library={}), audience, revealed)
        undone = table.timeline.undone(entry.seq, caller.state.seq)
        told = journal_entry(state.recent[-1], audience, undone, revealed)
        page.append(Frame(entry.seq, entry.at, entry.kind, undone, seen, told.lines, told.tone))
    return answer(FramePage(page, last if last < scene.last else None))


async def recap(request: Request) -> Response:
    caller = await authenticate(request)
    scene = scene_of(request, caller)
    return answer(recap_of(await steps_of(caller, scene), audience_of(request, caller), scene.revealed))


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
