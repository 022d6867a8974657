"""A file calls its pictures by name, and a table by the hash of their bytes."""

import base64
import hashlib
import re
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from ionwake_events.complaints import Path
from ionwake_projections.state.card_parts import rebuilt
from ionwake_rules.cards.validation import unknown
from ionwake_rules.packs.errors import Mistake

Part = TypeVar("Part")
FIELDS = ("picture", "backdrop")
_KEYED_BY_IDS = ("skills", "roles", "checks")
_DEEPEST = 8


class NamedPicture(NamedTuple):
    name: str
    data: bytes


def take_pictures(document: dict[str, Any], beside: Mapping[str, bytes]) -> dict[str, NamedPicture]:
    """Takes `[pictures]` out of a file's document, and puts ids in place of names. Gives those in use."""
    encoded = document.pop("pictures", {})
    if not isinstance(encoded, dict):
        raise Mistake(("pictures",), "expected a table under the heading [pictures]")
    ids: dict[str, str] = {}
    used: dict[str, NamedPicture] = {}
    for holder, path in _uses(document, ()):
        name = holder[path[-1]]
        if not isinstance(name, str):
            raise Mistake(path, "expected the name of one of the file's [pictures], in quotes")
        if name not in ids:
            if name not in encoded and name not in beside:
                raise Mistake(path, unknown("picture", name[:64], {*encoded, *beside}))
            data = _decoded(name, encoded[name]) if name in encoded else beside[name]
            ids[name] = hashlib.sha256(data).hexdigest()[:32]
            used[ids[name]] = NamedPicture(name, data)
        holder[path[-1]] = ids[name]
    return used


def _decoded(name: str, text: object) -> bytes:
    if isinstance(text, str) and text:
        try:
            return base64.b64decode("".join(text.split()), validate=True)
        except ValueError:
            pass
    raise Mistake(("pictures", name), "expected a picture's file in base64; this is not, or is cut off")


def name_pictures(document: dict[str, Any], pictures: Mapping[str, bytes]) -> dict[str, bytes]:
    """Puts names in place of a document's ids, after what each first shows. Drops any not in `pictures`."""
    names: dict[str, str] = {}
    for holder, path in list(_uses(document, ())):
        picture = holder[path[-1]]
        if picture not in pictures:
            del holder[path[-1]]
            continue
        if picture not in names:
            stem = _stem(document, holder, path)
            numbered = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
            names[picture] = next(name for name in numbered if name not in names.values())
        holder[path[-1]] = names[picture]
    return {name: pictures[picture] for picture, name in names.items()}


def _stem(document: dict[str, Any], holder: dict[str, Any], path: Path) -> str:
    if len(path) == 1:
        return "cover"
    if own := _slug(holder.get("name") or holder.get("title") or ""):
        return own
    place = "backdrop" if path[-1] == "backdrop" else [step for step in path if isinstance(step, str)][-2]
    return "_".join(filter(None, (_slug(document[str(path[0])][path[1]].get("title", "")), place)))


def _slug(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "_".join(re.findall(r"[a-z][a-z0-9]*", letters.replace("'", "")))[:40].rstrip("_")


def _uses(value: object, path: Path) -> Iterator[tuple[dict[Any, Any], Path]]:
    if len(path) > _DEEPEST:
        return
    if isinstance(value, list):
        for index, entry in enumerate(value):
            yield from _uses(entry, (*path, index))
    elif isinstance(value, dict):
        for key, entry in value.items():
            if key in FIELDS:
                yield value, (*path, key)
            elif key not in _KEYED_BY_IDS:
                yield from _uses(entry, (*path, key))


def with_pictures(part: Part, ids: Mapping[str, str]) -> Part:
    """With each picture under its new id, and without those that have none."""

    def renamed(inner: Struct) -> Struct:
        held = (field for field in FIELDS if field in inner.__struct_fields__)
        return replace(inner, **{field: ids.get(getattr(inner, field)) for field in held})

    return rebuilt(part, renamed)
