"""Bodies and answers of the routes that make tables and let people in."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from ionwake_events.basics import Name

TypedCode = Annotated[str, Meta(max_length=64)]


class NewTable(Struct):
    name: Name


class TableCreated(Struct):
    """`token` is the GM's, and is shown only here."""

    table: str
    token: str
    join_code: str
    watch_key: str


class Origin(Struct, frozen=True):
    """How and when a table was made. A copy's log cannot say, since it is the original's."""

    kind: Literal["new", "import", "fork"]
    at: int


class JoinRequest(Struct):
    """`join_code` may be a hand-over code, which needs no name."""

    join_code: TypedCode
    name: Name | None = None


class Joined(Struct):
    table: str
    token: str
    player: str


class Link(Struct):
    """A spectator's key. `delay` is in seconds."""

    id: str
    kind: Literal["watch", "overlay", "delayed"]
    key: str
    delay: int


class Handover(Struct):
    """A code that moves one seat to another device, once, until `expires_at` (milliseconds since 1970)."""

    code: str
    expires_at: int


class SeatRequest(Struct):
    """Somebody says that they are `player`. Their screen shows `mark`."""

    id: str
    player: str
    mark: str
    expires_at: int


class Invite(Struct):
    """Every way into a table that the GM can look up again. `handovers` is by player."""

    join_code: str
    watch_key: str
    overlay_key: str
    delayed: list[Link]
    handovers: dict[str, Handover] = {}
    requests: list[SeatRequest] = []
    room_key: str | None = None
    shows_join_code: bool = False
    """On the room screen."""
    shows_watch_code: bool = False
    """With a poll, on the room screen and the overlay."""


class NewLink(Struct):
    delay: Annotated[int, Meta(ge=1, le=3600)]


Via = Literal["this_machine", "network", "tunnel", "public_url"]
"""How a request came. The last two are from outside."""


class Info(Struct):
    """`lan_url` is where phones reach this server; it is given only to a browser on the server's machine."""

    version: str
    password_needed: bool
    lan_url: str | None
    picture_bytes: int
    """The largest file that is taken as a picture."""
    via: Via = "network"
    public_url: str | None = None
    """Where the internet reaches this server."""
    may_make_tables: bool = True


class QrRequest(Struct):
    text: Annotated[str, Meta(min_length=1, max_length=1000)]


class Qr(Struct):
    """`image` is an SVG, black on white, as a data URL."""

    image: str


class Notice(Struct):
    title: str
    text: str


class Legal(Struct):
    notices: list[Notice]
