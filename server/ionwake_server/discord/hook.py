"""What is stored of a webhook, and how each answer changes it. Times are the store's, in milliseconds."""

import math

from msgspec import Struct
from msgspec.structs import replace

from ionwake_server.discord.address import Address
from ionwake_server.discord.answers import PAUSED, Answer
from ionwake_server.wire.show.discord import DiscordGaps, DiscordState, DiscordStatus

FIRST_RETRY, USUAL_RETRY, RARE_RETRY = 1.0, 30.0, 600.0
FAILURES_IN_AN_HOUR = 120
NOTICEABLE_WAIT = 10.0
GAPS_KEPT = 12 * 3600 * 1000
"""Long enough for one evening's to add up, and not to greet the next."""


class Cursor(Struct, frozen=True):
    """The channel has every entry up to `seq`, and so many `embeds` of the next."""

    seq: int
    embeds: int = 0
    gap: bool = False
    """It has yet to be told that something was skipped."""


class Lease(Struct, frozen=True):
    """The right to send one message, which ends at the cursor `end`."""

    id: str
    until: int
    end: Cursor


class Hook(Struct, frozen=True):
    address: Address
    cursor: Cursor
    lease: Lease | None = None
    limited_until: int = 0
    retry_at: int = 0
    failures: int = 0
    """In a row."""
    state: DiscordState = "working"
    problem: str | None = None
    gaps: DiscordGaps = DiscordGaps()

    def status(self, now: int) -> DiscordStatus:
        gaps = self.gaps if now < self.gaps.at + GAPS_KEPT else None
        return DiscordStatus(self.state, self.address.id[-4:], self.problem, gaps)

    def with_gaps(self, now: int, *, unsure: int = 0, refused: int = 0, skipped: int = 0) -> "Hook":
        if not (unsure or refused or skipped):
            return self
        had = self.status(now).gaps or DiscordGaps()
        gaps = DiscordGaps(now, had.unsure + unsure, had.refused + refused, had.skipped + skipped)
        return replace(self, gaps=gaps)

    def paused(self, seconds: float, now: int) -> "Hook":
        """By a limit on all webhooks, which another table's post has met."""
        return replace(self, limited_until=now + math.ceil(1000 * seconds), state="waiting", problem=PAUSED)

    def abandoned(self, now: int) -> "Hook":
        """Its lease has run out. The holder may have sent the message before it died, so nobody else will."""
        assert self.lease is not None
        unsure = self.lease.end != self.cursor
        return replace(self, cursor=self.lease.end, lease=None).with_gaps(now, unsure=unsure)

    def answered(self, answer: Answer, now: int) -> "Hook":
        """After the message for which its lease was taken."""
        assert self.lease is not None
        fate, end = answer.fate, self.lease.end
        hook = replace(self, lease=None, limited_until=now + math.ceil(1000 * answer.wait))
        if fate == "stopped":
            # The token is of no more use, so it is not kept.
            return replace(
                hook, address=Address(self.address.id, ""), state="stopped", problem=answer.problem
            )
        # A test message moves no cursor, and leaves no gap.
        if end != self.cursor and fate in ("posted", "unsure", "refused"):
            hook = replace(hook, cursor=end).with_gaps(
                now, unsure=fate == "unsure", refused=fate == "refused"
            )
        if fate in ("posted", "refused"):
            return replace(hook, retry_at=0, failures=0, state="working", problem=None)
        failures = self.failures + 1
        hook = replace(hook, failures=failures, retry_at=now + int(1000 * _pause(failures)))
        # One stumble, mended a second later, is not worth her attention.
        if failures > 1 or fate == "unsure" or answer.wait > NOTICEABLE_WAIT or end == self.cursor:
            return replace(hook, state="waiting", problem=answer.problem)
        return hook


def _pause(failures: int) -> float:
    return (
        RARE_RETRY
        if failures > FAILURES_IN_AN_HOUR
        else min(FIRST_RETRY * 2.0 ** (failures - 1), USUAL_RETRY)
    )
