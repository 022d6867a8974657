"""Routes about the server itself. None needs a key."""

from contextlib import suppress
from importlib.metadata import version
from importlib.resources import files

import segno
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ionwake_rules.refusal import invalid
from ionwake_server import limits, metrics, rates
from ionwake_server.reach.addresses import unmapped
from ionwake_server.reach.visitors import came_directly, came_through_tunnel, is_outside, may_make_tables
from ionwake_server.web.requests import answer, read_json, throttle
from ionwake_server.web.services import services
from ionwake_server.wire.tables import Info, Legal, Notice, Qr, QrRequest, Via

VERSION = version("ionwake")
NOTICES = {"Notices": "NOTICE.txt", "Open Game License": "OGL.txt", "The code's licence": "LICENSE.txt"}


async def health(request: Request) -> Response:
    await services(request).tables.store.ping()
    return answer({"status": "ok"})


def scrape(request: Request) -> Response:
    return Response(metrics.scrape(), media_type="text/plain; version=0.0.4")


async def info(request: Request) -> Response:
    settings, reach = services(request).settings, services(request).reach
    via = _via(request)
    return answer(
        Info(
            VERSION,
            bool(settings.create_password),
            reach.current.lan_url if via == "this_machine" else None,
            limits.PICTURE_UPLOAD_BYTES,
            via,
            reach.current.public_url,
            may_make_tables(request),
        )
    )


def _via(request: Request) -> Via:
    if is_outside(request):
        return "tunnel" if came_through_tunnel(request) else "public_url"
    # The page names its own host, because a proxy may rewrite the header. Links must go through a proxy.
    is_here = _is_this_machine(request.query_params.get("host", ""))
    return "this_machine" if is_here and came_directly(request) else "network"


def legal(request: Request) -> Response:
    folder = files("ionwake_server") / "legal"
    return answer(
        Legal([Notice(title, (folder / name).read_text("utf-8")) for title, name in NOTICES.items()])
    )


async def qr(request: Request) -> Response:
    throttle(request, rates.QR_CODES)
    text = (await read_json(request, QrRequest)).text
    try:
        code = await run_in_threadpool(segno.make_qr, text, error="m")
    except segno.DataOverflowError:
        raise invalid("That is too long for a QR code.") from None
    return answer(Qr(code.svg_data_uri(light="white", omitsize=True)))


def _is_this_machine(host: str) -> bool:
    with suppress(ValueError):
        address = unmapped(host.strip("[]"))
        return address.is_loopback or address.is_unspecified
    return host == "localhost"


ROUTES = [
    Route("/healthz", health),
    Route("/metrics", scrape),
    Route("/api/info", info),
    Route("/api/legal", legal),
    Route("/api/qr", qr, methods=["POST"]),
]
