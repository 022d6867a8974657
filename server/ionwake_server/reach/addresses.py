"""This machine's addresses on its networks."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr

from ionwake_server.wire.reach import LanAddress

# Linux and macOS give a device's short name, and Windows its maker's description.
VIRTUAL = re.compile(
    r"^(br-|bridge|docker|podman|lxc|lxd|tap|tun|utun|vbox|veth|virbr|vm|wg|zt)"
    r"|virtual|hyper-v|vpn|tunnel|loopback|bluetooth|tailscale|zerotier|hamachi|nordlynx|wireguard|wintun",
    re.IGNORECASE,
)
WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)


def unmapped(host: str) -> IPv4Address | IPv6Address:
    """`::ffff:127.0.0.1` is `127.0.0.1`. Raises `ValueError` for what is no address."""
    address = ip_address(host)
    return (address.ipv4_mapped if isinstance(address, IPv6Address) else None) or address


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def own_url(bound: str, port: int) -> str:
    """For this machine's own browser."""
    return url_of("localhost" if ip_address(bound).is_unspecified else bound, port)


def reachable_at(bound: str, port: int) -> tuple[LanAddress, ...]:
    """For other devices."""
    if ip_address(bound).is_unspecified:
        return lan_addresses(ifaddr.get_adapters(), port)
    return () if ip_address(bound).is_loopback else (LanAddress(url_of(bound, port), bound, virtual=False),)


def lan_addresses(adapters: Iterable[ifaddr.Adapter], port: int) -> tuple[LanAddress, ...]:
    """The IPv4 ones, with the one that phones most likely reach first."""
    found = {
        ip.ip: adapter.nice_name
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
    }

    def rank(ip: str) -> tuple[bool, bool, bool, str]:
        name = found[ip]
        return bool(VIRTUAL.search(name)), not WIRELESS.search(name), not ip.startswith("192.168."), ip

    return tuple(
        LanAddress(url_of(ip, port), found[ip], bool(VIRTUAL.search(found[ip])))
        for ip in sorted(found, key=rank)
    )
