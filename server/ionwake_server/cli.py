"""The `ionwake` command."""

import logging.config
from ipaddress import ip_network

import click
from msgspec.structs import replace

from ionwake_server.host import serving
from ionwake_server.host.addresses import banner, reachable_at
from ionwake_server.host.commands import COMMANDS
from ionwake_server.host.storage import Storage, setting, storage_options


@click.group(commands=COMMANDS)
@click.version_option(package_name="ionwake")
def main() -> None:
    """Starship chases, street races and starship combat, on a laptop and a table of phones."""
    logging.config.dictConfig(serving.LOGGING)


def _network(text: str) -> str:
    return str(ip_network(text))


@main.command()
@setting("--host", default="0.0.0.0", show_default=True, help="The address to listen on.")
@setting("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes a free one.")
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
    "--idle-seconds",
    type=click.FloatRange(0.1),
    default=300,
    hidden=True,
    help="How long an empty table stays in memory.",
)
def serve(
    host: str,
    port: int,
    storage: Storage,
    workers: int,
    no_rate_limit: bool,
    create_password: str | None,
    trusted_proxy: tuple[str, ...],
    idle_seconds: float,
) -> None:
    """Run the server until Ctrl-C, SIGTERM or the closing of its terminal."""
    serving.stop_on_signals()
    with serving.listen(host, port) as listener, storage.owned(workers) as stored:
        bound, port = listener.getsockname()[:2]
        own_url, lan_urls = reachable_at(bound, port)
        settings = replace(
            stored,
            rate_limit=not no_rate_limit,
            create_password=create_password or None,
            trusted_proxies=trusted_proxy,
            idle_seconds=idle_seconds,
            lan_url=next(iter(lan_urls), None),
        )
        click.echo(banner(own_url, lan_urls, storage.kept_in))
        serving.run(settings, listener)
