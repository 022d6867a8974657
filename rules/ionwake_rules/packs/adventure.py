"""What a pack or an adventure holds, apart from how its file spells it."""

from collections.abc import Callable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from ionwake_events.basics import HeroPoints, Id, Name, PictureId, Pool, Record, Sentence
from ionwake_events.setups import Setup
from ionwake_events.sheets import Level, Skills
from ionwake_projections.state.setups import with_crews
from ionwake_rules.commands import SaveContent, Sheet

MAX_SCENES = 50
LIBRARY_SECTIONS = {"cards": "card", "enemies": "enemy", "ships": "ship", "vehicles": "vehicle"}
SECTIONS = LIBRARY_SECTIONS | {"characters": "character", "scenes": "scene"}
"""The file's lists, and what an entry of each is called."""


class ReadyMade(Record, frozen=True):
    """A character that nobody has played, so its pools are full."""

    id: Id
    name: Name
    level: Level = 1
    skills: Skills = {}
    resolve: Pool = 0
    luck: Pool = 0
    picture: PictureId | None = None
    hero_points: HeroPoints = 0

    def sheet(self) -> Sheet:
        sheet = Sheet(self.id, self.name, self.level, self.skills, self.resolve, luck=self.luck)
        return replace(sheet, picture=self.picture, hero_points=self.hero_points)


class Scene(Record, frozen=True):
    id: Id
    setup: Setup


class Adventure(Struct, frozen=True, kw_only=True):
    """A pack is one with only `content`. The bytes of its pictures are kept beside it."""

    title: Name | None = None
    summary: Sentence = ""
    picture: PictureId | None = None
    content: SaveContent = SaveContent()
    characters: tuple[ReadyMade, ...] = ()
    scenes: tuple[Scene, ...] = ()


def links_of(setup: Setup) -> Iterator[tuple[tuple[str | int, ...], str]]:
    """Each scene that may follow it, and the path of the field that names that scene."""
    if story := setup.story:
        if story.next:
            yield ("story", "next"), story.next
        for index, ending in enumerate(story.endings):
            if ending.next:
                yield ("story", "endings", index, "next"), ending.next


def relinked(setup: Setup, new_id: Callable[[str], str | None]) -> Setup:
    if not (story := setup.story):
        return setup
    endings = tuple(replace(ending, next=ending.next and new_id(ending.next)) for ending in story.endings)
    return replace(setup, story=replace(story, endings=endings, next=story.next and new_id(story.next)))


def with_crew(setup: Setup, ids: dict[str, str]) -> Setup:
    """With only the characters in `ids`, each under its new id. If none is left, everyone is aboard."""
    crew = tuple(ids[member] for member in setup.crew or () if member in ids)
    roles = {ids[member]: role for member, role in setup.roles.items() if role and member in ids}
    setup = with_crews(
        setup, lambda each: replace(each, members=tuple(ids[m] for m in each.members if m in ids))
    )
    return replace(setup, crew=crew or None, roles=roles)
