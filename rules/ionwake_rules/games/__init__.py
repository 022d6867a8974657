"""The games. Code outside this folder asks a game's rules, and never which game it is."""

from functools import cache
from typing import get_args

from ionwake_events.basics import GameKind
from ionwake_rules.games.interface import CommandRule, GameRules


@cache
def rules_of(kind: GameKind) -> GameRules:
    # Imported late, because the games are built from modules that call this.
    from ionwake_rules.games.table import GAMES

    return GAMES[kind]


@cache
def game_commands() -> dict[type, CommandRule]:
    """Those that only some games have. Games that share one agree on its sender and its premises."""
    return {command: rule for kind in get_args(GameKind) for command, rule in rules_of(kind).commands.items()}
