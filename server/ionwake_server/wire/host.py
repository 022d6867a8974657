"""Bodies and answers of the host's page."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from ionwake_server.wire.reach import Reach
from ionwake_server.wire.tables import Origin

System = Literal["windows", "macos", "linux"]
LogFault = Literal["damaged", "newer"]


class TableSummary(Struct, frozen=True):
    """With a `fault`, it tells of the log up to the entry that cannot be read."""

    table: str
    name: str
    played_at: int
    entries: int
    players: list[str]
    scenes: int
    origin: Origin | None
    fault: LogFault | None
    sample: bool
    """It was made by "Try a sample", and holds nothing of anybody's own."""


class TableList(Struct):
    """The last played first."""

    tables: list[TableSummary]


class Attendance(Struct, frozen=True):
    """Who has a table open. `players` has their names, by id."""

    table: str
    name: str
    players: dict[str, str]
    gms: int
    spectators: int


class ServerStatus(Struct):
    version: str
    system: System
    kept_in: str
    backup_bytes: int
    """The largest backup that the page restores."""
    reach: Reach
    connected: list[Attendance]


class AddressChoice(Struct):
    url: Annotated[str, Meta(max_length=200)]


class OpenAsGm(Struct):
    """`key` is the GM's key that this browser already holds, if it holds one."""

    key: Annotated[str, Meta(max_length=200)] | None = None


class GmKey(Struct):
    table: str
    token: str


class SamplesShown(Struct):
    """The length that each table had in the list that the host saw."""

    entries: dict[str, int]


class SamplesCleared(Struct):
    """A table is `kept` if it has changed since it was shown, or somebody has it open."""

    deleted: list[str]
    kept: list[str]


class RestoredTable(Struct):
    """`kept` means that the server had the table already. An `imported` one came from an export."""

    table: str
    outcome: Literal["restored", "kept", "imported"]
    entries: int
    """In the file."""
    lost_code: bool = False
    """Another table has its join code."""


class Restoration(Struct):
    tables: list[RestoredTable]
