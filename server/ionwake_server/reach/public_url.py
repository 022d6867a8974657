"""The address at which a tunnel or a proxy of the host's own serves Ionwake."""

import re
from ipaddress import IPv6Address
from urllib.parse import quote, urlsplit

LONGEST = 300
"""A QR code must hold it, and a key."""
NAME = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*")


def read_public_url(text: str) -> str:
    """As a browser would write it, ending in a slash. A `ValueError` says what is wrong."""
    if not text.lower().startswith(("https://", "http://")):
        raise ValueError("It must start with https:// or http://, as in https://games.example/chase/.")
    if re.search(r"[?#\s\\]", text):
        raise ValueError("It can have a path, but no ?, #, backslash or space.")
    parts = urlsplit(text)
    if "@" in parts.netloc:
        raise ValueError("It cannot have a user or a password, since every link would show them.")
    try:
        host, port = _ascii_host(parts.hostname or ""), parts.port
    except ValueError:
        raise ValueError(f"“{parts.netloc}” is not a host's name, with or without a port.") from None
    if port not in (None, {"http": 80, "https": 443}[parts.scheme]):
        host += f":{port}"
    url = f"{parts.scheme}://{host}{quote(parts.path.rstrip('/'), safe='/%:@+,;=')}/"
    if len(url) > LONGEST:
        raise ValueError(f"It is longer than {LONGEST} characters.")
    return url


def _ascii_host(host: str) -> str:
    if ":" in host:
        return f"[{IPv6Address(host)}]"
    if not NAME.fullmatch(name := host.rstrip(".").encode("idna").decode()):
        raise ValueError(host)
    return name
