"""Whether a write to one master waits for a replica, goes ahead without, or cannot be confirmed at all."""

import logging
import math
import time
from collections.abc import Mapping
from typing import Any

logger = logging.getLogger(__name__)

SILENT_SECONDS = 3
"""A replica reports to its master every second."""
GRACE_SECONDS = 3.0
"""How long tables pause for a replica that has stalled, unless Redis is set to insist on one."""


class Replicas:
    def __init__(self, master: str) -> None:
        self.awaited = 0
        """How many could confirm a write. With none, a write waits for none."""
        self.obstacle: str | None = None
        """Why no write can count as stored just now."""
        self._master = master
        self._stalled_at: float | None = None
        self._given_up = False
        self._owed = math.inf
        """Where the master's stream was at the last look. A replica that is in step has passed that."""

    def note_unconfirmed(self) -> None:
        self._stalled_at = self._stalled_at or time.monotonic()
        self._owed = math.inf

    def look(self, info: Mapping[str, Any]) -> None:
        """Takes `INFO replication`, about once a second."""
        online = [each for each in info.values() if isinstance(each, dict) and each.get("state") == "online"]
        heard = [each["offset"] for each in online if each["lag"] < SILENT_SECONDS]
        if not online or any(offset >= self._owed for offset in heard):
            self._stalled_at = None
        elif not heard:
            self.note_unconfirmed()
        self._owed = info.get("master_repl_offset", 0)

        # Only with min-replicas-to-write. Redis goes on taking writes for a while after its replica stalls,
        # and always shows those that it took, so its own refusals are not enough.
        insists = "min_slaves_good_slaves" in info
        stalled = self._stalled_at is not None
        self._give_up(not insists and time.monotonic() > (self._stalled_at or math.inf) + GRACE_SECONDS)
        self.awaited = 0 if self._given_up else len(online)
        if insists and not online:
            self.obstacle = "it has no replica, and min-replicas-to-write asks for one"
        else:
            self.obstacle = "its replica has stalled" if stalled and not self._given_up else None

    def _give_up(self, given_up: bool) -> None:
        if given_up and not self._given_up:
            logger.warning(
                "Play goes on without the replica of Redis at %s, until it catches up", self._master
            )
        elif self._given_up and not given_up:
            logger.info("The replica of Redis at %s has caught up, or has left", self._master)
        self._given_up = given_up
