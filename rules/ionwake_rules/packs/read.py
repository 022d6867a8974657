"""Reads a pack or an adventure, and says where its first mistake is."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Annotated, Any, NamedTuple, Union, get_args

import msgspec
from msgspec import Meta
from msgspec.structs import asdict, replace

from ionwake_events.basics import GameKind, Id, Name, PictureId, Sentence
from ionwake_events.cards import Card
from ionwake_events.complaints import Complaint
from ionwake_events.typed_text import is_visible, tidied
from ionwake_projections.games import kind_of, projection_of
from ionwake_rules.cards.references import missing_cards
from ionwake_rules.commands import SaveContent
from ionwake_rules.packs.adventure import LIBRARY_SECTIONS, MAX_SCENES, Adventure, ReadyMade, Scene
from ionwake_rules.packs.errors import Mistake, explain
from ionwake_rules.packs.mistakes import check_entries, check_scenes
from ionwake_rules.packs.parsing import TooMuchText, parsed, plain_lines
from ionwake_rules.packs.pictures import NamedPicture, take_pictures
from ionwake_rules.packs.places import place_of
from ionwake_rules.packs.write import FORMAT, write_pack
from ionwake_rules.refusal import invalid
from ionwake_rules.table.library import MAX_WRITING_BYTES
from ionwake_rules.table.roster import MAX_CHARACTERS


class Contents(NamedTuple):
    adventure: Adventure
    pictures: dict[str, NamedPicture]
    """By the id that the adventure gives each. They are as the file had them, and may be anything."""


def read_file(text: str, own: Iterable[Card] = (), beside: Mapping[str, bytes] = {}) -> Contents:
    """All of it, or a refusal that names its first mistake.

    It may name upgrades and tactics among `own`, the cards of the library that it is for, and pictures
    that are `beside` it.
    """
    text = plain_lines(text)
    document = parsed(text)
    _take_format(document)
    try:
        pictures = take_pictures(document, beside)
        return Contents(_checked(document, text, own, pictures), pictures)
    except Mistake as mistake:
        whole = "adventure" if "scenes" in document or "title" in document else "pack"
        problem = mistake.problem if mistake.problem.endswith((".", "?")) else f"{mistake.problem}."
        raise invalid(f"In the {whole}, {place_of(mistake.path, document, text)}: {problem}") from None


def _take_format(document: dict[str, Any]) -> None:
    if not document:
        raise invalid("This file is empty, or has only comments.")
    version = document.pop("format", None)
    if type(version) is int and FORMAT < version < 1000:
        raise invalid(f"This file has format {version}, and this Ionwake reads up to {FORMAT}. Update it.")
    if type(version) is not int or not 1 <= version <= FORMAT:
        raise invalid(
            f"A pack or an adventure starts with the line: format = {FORMAT} (a number, with no quotes)."
        )


def _checked(
    document: dict[str, Any], text: str, own: Iterable[Card], pictures: dict[str, NamedPicture]
) -> Adventure:
    _fill_in_scenes(document)
    try:
        file = msgspec.convert(document, _file_type())
    except msgspec.ValidationError as error:
        raise explain(error, document, _file_type()) from None
    _refuse_if_oversized(file.scenes)
    # An untouched download has no slip of hers to mend. It must open, whatever its library allowed.
    untouched = not file.title and text == write_pack(
        _content_of(file), {picture: named.data for picture, named in pictures.items()}
    )
    try:
        file = tidied(_named(file) if untouched else file)
    except Complaint as complaint:
        raise Mistake(complaint.path, f"it {complaint.problem}") from None
    content = _content_of(file)
    adventure = Adventure(
        title=file.title,
        summary=file.summary,
        picture=file.picture,
        content=content,
        characters=file.characters,
        scenes=tuple(_scene_of(entry, content.cards) for entry in file.scenes),
    )
    check_entries(adventure)
    if not untouched and (loose := next(missing_cards(content, own), None)):
        raise Mistake(loose.path, loose.problem)
    check_scenes(adventure)
    return adventure


def _refuse_if_oversized(scenes: object) -> None:
    """Before the checks, which take many times as long as the reading."""
    if (size := len(msgspec.json.encode(scenes))) > MAX_WRITING_BYTES:
        raise TooMuchText(
            f"Its scenes take {size / 2**20:.2f} MB when stored, which is more than a table holds. "
            "Split it into several adventures."
        )


@cache
def _file_type() -> Any:
    """The command's lists without its `type`, and scenes that are setups with an `id` and a `game`."""
    scenes = tuple(
        msgspec.defstruct(
            "Scene",
            [("id", Id)],
            bases=(projection_of(kind).setup,),
            tag_field="game",
            tag=kind,
            kw_only=True,
        )
        for kind in get_args(GameKind)
    )
    any_scene: Any = Union[scenes]  # noqa: UP007
    fields: list[Any] = [
        ("title", Name | None, None),
        ("summary", Sentence, ""),
        ("picture", PictureId | None, None),
        ("characters", Annotated[tuple[ReadyMade, ...], Meta(max_length=MAX_CHARACTERS)], ()),
        ("scenes", Annotated[tuple[any_scene, ...], Meta(max_length=MAX_SCENES)], ()),
    ]
    return msgspec.defstruct("File", fields, bases=(SaveContent,), tag=False)


def _fill_in_scenes(document: dict[str, Any]) -> None:
    """A scene's cards are of its game. TOML has no null, so a course has "" for a random obstacle."""
    for scene in _tables(document.get("scenes")):
        for card in _tables(scene.get("cards")):
            card.setdefault("game", scene.get("game"))
        if isinstance(course := scene.get("course"), list):
            scene["course"] = [None if obstacle == "" else obstacle for obstacle in course]


def _tables(value: object) -> Iterator[dict[str, Any]]:
    return (entry for entry in (value if isinstance(value, list) else ()) if isinstance(entry, dict))


def _content_of(file: Any) -> SaveContent:
    return SaveContent(*(getattr(file, section) for section in LIBRARY_SECTIONS))


def _scene_of(entry: Any, cards: tuple[Card, ...]) -> Scene:
    """It always lists its library's cards, so that those of the table that loads it stay out."""
    kind, fields = kind_of(entry), asdict(entry)
    if entry.library is None:
        fields["library"] = tuple(dict.fromkeys(card.id for card in cards if card.game == kind))
    return Scene(fields.pop("id"), projection_of(kind).setup(**fields))


def _named(file: Any) -> Any:
    sections = {
        section: tuple(
            entry if is_visible(entry.name) else replace(entry, name=f"Unnamed {noun} {number}")
            for number, entry in enumerate(getattr(file, section), 1)
        )
        for section, noun in LIBRARY_SECTIONS.items()
    }
    return replace(file, **sections)
