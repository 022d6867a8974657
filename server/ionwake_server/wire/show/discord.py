"""A table's Discord webhook, as its GM sees it."""

from typing import Literal

from msgspec import Struct

DiscordState = Literal["off", "restored", "working", "waiting", "stopped"]


class NewWebhook(Struct):
    url: str


class DiscordGaps(Struct, frozen=True):
    """What the channel may lack. `at` is the time of the latest, in milliseconds since 1970."""

    at: int = 0
    unsure: int = 0
    """Messages whose answer was lost."""
    refused: int = 0
    """Messages that Discord would not take."""
    skipped: int = 0
    """Moves that were dropped from a full backlog."""


class DiscordStatus(Struct, frozen=True):
    """`restored` is a table from a backup, which holds no webhook. `ending` is of the webhook's id."""

    state: DiscordState
    ending: str | None = None
    problem: str | None = None
    gaps: DiscordGaps | None = None


class DiscordTest(Struct):
    """`problem` is null if Discord took the test message."""

    problem: str | None
