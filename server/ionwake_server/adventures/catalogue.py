"""The adventures that come with Ionwake: each is a folder of an `adventure.toml` and its pictures."""

from functools import cache
from pathlib import Path

from ionwake_rules.packs.read import Contents, read_file
from ionwake_server.errors import not_found

FOLDER = Path(__file__).parent / "shipped"


@cache
def shipped() -> dict[str, Contents]:
    return {file.parent.name: _read(file) for file in sorted(FOLDER.glob("*/adventure.toml"))}


def shipped_as(id: str) -> Contents:
    if id not in shipped():
        raise not_found("No adventure of that name comes with this Ionwake.")
    return shipped()[id]


def _read(file: Path) -> Contents:
    pictures = {picture.stem: picture.read_bytes() for picture in file.parent.glob("*.webp")}
    return read_file(file.read_text("utf-8"), beside=pictures)
