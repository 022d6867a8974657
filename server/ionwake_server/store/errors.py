"""What the store raises, whatever holds the tables."""

from pathlib import Path


class Unavailable(Exception):
    """The store did not confirm. A write may or may not have happened."""


class Damaged(Unavailable):
    """Trying again will not help."""

    def __init__(self, file: Path, fault: object) -> None:
        super().__init__(
            f"{file} is damaged ({fault}). Keep that folder, and restore a backup to a new --data-dir."
        )
