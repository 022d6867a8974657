"""How each game looks and reads. Code outside this folder asks here, and never which game it is."""

from functools import cache
from typing import Any, get_args

from ionwake_events.basics import GameKind
from ionwake_events.setups import Setup
from ionwake_events.sheets import Ship as Ship
from ionwake_events.sheets import Vehicle as Vehicle
from ionwake_projections.games.interface import GameProjection


@cache
def projection_of(kind: GameKind) -> GameProjection[Any]:
    # Imported late, because the games are built from modules that call this.
    from ionwake_projections.games.table import GAMES

    return GAMES[kind]


def name_of_game(kind: GameKind) -> str:
    """As in "a race has no such option"."""
    return projection_of(kind).full_name or kind


def kind_of(setup: Setup) -> GameKind:
    kinds: tuple[GameKind, ...] = get_args(GameKind)
    return next(kind for kind in kinds if isinstance(setup, projection_of(kind).setup))
