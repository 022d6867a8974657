"""Forecasts: of the running scene, of a setup, and of a scene over time."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from functools import partial

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from ionwake_projections.games import projection_of
from ionwake_projections.state.facts import meter_is_shown
from ionwake_rules.lookups import running
from ionwake_rules.refusal import Refusal
from ionwake_server.odds.chart import chart_drafts
from ionwake_server.odds.meter import meter_history
from ionwake_server.odds.tuning import tuned
from ionwake_server.rates import FORECASTS
from ionwake_server.routes.history import audience_of, scene_of, steps_of
from ionwake_server.web.requests import TABLE, answer, authenticate, read_json, throttle
from ionwake_server.web.services import services
from ionwake_server.wire.odds import Chart, ChartRequest, MeterHistory, TuningRequest
from ionwake_server.wire.problems import Problem


async def forecast(request: Request) -> Response:
    table, _, state = await authenticate(request, gm_only=True)
    throttle(request, FORECASTS)
    running(state.game)
    return await _answer_while_awaited(request, services(request).forecaster.forecast(table.id, state.game))


async def chart(request: Request) -> Response:
    table, _, state = await authenticate(request, gm_only=True)
    throttle(request, FORECASTS)
    asked = await read_json(request, ChartRequest)
    drafts = chart_drafts(services(request).forecaster, table.id, state.game, asked.setup, asked.draws)

    async def events() -> AsyncIterator[bytes]:
        try:
            async for draft in drafts:
                yield _event(draft)
        except Refusal as refusal:
            yield _event(Problem(refusal.code, refusal.message))

    # Starlette cancels the drafts when the asker leaves. The header keeps nginx from holding them back.
    return StreamingResponse(events(), media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})


def _event(draft: Chart | Problem) -> bytes:
    return b"data: %s\n\n" % msgspec.json.encode(draft)


async def tuning(request: Request) -> Response:
    table, _, state = await authenticate(request, gm_only=True)
    throttle(request, FORECASTS)
    asked = await read_json(request, TuningRequest)
    search = tuned(
        services(request).forecaster, table.id, state.game, asked.setup, asked.draws, asked.tension
    )
    return await _answer_while_awaited(request, search)


async def meter(request: Request) -> Response:
    caller = await authenticate(request)
    throttle(request, FORECASTS)
    scene, audience = scene_of(request, caller), audience_of(request, caller)
    # The scene's own entries end at its latest play, and the GM may have hidden the meter since.
    withheld = (scene.secret and not scene.revealed) or not (
        scene.result or meter_is_shown(caller.state.game)
    )
    if not projection_of(scene.kind).has_meter or scene.crews or (audience != "gm" and withheld):
        return answer(MeterHistory([], None))
    forecaster, table = services(request).forecaster, caller.table

    async def history() -> MeterHistory:
        undone = partial(table.timeline.undone, horizon=caller.state.seq)
        standing = [(entry, state) for entry, state in await steps_of(caller, scene) if not undone(entry.seq)]
        return await meter_history(forecaster, table.id, standing, audience, scene.revealed)

    # A whole crowd asks as a scene ends.
    question = table.id, caller.state.seq, scene.scene, audience == "gm"
    return await _answer_while_awaited(request, forecaster.histories.result(question, history))


async def _answer_while_awaited(request: Request, work: Coroutine[object, object, object]) -> Response:
    """Cancels the work if the asker hangs up. Any body that matters must have been read."""

    async def hang_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, leaving = asyncio.create_task(work), asyncio.create_task(hang_up())
    try:
        await asyncio.wait((working, leaving), return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return answer(working.result())
    finally:
        working.cancel()
        leaving.cancel()


ROUTES = [
    Route(f"{TABLE}/forecast", forecast),
    Route(f"{TABLE}/chart", chart, methods=["POST"]),
    Route(f"{TABLE}/tuning", tuning, methods=["POST"]),
    Route(f"{TABLE}/scenes/{{scene}}/meter", meter),
]
