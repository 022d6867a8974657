"""The ways in which the server says no."""

from enum import IntEnum
from typing import Literal

from msgspec import Struct

Code = Literal["invalid", "forbidden", "illegal", "stale", "limit", "unavailable", "password"]


class Problem(Struct):
    """The body of every 4xx and 503 answer. The message is for a person."""

    code: Code
    message: str


class CloseCode(IntEnum):
    """Why the server closed a socket. Below 4500, connecting again with the same key will not help."""

    BAD_HELLO = 4400
    UNKNOWN_KEY = 4401
    KEY_REVOKED = 4403
    UNKNOWN_TABLE = 4404
    TRY_LATER = 4503
    SERVER_OUTDATED = 4505
    NO_HELLO = 4508
    TABLE_FULL = 4529
