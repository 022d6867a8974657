"""The room screen's link, and what it may show."""

from typing import Literal

from msgspec import Struct


class ShowSettings(Struct, forbid_unknown_fields=True):
    """What is left out stays as it is. `room` makes the room screen's link, if there is none yet."""

    room: Literal[True] | None = None
    join_code: bool | None = None
    watch_code: bool | None = None


class Arrival(Struct):
    """A player, and the ids of the characters that they hold."""

    name: str
    characters: list[str]


class Codes(Struct, tag="codes", omit_defaults=True):
    """The ways in that the GM lets this screen show. Only the room screen ever gets a `join_code`."""

    join_code: str | None
    watch_key: str | None
    players: list[Arrival] = []
    """For the room screen's lobby, in the order in which they joined."""


class RoomScreen(Struct, tag="room_screen"):
    """For players and the watch link: whether a room screen is connected."""

    present: bool
