"""A table's pictures, as any store holds them."""

import hashlib
from typing import NamedTuple

import msgspec

from ionwake_events.basics import PictureId


class Picture(NamedTuple):
    id: str
    data: bytes


class Upload(msgspec.Struct, frozen=True, gc=False):
    """A picture stays for as long as one of these names it. `by` is `gm` or a player's id."""

    picture: PictureId
    size: int
    by: str
    at: int


class Album(NamedTuple):
    version: int
    uploads: list[Upload]
    """Oldest first."""


def id_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def decode_uploads(stored: bytes | None) -> list[Upload]:
    return msgspec.json.decode(stored, type=list[Upload]) if stored else []
