"""What a GM is told of an adventure before she loads it."""

from ionwake_events.table_events import PreparedScene, content_key
from ionwake_projections.games import kind_of
from ionwake_projections.state.model import Game
from ionwake_projections.views.build import library_items
from ionwake_rules.packs.adventure import Adventure
from ionwake_rules.packs.fitting import built_in, with_own_ids
from ionwake_rules.packs.loading import has_own_crew, scene_ids, seated_as
from ionwake_rules.table.library import entries_of
from ionwake_server.wire.adventures import AdventureOutline, OutlinedEntry, OutlinedScene


def outline_of(game: Game, adventure: Adventure, cover: str | None) -> AdventureOutline:
    ids, held = scene_ids(game, adventure), {scene.id for scene in library_items(game, PreparedScene)}
    return AdventureOutline(
        title=adventure.title,
        summary=adventure.summary,
        cover=cover,
        scenes=[
            OutlinedScene(scene.setup.title, kind_of(scene.setup), ids[scene.id] in held)
            for scene in adventure.scenes
        ],
        characters=[
            OutlinedEntry(character.name, seated_as(game, adventure.title or "", character) is not None)
            for character in adventure.characters
        ],
        library=[
            OutlinedEntry(entry.name, content_key(entry) in game.library or built_in(entry) is not None)
            for entry in entries_of(with_own_ids(game, adventure.content))
        ],
        own_crew=has_own_crew(game, adventure),
    )


def cover_of(adventure: Adventure) -> str | None:
    """Its own picture, or else its first backdrop."""
    backdrops = (scene.setup.story.backdrop for scene in adventure.scenes if scene.setup.story)
    return adventure.picture or next(filter(None, backdrops), None)
