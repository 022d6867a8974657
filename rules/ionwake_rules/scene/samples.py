"""A ready-made scene of each game, from the `sample.toml` in its folder."""

from functools import cache

import msgspec
from msgspec.structs import replace

from ionwake_events.basics import GameKind, Record
from ionwake_events.setups import Setup
from ionwake_events.sheets import Character
from ionwake_rules.games.ruleset import read_toml
from ionwake_rules.refusal import invalid
from ionwake_rules.scene.start import start
from ionwake_rules.table.library import remember_craft
from ionwake_rules.table.roster import add_character
from ionwake_rules.transaction import Transaction


class Sample(Record, frozen=True):
    characters: tuple[Character, ...]
    setup: Setup


@cache
def _sample(game: GameKind, crews: bool) -> Sample:
    try:
        scene = read_toml(f"{game}/{'sample_crews' if crews else 'sample'}.toml")
    except FileNotFoundError:
        raise invalid(f"There is no sample {game} of several crews.") from None
    return msgspec.convert(read_toml(scene["crew"]) | {"setup": scene["setup"]}, Sample)


def start_sample(tx: Transaction, game: GameKind, crews: bool) -> None:
    """At an empty table the crew stays open, so that whoever joins with a new character is in the scene."""
    sample = _sample(game, crews)
    for character in sample.characters:
        if character.id not in tx.game.characters:
            add_character(tx, character)
    crew = tuple(character.id for character in sample.characters)
    setup = (
        sample.setup if crews or set(tx.game.characters) == set(crew) else replace(sample.setup, crew=crew)
    )
    start(tx, setup)
    remember_craft(tx, setup)
    tx.rules.setup.open_sample(setup, tx)
