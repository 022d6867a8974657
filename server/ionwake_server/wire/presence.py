"""What the GM is told about the people at her table."""

from msgspec import Struct


class Presence(Struct, tag="presence"):
    """For the GM: the players who are connected, and how many other sockets are, on all processes.

    `access` changes whenever a code, link, hand-over or request for a seat does.
    """

    players: list[str]
    gms: int
    spectators: int
    access: int = 0
    rooms: int = 0
    """How many of the spectators are room screens."""
