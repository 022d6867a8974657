"""All that a running server asks of storage. Entries and access records pass through as bytes."""

from collections.abc import AsyncIterable, Callable, Collection
from typing import NamedTuple, Protocol

from ionwake_server.store.album import Album, Picture
from ionwake_server.store.ballots import BallotBox
from ionwake_server.store.hooks import HookStore

PAGE = 64
"""The most entries that are read at once."""
PAGE_BYTES = 128 * 1024
"""A page ends with the entry that takes it to this size."""
BULK_CALLS = 4
"""How many pages and pictures a store works on at once. Commands never wait behind them."""
PROOF_BYTES = 512
"""So much of an entry holds its time and its command's id, which tell it from any that replaced it."""
INTENT_SECONDS = 24 * 3600
TIMEOUT_SECONDS = 5.0
DELETED = b"0 0"
"""What a table's listeners hear when it is deleted."""

Listener = Callable[[bytes | None], None]
"""Called with a message, or with None when messages may have been missed."""


class Changes(NamedTuple):
    length: int
    version: int
    access: bytes | None
    """None if the caller's version is the current one."""
    first_seq: int | None
    """Where the command that was asked about went, if it is in the log."""
    entries: list[bytes]
    """A page from the caller's own last entry onwards. That one is cut to `PROOF_BYTES`."""


class TableStore(Protocol):
    """A call raises `Unavailable` when the store does not confirm."""

    ballots: BallotBox
    hooks: HookStore

    async def ping(self) -> None:
        """Raises unless a write would be stored."""

    def can_write(self, table: str) -> bool:
        """False while the store is known to refuse writes. The table's listener hears None at each change."""

    async def close(self) -> None: ...

    def subscribe(self, table: str, listener: Listener) -> None:
        """Hear `SEQ VERSION` after each commit, and whatever is published."""

    def unsubscribe(self, table: str) -> None: ...

    async def publish(self, table: str, message: bytes) -> None:
        """Reaches every server process."""

    async def changes(
        self, table: str, seq: int, version: int, command: str = "", count: int = PAGE, *, bulk: bool = False
    ) -> Changes | None:
        """What a process that has reached `seq` and `version` lacks. None if there is no such table.

        `bulk` is for a caller that is far behind.
        """

    async def commit(
        self,
        table: str,
        seq: int,
        version: int,
        *,
        command: str = "",
        entry: bytes = b"",
        access: bytes = b"",
    ) -> bool:
        """False, with nothing written, if the table has left `seq` or `version`, or already has `command`."""

    async def create(
        self,
        table: str,
        pages: AsyncIterable[list[bytes]],
        access: bytes,
        pictures: AsyncIterable[Picture] | None = None,
    ) -> None:
        """Make a table, whole or not at all. Its pictures, each given once, count as the GM's."""

    async def entries(self, table: str, after: int, last: int) -> list[bytes]:
        """A page of the entries after `after`, up to `last`, which must exist."""

    async def delete(self, table: str) -> None: ...

    async def picture(self, table: str, id: str) -> bytes | None: ...

    async def album(self, table: str) -> Album: ...

    async def commit_album(
        self, table: str, album: Album, *, add: Picture | None, drop: Collection[str], seq: int
    ) -> bool:
        """False, with nothing written, if the album has left its version, or the table is gone.

        Pictures are dropped only while the log is at `seq`, since a later entry may use one.
        """

    async def reserve_code(self, code: str, table: str, seconds: int | None = None) -> bool:
        """False if the code is taken."""

    async def release_code(self, code: str, table: str, after_seconds: int = 0) -> None:
        """Only if `table` holds it: a restored table may name a code that another table holds."""

    async def table_of_code(self, code: str) -> str | None: ...

    async def note_intent(self, intent: str, table: str) -> bool:
        """False if the intent has already made another table."""

    async def table_of_intent(self, intent: str) -> str | None: ...
