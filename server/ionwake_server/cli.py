"""The `ionwake` command."""

import logging.config
import sys
from contextlib import ExitStack
from ipaddress import ip_network

import click
from click.core import ParameterSource
from msgspec.structs import replace

from ionwake_server.access.keys import new_key
from ionwake_server.discord.address import read_stand_in
from ionwake_server.host import serving
from ionwake_server.host.banner import banner
from ionwake_server.host.commands import COMMANDS
from ionwake_server.host.failure import Failure
from ionwake_server.host.running import Running, noted, own_or_find
from ionwake_server.host.storage import Storage, setting, storage_options
from ionwake_server.reach.addresses import own_url
from ionwake_server.reach.public_url import read_public_url
from ionwake_server.reach.station import Station
from ionwake_server.reach.tunnel_program import DOWNLOADS, MEANING, find_cloudflared, how_to_install
from ionwake_server.system.console import Program, server_window
from ionwake_server.web.policy import read_site

log = logging.getLogger(__name__)

BROWSER_SECONDS = 5


@click.group(cls=Program, commands=COMMANDS)
@click.version_option(package_name="ionwake")
def main() -> None:
    """Chases, street races and starship combat, on a laptop and a table of phones."""
    logging.config.dictConfig(serving.LOGGING)


def _network(text: str) -> str:
    return str(ip_network(text))


@main.command()
@setting("--host", default="0.0.0.0", show_default=True, help="The address to listen on.")
@setting("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes a free one.")
@setting("--open", "open_browser", is_flag=True, help="Open Ionwake in this machine's browser, as its host.")
@setting(
    "--tunnel", is_flag=True, help="Invite over the internet, through the cloudflared that you installed."
)
@setting(
    "--public-url",
    type=read_public_url,
    metavar="URL",
    help="Where your own tunnel or proxy serves Ionwake. Links use it.",
)
@storage_options
@setting("--workers", type=click.IntRange(1), default=1, show_default=True, help="Server processes.")
@setting("--no-rate-limit", is_flag=True, help="Lift the rate limits, for tests and benchmarks.")
@setting("--create-password", help="Ask this of whoever creates or imports a table.")
@setting(
    "--trusted-proxy",
    type=_network,
    multiple=True,
    metavar="ADDRESS",
    help="Believe X-Forwarded-For and -Proto from this address or network. May be repeated.",
)
@setting(
    "--allow-framing",
    type=read_site,
    multiple=True,
    metavar="SITE",
    help="Let this site show the player's and watch pages in a frame. May be repeated.",
)
@setting(
    "--idle-seconds",
    type=click.FloatRange(0.1),
    default=300,
    hidden=True,
    help="How long an empty table stays in memory.",
)
@setting("--discord-stand-in", type=read_stand_in, hidden=True, help="For tests: where posts go instead.")
@click.pass_context
def serve(
    context: click.Context,
    host: str,
    port: int,
    open_browser: bool,
    tunnel: bool,
    public_url: str | None,
    storage: Storage,
    workers: int,
    no_rate_limit: bool,
    create_password: str | None,
    trusted_proxy: tuple[str, ...],
    allow_framing: tuple[str, ...],
    idle_seconds: float,
    discord_stand_in: str | None,
) -> None:
    """Run the server until Ctrl-C, SIGTERM or the closing of its terminal."""
    _check_ways_in(tunnel, public_url, trusted_proxy)
    if workers > 1 and sys.platform == "win32":
        raise Failure("On Windows, processes cannot share a port. Leave out --workers.")
    serving.stop_on_signals()
    context.with_resource(server_window())
    with ExitStack() as stack:
        stored = own_or_find(stack, storage, workers, may_find=open_browser or sys.stdout.isatty())
        if isinstance(stored, Running):
            click.echo(f"Ionwake is already running at {stored.url}. Opening it in your browser.")
            if unused := _typed_server_flags(context):
                click.echo(f"It keeps its own settings. To use {', '.join(unused)}, stop it first.")
            stored.open_in_browser().join(BROWSER_SECONDS)
            # A script can have a terminal too, and must be told that its server did not start.
            context.exit(0 if open_browser else 1)
        any_port = open_browser and context.get_parameter_source("port") is ParameterSource.DEFAULT
        listener = stack.enter_context((serving.listen_from if any_port else serving.listen)(host, port))
        for_tunnel = stack.enter_context(serving.listen("127.0.0.1", 0))
        bound, port = listener.getsockname()[:2]
        running = Running(own_url(bound, port), new_key())
        settings = replace(
            stored,
            kept_in=storage.kept_in,
            rate_limit=not no_rate_limit,
            create_password=create_password or None,
            trusted_proxies=trusted_proxy,
            framing_sites=allow_framing,
            idle_seconds=idle_seconds,
            discord_stand_in=discord_stand_in,
            public_url=public_url,
            host_key=running.host_key,
            tunnel_port=for_tunnel.getsockname()[1],
        )
        station = Station(bound, port, storage.data_dir, public_url, for_tunnel.getsockname()[1])
        stack.callback(station.stop_tunnel)
        if not storage.redis_url:
            stack.enter_context(noted(storage.data_dir, running))
        click.echo(banner(running.url, running.host_key, station.reach(), storage.kept_in))
        if tunnel:
            click.echo(f"\n{MEANING}\n")
            station.start_tunnel()
        if open_browser:
            running.open_in_browser()
        serving.run(settings, station, [listener, for_tunnel])


def _typed_server_flags(context: click.Context) -> list[str]:
    return [
        option.opts[0]
        for option in context.command.params
        if option.name not in ("open_browser", "data_dir", "store")
        and context.get_parameter_source(option.name or "") is ParameterSource.COMMANDLINE
    ]


def _check_ways_in(tunnel: bool, public_url: str | None, trusted_proxies: tuple[str, ...]) -> None:
    if tunnel and public_url:
        raise click.UsageError("Use --tunnel or --public-url, not both: links can have only one address.")
    if tunnel and not find_cloudflared():
        raise Failure(f"--tunnel needs cloudflared, which is not installed. {how_to_install()}\n{DOWNLOADS}")
    if public_url and not trusted_proxies:
        log.warning("Without --trusted-proxy, all who come through a proxy share one visitor's rate limits.")
