"""A webhook's URL. Only its parsed parts are kept, so nothing else that was pasted can reach a request."""

import re
from ipaddress import ip_address
from urllib.parse import parse_qs, urlsplit

from msgspec import Struct

from ionwake_rules.refusal import invalid

_HOST = r"https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com"
_ID = r"[0-9]{15,22}"
_WEBHOOK = re.compile(
    rf"(?i:{_HOST})/api(?:/v[0-9]{{1,2}})?/webhooks/({_ID})/([\w-]{{20,200}})/?(?:\?([\w=&%.-]{{0,200}}))?",
    re.ASCII,
)
_AROUND = " \t\r\n\u00a0\u200b\ufeff<>\"'`"
_WHERE = "In the channel’s settings, open Integrations, then Webhooks, and choose Copy Webhook URL."

ORIGIN = "https://discord.com"
"""Each of Discord's hosts serves every webhook."""


class Address(Struct, frozen=True):
    id: str
    token: str
    thread: str | None = None

    def __repr__(self) -> str:
        return "Address(secret)"

    @property
    def path(self) -> str:
        """Without `wait`, Discord answers before it has saved the message, and reports no failure."""
        thread = f"&thread_id={self.thread}" if self.thread else ""
        return f"/api/v10/webhooks/{self.id}/{self.token}?wait=true{thread}"


def read_address(pasted: str) -> Address:
    """A refusal never repeats what was pasted."""
    url = pasted.strip(_AROUND)
    if not (found := _WEBHOOK.fullmatch(url)):
        if re.match(rf"{_HOST}/", url, re.ASCII | re.IGNORECASE):
            raise invalid(f"That is a Discord link, but not a whole webhook URL. {_WHERE}")
        raise invalid(f"A webhook URL begins with https://discord.com/api/webhooks/. {_WHERE}")
    id, token, query = found.groups("")
    threads = parse_qs(query, keep_blank_values=True).get("thread_id", [])
    if threads and not (len(threads) == 1 and re.fullmatch(_ID, threads[0])):
        raise invalid("After thread_id= must come the thread’s ID, which is a long number.")
    return Address(id, token, threads[0] if threads else None)


def read_stand_in(url: str) -> str:
    """The origin that tests put in place of Discord's. Raises ValueError unless it is on this machine."""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not ip_address(parts.hostname or "").is_loopback:
        raise ValueError("It must be a URL with a loopback address.")
    return f"{parts.scheme}://{parts.netloc}"
