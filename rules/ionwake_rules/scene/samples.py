"""A ready-made scene of each game."""

from functools import cache

import msgspec
from msgspec.structs import replace

from ionwake_events.basics import GameKind, Record
from ionwake_events.setups import Setup, StartCombat
from ionwake_events.sheets import Character
from ionwake_projections.state import facts
from ionwake_rules.games.combat import tactics
from ionwake_rules.games.ruleset import read_content
from ionwake_rules.games.track import phases as chase
from ionwake_rules.scene.start import start
from ionwake_rules.table.library import remember_craft
from ionwake_rules.table.roster import add_character
from ionwake_rules.transaction import Transaction


class Sample(Record, frozen=True):
    crew: tuple[str, ...]
    setup: Setup


class Samples(Record, frozen=True):
    chase: Sample
    race: Sample
    combat: Sample
    characters: tuple[Character, ...]


@cache
def _samples() -> Samples:
    return msgspec.convert(read_content("samples"), Samples)


def start_sample(tx: Transaction, game: GameKind) -> None:
    """At an empty table the crew stays open, so that whoever joins with a new character is in the scene."""
    sample: Sample = getattr(_samples(), game)
    for character in _samples().characters:
        if character.id in sample.crew and character.id not in tx.game.characters:
            add_character(tx, character)
    alone = set(tx.game.characters) == set(sample.crew)
    setup = sample.setup if alone else replace(sample.setup, crew=sample.crew)
    start(tx, setup)
    remember_craft(tx, setup)
    if isinstance(setup, StartCombat):
        tactics.choose_tactics(tx, tactics.suggest_tactics(tx.encounter, facts.still_in(tx.encounter), 1))
    elif setup.course:
        chase.present_obstacle(tx, setup.course[0], hard=False)
