"""Builds each audience's view of a game, by adding what that audience may see."""

from typing import TypeVar

from msgspec.structs import replace

from ionwake_events.cards import Card
from ionwake_events.sheets import Enemy, Ship, Vehicle
from ionwake_events.table_events import PreparedScene, content_key, scene_key
from ionwake_projections.games.table import GAMES, EncounterView
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.state.secret_tracks import without_secret_tracks
from ionwake_projections.state.story import ending_reached
from ionwake_projections.views import audiences as views
from ionwake_projections.views.series import table_series
from ionwake_projections.views.types import Audience
from ionwake_projections.wording.cards import card_view

Item = TypeVar("Item")


def keeps_secrets(game: Game, audience: Audience, revealed: frozenset[int] | None = None) -> bool:
    """For a past game, `revealed` is the present game's: the GM may have revealed the scene since."""
    if audience == "gm" or game.encounter is None:
        return False
    return game.encounter.scene not in (game.revealed if revealed is None else revealed)


def hides_numbers(game: Game, audience: Audience, revealed: frozenset[int] | None = None) -> bool:
    secret = game.encounter is not None and game.encounter.has("secret_numbers")
    return secret and keeps_secrets(game, audience, revealed)


def known_to(game: Game, audience: Audience, revealed: frozenset[int] | None = None) -> Game:
    """The same object unless the scene has a track that is secret from them."""
    return without_secret_tracks(game) if keeps_secrets(game, audience, revealed) else game


def view_of(game: Game, audience: Audience, revealed: frozenset[int] | None = None) -> views.View:
    scene = scene_view(known_to(game, audience, revealed), hides_numbers(game, audience, revealed))
    return view_around(scene, game, audience)


def scene_view(game: Game, hidden: bool) -> EncounterView | None:
    """The part of the view that is the same for all audiences from whom the same is hidden."""
    return encounter_view(game, game.encounter, hidden) if game.encounter else None


def encounter_view(game: Game, encounter: Encounter, hidden: bool) -> EncounterView:
    return GAMES[encounter.kind].view(game, encounter, encounter.start.setup, hidden)


def view_around(
    encounter: EncounterView | None, game: Game, audience: Audience, library: views.LibraryView | None = None
) -> views.View:
    """`library` is this game's, if the caller already has it."""
    if audience == "spectator":
        characters = {
            c.id: views.CharacterView(
                game.typed_names[c.id],
                c.name,
                c.resolve,
                c.max_resolve,
                c.luck,
                c.max_luck,
                c.picture,
                c.hero_points,
            )
            for c in game.characters.values()
        }
        return views.SpectatorView(
            game.name, characters, encounter, _playback(game), _showing(game), game.reactions_allowed
        )
    if audience == "player":
        return views.PlayerView(
            game.name,
            _sheets(game),
            encounter,
            game.players,
            _showing(game),
            game.conditions,
            table_series(game),
            game.reactions_allowed,
        )
    return views.GmView(
        name=game.name,
        characters=_sheets(game),
        encounter=encounter,
        players=game.players,
        playback=_playback(game),
        locked=game.locked,
        revealed=tuple(sorted(game.revealed)),
        backstage=backstage_view(game),
        library=library or _library(game),
        showing=_showing(game),
        conditions=game.conditions,
        series=table_series(game),
        reactions=game.reactions_allowed,
    )


def backstage_view(game: Game) -> views.BackstageView | None:
    if (encounter := game.encounter) is None:
        return None
    start, ending = encounter.start, ending_reached(encounter)
    setup = start.setup if encounter.notes is None else replace(start.setup, notes=encounter.notes)
    named = (ending and ending.next, setup.story and setup.story.next) if encounter.outcome else ()
    following = next((scene for scene in named if scene and scene_key(scene) in game.library), None)
    return views.BackstageView(start.kind, setup, start.xp, start.difficulty, following)


def _showing(game: Game) -> views.ShowingView | None:
    if game.showing is None:
        return None
    passage = game.showing.passage
    return views.ShowingView(game.showing.seq, passage.title, passage.text, passage.picture)


def library_items(game: Game, kind: type[Item]) -> tuple[Item, ...]:
    """Everything of one kind in the GM's library."""
    return tuple(item for item in game.library.values() if isinstance(item, kind))


def _sheets(game: Game) -> dict[str, views.SheetView]:
    return {
        c.id: views.SheetView(
            c.id,
            game.typed_names[c.id],
            c.name,
            c.level,
            c.skills,
            c.resolve,
            c.max_resolve,
            c.luck,
            c.max_luck,
            game.holders.get(c.id),
            c.source,
            c.picture,
            c.hero_points,
        )
        for c in game.characters.values()
    }


def _playback(game: Game) -> views.PlaybackView | None:
    if game.playback is None or game.playback.cue.scene is None:
        return None
    cue = game.playback.cue
    return views.PlaybackView(
        game.playback.cue.scene, cue.first, cue.last, cue.speed, game.playback.seq, game.playback.at
    )


def _library(game: Game) -> views.LibraryView:
    cards = library_items(game, Card)
    return views.LibraryView(
        cards=tuple(views.Shelved(content_key(card), card, card_view(card, among=cards)) for card in cards),
        enemies=library_items(game, Enemy),
        ships=library_items(game, Ship),
        vehicles=library_items(game, Vehicle),
        scenes=library_items(game, PreparedScene),
    )
