"""The ASGI application, as one process runs it."""

import sys
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, closing
from functools import partial
from typing import Any

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware

from ionwake_rules.games import game_commands
from ionwake_rules.games.ruleset import every_ruleset
from ionwake_server.build import build_id
from ionwake_server.discord.courier import Courier
from ionwake_server.lifecycle.admin import open_tables
from ionwake_server.live.sharing import collector
from ionwake_server.live.sockets.handshake import Handshake
from ionwake_server.odds.forecaster import Forecaster
from ionwake_server.odds.meter import live_meter
from ionwake_server.rates import Throttle
from ionwake_server.reach.station import Station
from ionwake_server.reach.visitors import OutsideVisitors
from ionwake_server.reach.watcher import watch
from ionwake_server.routes import (
    about,
    adventures,
    discord,
    games,
    history,
    odds,
    offers,
    pages,
    pictures,
    prep,
    socket,
    tables,
)
from ionwake_server.routes.access import invites, joining, keyring
from ionwake_server.routes.host import backups, server, tunnel
from ionwake_server.routes.host import key as host_key
from ionwake_server.routes.host import tables as host_tables
from ionwake_server.routes.host.desk import HostDesk
from ionwake_server.settings import Settings
from ionwake_server.web import error_responses, policy
from ionwake_server.web.middleware import DrainUpload, SecurityHeaders
from ionwake_server.web.paced_http import PacedHttp
from ionwake_server.web.services import Services

UVICORN_OPTIONS: dict[str, Any] = {
    "http": PacedHttp,
    "ws": Handshake,
    # Compression is for each socket, so it would undo the sharing of frames.
    "ws_per_message_deflate": False,
}

# The pages come last, since they take every other address.
ROUTE_MODULES = (
    socket,
    history,
    tables,
    joining,
    keyring,
    invites,
    discord,
    games,
    odds,
    offers,
    prep,
    adventures,
    pictures,
    host_key,
    tunnel,
    host_tables,
    backups,
    server,
    about,
    pages,
)


def create_app(settings: Settings, station: Station) -> Starlette:
    build_id()  # Read now: an upgrade replaces the files before it restarts the server.
    # Likewise, and a server that has run out of open files must still play.
    every_ruleset()
    game_commands()

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        forecaster = Forecaster()
        async with (
            open_tables(settings, lambda table: partial(live_meter, forecaster, table)) as live_tables,
            watch(station) as reach,
            aclosing(Courier(live_tables, settings.discord_stand_in)) as courier,
        ):
            app.state.services = Services(
                settings, live_tables, Throttle(enabled=settings.rate_limit), forecaster, reach, courier
            )
            with closing(HostDesk(settings, live_tables)) as app.state.host_desk:
                collector.tune()
                # The loop gives way to a busy thread at each socket write, and a command makes a dozen.
                sys.setswitchinterval(0.001)
                yield

    app = Starlette(
        routes=[route for module in ROUTE_MODULES for route in module.ROUTES],
        middleware=[
            Middleware(SecurityHeaders),
            Middleware(DrainUpload),
            Middleware(OutsideVisitors),
            Middleware(GZipMiddleware, compresslevel=6),
        ],
        exception_handlers=error_responses.HANDLERS,
        lifespan=lifespan,
    )
    app.state.page_policy = policy.framed_by(settings.framing_sites)
    # A redirect would name an absolute address, and so lose a proxy's prefix.
    app.router.redirect_slashes = False
    return app
