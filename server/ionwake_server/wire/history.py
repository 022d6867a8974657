"""Bodies and answers of the routes that read a table's past."""

from msgspec import Struct

from ionwake_events.entry import EntryKind
from ionwake_projections.timeline import SceneSummary
from ionwake_projections.views.recap import Recap as Recap  # Named here so that it is in the schema.
from ionwake_projections.views.types import JournalEntry, Tone
from ionwake_rules.commands import Seq
from ionwake_server.wire.messages import AnyView


class ViewAt(Struct):
    seq: int
    view: AnyView


class LogPage(Struct):
    """`next` is the `after` of the next page."""

    entries: list[JournalEntry]
    next: int | None


class Scenes(Struct):
    scenes: list[SceneSummary]


class Frame(Struct):
    """The table just after one entry. `undone` says that the entry was taken back later."""

    seq: int
    at: int
    kind: EntryKind
    undone: bool
    view: AnyView
    lines: tuple[str, ...]
    tone: Tone


class FramePage(Struct):
    """`next` is the `after` of the next page."""

    frames: list[Frame]
    next: int | None


class ForkRequest(Struct):
    """Start a new table from the entries up to `at`."""

    at: Seq
