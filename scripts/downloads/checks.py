"""Faults that would show only on a user's computer, found before an archive is written."""

import hashlib
import os
from collections.abc import Iterable
from pathlib import Path

from scripts.downloads.binaries import is_binary
from scripts.downloads.failure import Unbuildable

LONGEST_PATH = 140
"""Windows allows 260 characters, which leaves 120 for the folder that the user unpacks into."""

MOST_WINDOWS_BYTES = 30_000_000


def check_names(top: Path) -> None:
    """The disks of Windows and macOS ignore case."""
    seen: dict[str, str] = {}
    for name in sorted(str(path.relative_to(top.parent)) for path in top.rglob("*")):
        if len(name) > LONGEST_PATH:
            raise Unbuildable(f"{name} is longer than {LONGEST_PATH} characters.")
        if (twin := seen.setdefault(name.casefold(), name)) != name:
            raise Unbuildable(f"{twin} and {name} differ only by case.")


def check_unaltered(top: Path, published: set[str]) -> None:
    """A changed byte would void a signature, and macOS would end the program without a word."""
    for path in filter(is_binary, top.rglob("*")):
        if hashlib.sha256(path.read_bytes()).hexdigest() not in published:
            raise Unbuildable(f"{path.relative_to(top)} is not as its package published it.")


def check_no_mention(top: Path, folders: Iterable[Path]) -> None:
    private = [os.fsencode(folder) for folder in folders]
    for path in top.rglob("*"):
        if not path.is_dir():
            content = os.fsencode(path.readlink()) if path.is_symlink() else path.read_bytes()
            if found := next((folder for folder in private if folder in content), None):
                raise Unbuildable(f"{path.relative_to(top)} names this machine's {os.fsdecode(found)}.")


def check_windows_size(archive: Path) -> None:
    if (size := archive.stat().st_size) >= MOST_WINDOWS_BYTES:
        raise Unbuildable(f"It has {size:,} bytes, and must stay under {MOST_WINDOWS_BYTES:,}.")
