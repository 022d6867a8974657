"""The games. Code outside this folder asks a game's rules, and never which game it is."""

from functools import cache
from typing import get_args

from ionwake_events.basics import GameKind
from ionwake_projections.state.model import Game
from ionwake_rules.games.interface import CommandRule, GameRules


@cache
def rules_of(kind: GameKind) -> GameRules:
    # Imported late, because the games are built from modules that call this.
    from ionwake_rules.games.table import GAMES

    return GAMES[kind]


@cache
def game_commands() -> dict[type, CommandRule]:
    """For a command that the scene's game has no rule for: that of the first game that does."""
    kinds = reversed(get_args(GameKind))
    return {command: rule for kind in kinds for command, rule in rules_of(kind).commands.items()}


def own_rule(game: Game, command: object) -> CommandRule | None:
    """That of the running or the last scene's game."""
    return rules_of(game.encounter.kind).commands.get(type(command)) if game.encounter else None
