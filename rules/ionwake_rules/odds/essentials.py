"""A game without what changes no odds, so that a new wording, a picture or a vote starts no work."""

from msgspec.structs import replace

from ionwake_events.setups import Setup
from ionwake_events.story import Ending, Story
from ionwake_projections.state.model import Game
from ionwake_rules.lookups import encounter_of


def essentials(game: Game) -> Game:
    """Of a scene that has begun. Its deck holds its cards, and its counters any damage that it carried."""
    encounter = encounter_of(game)
    return Game(
        characters={
            member: replace(sheet, picture=None, source=None) for member, sheet in game.characters.items()
        },
        encounter=replace(
            encounter,
            start=replace(encounter.start, setup=_untold(encounter.start.setup)),
            round=replace(encounter.round, declarations={}, plans={}, pitch_answers={}),
            pitches={},
            notes=None,
        ),
    )


def _untold(setup: Setup) -> Setup:
    endings = setup.story.endings if setup.story else ()
    costs = tuple(Ending(when=e.when, by=e.by, percent=e.percent, wrecked=e.wrecked) for e in endings)
    return replace(
        setup, title=None, notes="", cards=(), library=None, story=Story(endings=costs) if costs else None
    )
