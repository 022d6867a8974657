"""Token buckets, one for each rate and each address or seat, in each process."""

import math
import time
from typing import NamedTuple

from ionwake_server.errors import HttpRefusal


class Rate(NamedTuple):
    things: str
    per_second: float
    burst: int


# A whole club shares one address, so the rates that go by address allow for a hall full of people.
NEW_TABLES = Rate("new tables", per_second=1 / 10, burst=60)
JOINS = Rate("joins", per_second=2, burst=300)
NEW_CODES = Rate("new join codes", per_second=1 / 10, burst=60)
KEYRINGS = Rate("requests for keys", per_second=10, burst=1000)
WRONG_CODES = Rate("wrong codes", per_second=1 / 2, burst=60)
WRONG_PASSWORDS = Rate("wrong passwords", per_second=1 / 10, burst=20)
READS = Rate("requests", per_second=200, burst=2000)
OUTSIDE_REQUESTS = Rate("requests from the internet", per_second=100, burst=2000)
EXPORTS = Rate("exports", per_second=1 / 2, burst=60)
UPLOADS = Rate("pictures", per_second=1 / 2, burst=60)
WEBHOOKS = Rate("new webhooks", per_second=1 / 10, burst=30)
WEBHOOK_TESTS = Rate("test messages", per_second=1 / 10, burst=5)
QR_CODES = Rate("QR codes", per_second=2, burst=120)
FORECASTS = Rate("forecasts", per_second=5, burst=300)
LOOKUPS = Rate("searches for a move", per_second=10, burst=100)
COMMANDS = Rate("commands", per_second=20, burst=200)
REACTIONS = Rate("reactions", per_second=2, burst=10)
HALL_REACTIONS = Rate("reactions from one address", per_second=20, burst=200)
MESSAGES = Rate("messages", per_second=50, burst=500)


class Throttle:
    def __init__(self, *, enabled: bool) -> None:
        self.enabled = enabled
        self._full_at: dict[tuple[Rate, object], float] = {}
        self._prune_at = 0.0

    def wait(self, rate: Rate, who: object) -> float:
        """The seconds until `who` has a token."""
        refilling = self._full_at.get((rate, who), 0) - time.monotonic()
        return max(0, refilling - (rate.burst - 1) / rate.per_second)

    def check(self, rate: Rate, who: object) -> None:
        if wait := self.wait(rate, who):
            raise HttpRefusal(429, "limit", f"Too many {rate.things}. Try again in {math.ceil(wait)} s.")

    def spend(self, rate: Rate, who: object) -> None:
        if self.enabled:
            now = time.monotonic()
            self._full_at[rate, who] = max(self._full_at.get((rate, who), 0), now) + 1 / rate.per_second
            if now > self._prune_at:
                self._forget_full_buckets(now)

    def take(self, rate: Rate, who: object) -> None:
        self.check(rate, who)
        self.spend(rate, who)

    def _forget_full_buckets(self, now: float) -> None:
        self._prune_at = now + 60
        self._full_at = {bucket: full_at for bucket, full_at in self._full_at.items() if full_at > now}
