"""A table's webhook, with its lease and its cursor. It lies beside the log, and no backup holds it."""

from typing import NamedTuple, Protocol


class StoredHook(NamedTuple):
    record: bytes
    length: int
    """Of the table's log."""
    now: int
    """The store's time in milliseconds, which is the one clock that all servers share."""


class HookStore(Protocol):
    """A call raises `Unavailable` when the store does not confirm. Deleting a table deletes its hook."""

    async def read(self, table: str) -> StoredHook | None: ...

    async def swap(
        self, table: str, old: bytes | None, new: bytes | None, *, cursor: int | None, news: bool
    ) -> bool:
        """False, with nothing written, if the table is gone or its record is neither `old` nor `new`.

        So a swap that went unconfirmed can be sent again. Only with `news` does anyone hear of it: the
        table's version rises, as if its access had changed.
        """

    async def behind(self) -> list[str]:
        """The tables whose log is longer than their hook's `cursor`, if that is not None."""
