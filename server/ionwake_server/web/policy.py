"""The content security policy, and the two ways in which a page's is wider."""

import re
from collections.abc import Sequence
from urllib.parse import urlsplit

from ionwake_server.reach.public_url import read_public_url

HEADER = "Content-Security-Policy"
_STRICT = {
    "default-src": "'self'",
    "img-src": "'self' data: blob:",
    "font-src": "'self' data:",
    "object-src": "'none'",
    "base-uri": "'none'",
    "form-action": "'self'",
    "frame-ancestors": "'self'",
}


def _policy(directives: dict[str, str]) -> str:
    return "; ".join(f"{name} {sources}" for name, sources in (_STRICT | directives).items())


STRICT = _policy({})
# OBS adds its Custom CSS as a style element, and a streamer's often names fonts and pictures elsewhere.
OVERLAY = _policy(
    {
        "style-src": "'self' 'unsafe-inline' https:",
        "img-src": "'self' data: blob: https:",
        "font-src": "'self' data: https:",
    }
)


def framed_by(sites: Sequence[str]) -> str:
    """For the app's one page. The fragment picks a screen, so the page keeps the GM's out of frames."""
    return _policy({"frame-ancestors": " ".join(("'self'", *sites))})


def read_site(text: str) -> str:
    """The origin of a pasted address, with `*.` for any subdomain. A `ValueError` says what is wrong."""
    address, wildcards = re.subn(r"(?<=://)\*\.", "", re.split(r"[?#]", text.strip())[0], count=1)
    if not address.lower().startswith(("https://", "http://")):
        raise ValueError("Name a site with https:// or http://, as in https://www.owlbear.rodeo.")
    parts = urlsplit(read_public_url(address))
    if "[" in parts.netloc:
        raise ValueError("Browsers take no IPv6 address here. Use the site's name.")
    if wildcards and "." not in parts.netloc:
        raise ValueError(f"*.{parts.netloc} is too wide. Name the site.")
    return f"{parts.scheme}://{'*.' * wildcards}{parts.netloc}"
