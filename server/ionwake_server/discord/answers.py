"""What Discord's answer to a message means."""

import math
from collections.abc import Mapping
from typing import Literal, NamedTuple

import msgspec

Fate = Literal["posted", "limited", "failed", "unsure", "refused", "stopped"]

LONGEST_WAIT = 24 * 3600.0
UNSTATED_WAIT = 5.0
GATEWAY_TIMEOUTS = (504, 524)

PAUSED = "Discord has asked for a pause."
_NO_THREAD = "The thread that the URL names is gone, locked, or not in the webhook’s channel."
_HOPELESS_CODES = {
    10003: _NO_THREAD,
    50083: _NO_THREAD,
    160005: _NO_THREAD,
    220001: "That channel is a forum. Add ?thread_id= and the ID of one of its posts to the URL.",
}
_HOPELESS_STATUSES = {
    401: "Discord does not accept this webhook’s URL. It may have been cut short when it was copied.",
    403: "Discord forbids this webhook to post.",
    404: "The webhook was deleted in Discord.",
}


class Answer(NamedTuple):
    """After `limited` or `failed` the message is not in the channel, and may be sent again."""

    fate: Fate
    problem: str | None = None
    """In our own words, since Discord's might repeat the URL."""
    wait: float = 0
    """The seconds that Discord asks for before the next request."""
    for_all: bool = False
    """The wait is for every webhook that this machine calls."""


UNREACHABLE = Answer("failed", "The server cannot reach Discord.")
LOST = Answer("unsure", "Discord did not answer in time.")


class _Error(msgspec.Struct):
    code: int = 0
    retry_after: float = 0
    for_all: bool = msgspec.field(default=False, name="global")


def read_answer(status: int, headers: Mapping[str, str], body: bytes) -> Answer:
    """The names of `headers` are in lower case."""
    exhausted = headers.get("x-ratelimit-remaining") == "0"
    wait = _seconds(headers.get("x-ratelimit-reset-after")) if exhausted else 0
    if 200 <= status < 300:
        return Answer("posted", None, wait)
    try:
        error = msgspec.json.decode(body, type=_Error)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        error = _Error()
    if status == 429:
        wait = max(wait, _seconds(error.retry_after) or _seconds(headers.get("retry-after"))) or UNSTATED_WAIT
        for_all = error.for_all or "x-ratelimit-global" in headers
        return Answer("limited", PAUSED, wait, for_all)
    if hopeless := _HOPELESS_CODES.get(error.code) or _HOPELESS_STATUSES.get(status):
        return Answer("stopped", hopeless)
    if status in GATEWAY_TIMEOUTS:
        return LOST._replace(wait=wait)
    if 300 <= status < 400:
        return Answer("failed", "Discord answered with a redirect, which Ionwake does not follow.", wait)
    if 400 <= status < 500 and status != 408:
        return Answer("refused", f"Discord refused the message (error {error.code or status}).", wait)
    wait = max(wait, _seconds(headers.get("retry-after")))
    return Answer("failed", f"Discord is having trouble (error {status}).", wait)


def _seconds(stated: str | float | None) -> float:
    try:
        seconds = float(stated or 0)
    except ValueError:
        return 0
    return min(max(seconds, 0), LONGEST_WAIT) if math.isfinite(seconds) else 0
