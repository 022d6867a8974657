"""The messages of a table's socket."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from ionwake_projections.views.audiences import GmView, PlayerView, SpectatorView
from ionwake_projections.views.types import Audience, CheckView, JournalEntry
from ionwake_rules.commands import Command, Seq
from ionwake_rules.offers.types import Odds, Offers
from ionwake_server.wire.problems import CloseCode, Code

CommandId = Annotated[str, Meta(min_length=1, max_length=64)]
Delay = Annotated[int, Meta(ge=0, le=3600)]

# msgspec has no schema for a union of untagged structs.
_VIEWS = [{"$ref": f"#/$defs/{view.__name__}"} for view in (SpectatorView, PlayerView, GmView)]
AnyView = Annotated[Any, Meta(extra_json_schema={"anyOf": _VIEWS})]


class Hello(Struct, tag="hello"):
    """The first message. A spectator may ask for a longer `delay`, in seconds, than its key enforces."""

    token: str
    delay: Delay = 0
    addresses: bool = False
    """Not public: asks for `addresses` messages."""
    patches: bool = False
    """Not public: asks for a `patch` in place of a view wherever one will do."""


class CommandMessage(Struct, tag="command"):
    """With `seq`, the command applies only if the table is still there.

    With `seen`, the seq of the view that it was chosen from, only if nothing that it rests on has changed.
    """

    id: CommandId
    command: Command
    seq: Seq | None = None
    seen: Seq | None = None


class Ping(Struct, tag="ping"):
    """Asks for a pong, since a browser cannot see whether its socket is alive."""


class SeatInfo(Struct):
    """Who a socket is. `delay` is in seconds."""

    audience: Audience
    player: str | None
    delay: int


class Rolls(Struct):
    """For a spectator, who has no offers to read odds from."""

    odds: dict[str, Odds]
    """Of each character who is about to roll."""
    checks: list[CheckView]
    """All of this entry's, if it has several. The view holds only the last."""


class ViewMessage(Struct, tag="view"):
    """The whole table at `seq`, with the journal's last entries and what this seat may do."""

    seq: int
    view: AnyView
    journal: list[JournalEntry]
    offers: Offers | None
    seat: SeatInfo
    rolls: Rolls | None = None
    rewound: int = 0
    """The seq of the latest undo or redo, while that is recent."""


class Patch(Struct, tag="patch", omit_defaults=True, gc=False):
    """Makes the view message at `seq` of the one at `base`. `live/patches/changes.py` says what a change is.

    Of the parts that earlier patches sent, the first `kept` stay. Then each of `parts` makes one more.
    """

    seq: int
    base: int
    view: Any = None
    journal: Any = None
    rolls: Any = None
    rewound: Any = None
    offers: Any = None
    kept: int = 0
    parts: list[Any] = []


class Accepted(Struct, tag="accepted"):
    """The store has the command, as entry `seq`."""

    id: str
    seq: int


class Refused(Struct, tag="refused"):
    """Nothing was written, unless the code is `unavailable`. `id` is null if none could be read."""

    id: str | None
    code: Code
    message: str


class Pong(Struct, tag="pong"):
    """`now` is the server's time, in milliseconds since 1970. `build` changes with the server's code."""

    now: int
    build: str | None = None


class StorageStatus(Struct, tag="status"):
    """Sent when the store goes away, and when it is back."""

    available: bool


Status = StorageStatus
"""The name under which programs may import it."""


class Goodbye(Struct, tag="goodbye"):
    """The last message before the server closes the socket with `code`."""

    code: CloseCode
    message: str
