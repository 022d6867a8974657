"""Where people can reach this server, and the banner that tells them."""

import io
from collections.abc import Iterable
from ipaddress import ip_address

import click
import ifaddr
import segno

# Containers, virtual machines and VPNs: a phone on the Wi-Fi reaches none of these.
VIRTUAL = (
    "br-",
    "bridge",
    "docker",
    "podman",
    "tailscale",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "vm",
    "wg",
)


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def lan_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """This machine's IPv4 addresses, with the one that phones most likely reach first."""
    ranked = [
        (adapter.nice_name.lower().startswith(VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
    ]
    return [address for *_, address in sorted(ranked)]


def reachable_at(bound: str, port: int) -> tuple[str, list[str]]:
    """The URL for this machine's own browser, and the URLs for other devices."""
    if ip_address(bound).is_unspecified:
        return url_of("localhost", port), [url_of(ip, port) for ip in lan_addresses(ifaddr.get_adapters())]
    url = url_of(bound, port)
    return url, [] if ip_address(bound).is_loopback else [url]


def banner(own_url: str, lan_urls: list[str], storage: str) -> str:
    lines = ["Ionwake is running. Ctrl-C stops it.", f"  On this machine:  {own_url}"]
    lines += [f"  On your network:  {url}" for url in lan_urls]
    lines.append(f"  Tables are in:    {storage}")
    if lan_urls:
        code = io.StringIO()
        segno.make_qr(lan_urls[0]).terminal(code, compact=True, border=2)
        # Its own colours, or a light terminal would show it inverted.
        lines += [
            "",
            *(f"  {click.style(row, fg='bright_white', bg='black')}" for row in code.getvalue().splitlines()),
        ]
    return "\n".join(lines)
