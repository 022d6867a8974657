"""Where this server can be reached, as its host is told."""

from typing import Literal

from msgspec import Struct


class LanAddress(Struct, frozen=True):
    """`virtual` marks the network of a container, a virtual machine or a VPN, which phones are seldom on."""

    url: str
    adapter: str
    virtual: bool


class TunnelStatus(Struct, frozen=True):
    """`missing` is off for want of `cloudflared`. One that is `down` is being tried again."""

    state: Literal["off", "missing", "starting", "up", "down"]
    url: str | None = None
    """Kept while it is down, for as long as it may come back at that address."""
    problem: str | None = None
    """For a person: what is wrong, or how to install what is missing."""


class Reach(Struct, frozen=True, kw_only=True):
    loopback_only: bool
    """True if `--host` lets no other device connect."""
    addresses: tuple[LanAddress, ...]
    """The likeliest first."""
    lan_url: str | None
    """The one of them that links use."""
    public_url: str | None
    """What links use instead, if there is one."""
    visited_at: int | None
    """When another device last made a request, in milliseconds since 1970."""
    tunnel: TunnelStatus = TunnelStatus("off")


class Internet(Struct):
    """For the host. `own_url` is `--public-url`. The last two are Cloudflare's pages."""

    tunnel: TunnelStatus
    own_url: str | None
    downloads_url: str
    terms_url: str


class Addresses(Struct, tag="addresses"):
    """For a seat that asks in its hello. Only the GM gets `tunnel`. No proxy is sent `lan_url`."""

    lan_url: str | None
    public_url: str | None
    tunnel: TunnelStatus | None
