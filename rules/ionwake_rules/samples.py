"""A ready-made scene of each game."""

from functools import cache

import msgspec
from msgspec.structs import replace

from ionwake_events.basics import GameKind, Record
from ionwake_events.setups import Setup, StartCombat
from ionwake_events.sheets import Character
from ionwake_projections import facts
from ionwake_rules import chase, tactics
from ionwake_rules.library import remember_craft
from ionwake_rules.play import Play
from ionwake_rules.roster import add_character
from ionwake_rules.rulesets import read_content
from ionwake_rules.starting import start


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


def start_sample(play: Play, game: GameKind) -> None:
    """At an empty table the crew stays open, so that whoever joins with a new character is in the scene."""
    sample: Sample = getattr(_samples(), game)
    for character in _samples().characters:
        if character.id in sample.crew and character.id not in play.game.characters:
            add_character(play, character)
    alone = set(play.game.characters) == set(sample.crew)
    setup = sample.setup if alone else replace(sample.setup, crew=sample.crew)
    start(play, setup)
    remember_craft(play, setup)
    if isinstance(setup, StartCombat):
        tactics.choose_tactics(
            play, tactics.suggest_tactics(play.encounter, facts.still_in(play.encounter), 1)
        )
    elif setup.course:
        chase.present_obstacle(play, setup.course[0], hard=False)
