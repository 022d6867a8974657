"""Whom a socket's messages come from."""

from typing import NamedTuple

from ionwake_rules.seats import Seat


class Sender(NamedTuple):
    digest: str
    seat: Seat
    delay: int
    address: str
    socket: int
    """Tells it from the others that are open."""
