"""The bytes of a pack or an adventure, and the pictures in it."""

from ionwake_events.cards import Card
from ionwake_projections.state.model import Game
from ionwake_projections.views.build import library_items
from ionwake_rules.packs.adventure import Adventure
from ionwake_rules.packs.parsing import TooMuchText
from ionwake_rules.packs.pictures import NamedPicture, with_pictures
from ionwake_rules.packs.read import Contents, read_file
from ionwake_rules.refusal import Refusal, invalid
from ionwake_server import limits
from ionwake_server.errors import HttpRefusal
from ionwake_server.pictures.cleaning import clean_picture
from ionwake_server.pictures.mentions import pictures_in
from ionwake_server.store.album import Picture
from ionwake_server.store.tables import TableStore

MEDIA_TYPE = "application/toml"
_PICTURE_BYTES = limits.ADVENTURE_BYTES * 2 // 3
"""Base64 makes them a third larger, and the text needs room too."""


def contents_of(file: bytes, game: Game) -> Contents:
    try:
        contents = read_file(file.decode("utf-8-sig"), library_items(game, Card))
    except UnicodeDecodeError:
        raise invalid(
            "This file is not UTF-8 text. A pack or an adventure is TOML, saved as UTF-8."
        ) from None
    except TooMuchText as refusal:
        raise HttpRefusal(413, refusal.code, refusal.message) from None
    _check_count(len(contents.pictures))
    return contents


async def cleaned(contents: Contents) -> tuple[Adventure, list[Picture]]:
    """Its pictures as a table stores them, and the adventure with their new ids."""
    pictures = {id: await clean_named(picture) for id, picture in contents.pictures.items()}
    ids = {id: picture.id for id, picture in pictures.items()}
    return with_pictures(contents.adventure, ids), list(pictures.values())


async def clean_named(picture: NamedPicture) -> Picture:
    try:
        return await clean_picture(picture.data)
    except Refusal as refusal:
        status = refusal.status if isinstance(refusal, HttpRefusal) else 400
        message = f"Under [pictures], “{picture.name[:64]}”: {refusal.message}"
        raise HttpRefusal(status, refusal.code, message) from None


async def stored_pictures(store: TableStore, table: str, content: object) -> dict[str, bytes]:
    """Those that it names and the table has. Refused if one file could not hold them."""
    sizes = {each.picture: each.size for each in (await store.album(table)).uploads}
    ids = pictures_in(content) & sizes.keys()
    _check_count(len(ids))
    if (size := sum(sizes[id] for id in ids)) > _PICTURE_BYTES:
        raise _too_many(f"{size / limits.MB:.1f} MB of pictures", f"{_PICTURE_BYTES // limits.MB} MB")
    return {id: data for id in ids if (data := await store.picture(table, id))}


def _check_count(pictures: int) -> None:
    if pictures > limits.ADVENTURE_PICTURES:
        raise _too_many(f"{pictures} pictures", str(limits.ADVENTURE_PICTURES))


def _too_many(found: str, limit: str) -> HttpRefusal:
    return HttpRefusal(413, "limit", f"That is {found}, and one file holds {limit} at most. Leave some out.")
