"""Whole tables, for listing, backing up and restoring."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, Protocol, TypeVar

from ionwake_server.store.album import Picture, Upload
from ionwake_server.store.tables import PAGE, PAGE_BYTES

Item = TypeVar("Item")


class Snapshot(NamedTuple):
    """A log only grows, so its first `length` entries go with this record whenever they are read."""

    table: str
    length: int
    record: dict[str, str]
    """`access`, its `version`, and the seq of each command by its id."""


class BackupStore(Protocol):
    """Every call blocks, so a server makes them from a thread."""

    def snapshots(self) -> Iterator[Snapshot]:
        """In the order of their ids."""

    def snapshot(self, table: str) -> Snapshot | None: ...

    def entries(self, snapshot: Snapshot) -> Iterator[bytes]:
        """Stops short if the table is deleted meanwhile."""

    def glances(self) -> Iterator[Snapshot]:
        """As `snapshots`, but each record has only `access`. The rest of it grows with the log."""

    def entries_after(self, snapshot: Snapshot, seq: int) -> Iterator[bytes]: ...

    def uploads(self, table: str) -> list[Upload]:
        """Read after a snapshot, they have every picture that its log uses."""

    def picture(self, table: str, id: str) -> bytes | None: ...

    def put(
        self,
        table: str,
        record: dict[str, str],
        entries: Iterable[bytes],
        uploads: list[Upload],
        pictures: Iterable[Picture],
    ) -> None:
        """For a table that does not exist. It does only once all of it is there."""

    def claim_code(self, code: str, table: str) -> bool:
        """False if another table has the code."""


def pages_of(items: Iterable[Item], size_of: Callable[[Item], int] = lambda _item: 0) -> Iterator[list[Item]]:
    page: list[Item] = []
    size = 0
    for item in items:
        page.append(item)
        size += size_of(item)
        if len(page) == PAGE or size >= PAGE_BYTES:
            yield page
            page, size = [], 0
    if page:
        yield page
