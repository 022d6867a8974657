"""The server's time."""

import time
from datetime import datetime, timedelta

# In seconds. Windows can tell the local time only from 1970 to 3000, and an imported log may hold any date.
FIRST_KNOWN, LAST_KNOWN = 86_400, 32_503_680_000


def now() -> int:
    """Milliseconds since 1970."""
    return time.time_ns() // 1_000_000


def local_time(at: int) -> datetime:
    """What this machine's clock read at a value of `now`."""
    known = min(max(at // 1000, FIRST_KNOWN), LAST_KNOWN)
    return datetime.fromtimestamp(known) + timedelta(milliseconds=at - 1000 * known)
