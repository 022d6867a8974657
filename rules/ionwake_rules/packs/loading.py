"""Fits an adventure to a table, so that it replaces only an earlier load of itself."""

from collections.abc import Callable, Collection, Iterator
from itertools import count
from zlib import crc32

from msgspec.structs import replace

from ionwake_events.setups import Setup
from ionwake_events.sheets import Character, Ship
from ionwake_events.table_events import ContentSaved, PreparedScene
from ionwake_projections.games import kind_of
from ionwake_projections.state.evolve import evolve
from ionwake_projections.state.model import Game
from ionwake_projections.state.setups import crews_of, with_crafts
from ionwake_projections.views.build import library_items
from ionwake_rules.commands import LoadAdventure, PrepareScene, Sheet
from ionwake_rules.games.ruleset import Ruleset, every_ruleset, ruleset
from ionwake_rules.packs import fitting
from ionwake_rules.packs.adventure import Adventure, ReadyMade, Scene, relinked, with_crew
from ionwake_rules.table import prepared

_READY_MADE = "ready_made_"


def load_command(game: Game, adventure: Adventure, *, with_characters: bool) -> LoadAdventure:
    """Without its characters, the scenes are for whoever is at the table."""
    content, _ = fitting.without_missing_cards(game, fitting.with_own_ids(game, adventure.content))
    moved = fitting.moved_cards(game, adventure.content)
    crew, sheets = _crew(game, adventure) if with_characters else ({}, [])
    ids = scene_ids(game, adventure)
    everyone = {*game.characters, *crew.values()}
    after = evolve(game, ContentSaved(content.cards), 0, 0)
    scenes = []
    for scene in adventure.scenes:
        setup = with_crew(relinked(_with_moved_cards(scene.setup, moved), ids.get), crew)
        aboard = setup.crew or tuple(crew.values())
        # With no list, a latecomer is aboard too.
        setup = replace(
            setup, crew=None if not aboard or set(aboard) == everyone or crews_of(setup) else aboard
        )
        # Its opponents give way to this table's characters. Those that it brings are already clear of them.
        fitted = replace(prepared.repaired(after, setup), crew=setup.crew, roles=setup.roles)
        if crews := crews_of(setup):
            dealt = zip(crews_of(fitted), crews, strict=True)
            fitted = replace(fitted, crews=tuple(replace(new, members=old.members) for new, old in dealt))
        scenes.append(PrepareScene(ids[scene.id], fitted, adventure.title))
    if sheets:
        scenes += _closed_crews(game, ids.values())
    return LoadAdventure(content, tuple(sheets), tuple(scenes))


def _closed_crews(game: Game, loading: Collection[str]) -> Iterator[PrepareScene]:
    """Another adventure's scenes that are open to everyone keep their cast when this one's arrives."""
    if not any(map(_is_ready_made, game.characters.values())):
        return
    for scene in library_items(game, PreparedScene):
        is_open = scene.setup.crew is None and not crews_of(scene.setup)
        if scene.adventure and is_open and scene.id not in loading:
            yield PrepareScene(scene.id, replace(scene.setup, crew=tuple(game.characters)))


def has_own_crew(game: Game, adventure: Adventure) -> bool:
    """Whether the table has a character of its own whose skills are mostly those of the adventure's games."""
    rules = [ruleset(kind_of(scene.setup)) for scene in adventure.scenes]
    return any(
        _is_for(sheet, each)
        for sheet in game.characters.values()
        if not _is_ready_made(sheet)
        for each in rules
    )


def _is_for(sheet: Character, rules: Ruleset) -> bool:
    """Two editions have many skills in common, so it goes to the one that knows more of its own."""
    known = sum(map(rules.knows, sheet.skills))
    editions = (other for other in every_ruleset() if other.skill_family != rules.skill_family)
    return 2 * known >= len(sheet.skills) and all(
        known >= sum(map(other.knows, sheet.skills)) for other in editions
    )


def scene_ids(game: Game, adventure: Adventure) -> dict[str, str]:
    """Each scene's id at this table: that of its earlier self, or else one that is free."""
    held = {scene.id: scene for scene in library_items(game, PreparedScene)}
    title = adventure.title or ""

    def is_earlier(scene: Scene, id: str) -> bool:
        if (other := held.get(id)) is None:
            return False
        # Scenes that were written at this table are in no adventure until their own file is loaded.
        return other.adventure == title if other.adventure else other.setup.title == scene.setup.title

    ids: dict[str, str] = {}
    for scene in adventure.scenes:
        places = (scene.id, fitting.derived_id(scene.id, title))
        earlier = next((id for id in places if is_earlier(scene, id) and id not in ids.values()), None)
        others = (other.id for other in adventure.scenes if other is not scene)
        ids[scene.id] = earlier or _free_id(scene.id, title, {*held, *others, *ids.values()})
    return ids


def id_in_file(scene: PreparedScene) -> str:
    """Its id before `scene_ids` moved it, if that did."""
    stem = scene.id.rpartition("_")[0]
    return stem if scene.id == fitting.derived_id(stem, scene.adventure or "") else scene.id


def seated_as(game: Game, title: str, character: ReadyMade) -> str | None:
    """Its id, if the table has it already: as its original, or from an earlier load under any name."""
    source = _source(title, character)
    for sheet in game.characters.values():
        same = sheet.id in (character.id, fitting.derived_id(character.id, character.name))
        if sheet.source == source or (same and game.typed_names[sheet.id] == character.name):
            return sheet.id
    return None


def _crew(game: Game, adventure: Adventure) -> tuple[dict[str, str], list[Sheet]]:
    """Each character's id at this table, and the sheets of the new ones. One that is here stays as it is."""
    title, ids, sheets = adventure.title or "", {}, []
    scene = game.encounter
    taken = {*game.characters, *((*scene.opponents, *scene.tracks) if scene else ())}
    for character in adventure.characters:
        if seated := seated_as(game, title, character):
            ids[character.id] = seated
            continue
        others = (other.id for other in adventure.characters if other is not character)
        ids[character.id] = _free_id(character.id, character.name, {*taken, *others})
        sheets.append(replace(character.sheet(), id=ids[character.id], source=_source(title, character)))
    return ids, sheets


def _source(title: str, character: ReadyMade) -> str:
    return f"{_READY_MADE}{crc32(f'{title} {character.id}'.encode()):08x}"


def _is_ready_made(sheet: Character) -> bool:
    return (sheet.source or "").startswith(_READY_MADE)


def _free_id(id: str, name: str, taken: Collection[str]) -> str:
    def candidates() -> Iterator[str]:
        yield id
        yield fitting.derived_id(id, name)
        yield from (fitting.derived_id(id, f"{name} {number}") for number in count(2))

    return next(candidate for candidate in candidates() if candidate not in taken)


def _with_moved_cards(setup: Setup, moved: fitting.Moves) -> Setup:
    """Wherever it names a card of the library that had to take another id."""
    kind = kind_of(setup)
    in_library = {old: new for (game, _, old), new in moved.items() if game == kind}
    own = {(card.game, card.kind, card.id) for card in setup.cards}
    moved = {card: new for card, new in moved.items() if card not in own}

    def follow(card_kind: str) -> Callable[[str], str]:
        return lambda card: moved.get((kind, card_kind, card), card)

    setup = replace(
        setup,
        cards=tuple(fitting.redirected(card, moved) for card in setup.cards),
        library=setup.library and tuple(in_library.get(id, id) for id in setup.library),
        effects=tuple(map(follow("effect"), setup.effects)),
    )
    if course := getattr(setup, "course", None):
        setup = replace(setup, course=tuple(id and follow("obstacle")(id) for id in course))
    setup = with_crafts(setup, lambda c: fitting.with_moved_upgrades(c, moved) if isinstance(c, Ship) else c)
    if story := setup.story:
        enders = {old: new for (game, _, old), new in moved.items() if game == kind}
        endings = tuple(replace(end, by=end.by and enders.get(end.by, end.by)) for end in story.endings)
        setup = replace(setup, story=replace(story, endings=endings))
    return setup
