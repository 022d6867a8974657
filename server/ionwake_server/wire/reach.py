"""Where this server can be reached, as its host is told."""

from msgspec import Struct


class LanAddress(Struct, frozen=True):
    """`virtual` marks the network of a container, a virtual machine or a VPN, which phones are seldom on."""

    url: str
    adapter: str
    virtual: bool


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
