"""The views of one table as it moves on. Most commands change only the scene, so the rest is kept."""

from operator import is_

from msgspec.structs import astuple, replace

from ionwake_projections.games.table import EncounterView
from ionwake_projections.state.model import Game
from ionwake_projections.views import build
from ionwake_projections.views.audiences import GmView, LibraryView, View
from ionwake_projections.views.types import Audience


class Viewer:
    def __init__(self) -> None:
        self._game = Game()
        self._outside_scene: tuple[object, ...] = ()
        self._library: LibraryView | None = None
        self._views: dict[Audience, View] = {}
        """Right in all but the scene."""
        self._scenes: dict[tuple[bool, bool], EncounterView | None] = {}
        """By whether secret numbers are hidden, and whether secret tracks are."""

    def view(self, game: Game, audience: Audience) -> View:
        """Equal to `view_of(game, audience)`."""
        if game is not self._game:
            self._move_to(game)
        known, hidden = build.known_to(game, audience), build.hides_numbers(game, audience)
        if (secrets := (hidden, known is not game)) not in self._scenes:
            self._scenes[secrets] = build.scene_view(known, hidden)
        scene, view = self._scenes[secrets], self._views.get(audience)
        if view is None:
            view = build.view_around(scene, game, audience, self._library)
            if isinstance(view, GmView):
                self._library = view.library
        elif isinstance(view, GmView):
            view = replace(view, encounter=scene, backstage=build.backstage_view(game))
        else:
            view = replace(view, encounter=scene)
        self._views[audience] = view
        return view

    def _move_to(self, game: Game) -> None:
        outside_scene = astuple(replace(game, encounter=None))
        if not (self._outside_scene and all(map(is_, outside_scene, self._outside_scene))):
            self._views = {}
            if game.library is not self._game.library:
                self._library = None
        self._game, self._outside_scene, self._scenes = game, outside_scene, {}
