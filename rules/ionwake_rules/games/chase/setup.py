"""A chase's numbers, from its CR and the ship's size."""

from collections.abc import Iterator, Sequence
from typing import get_args

from ionwake_events.setups import StartChase
from ionwake_events.sheets import Size
from ionwake_projections.state.model import Encounter, Game
from ionwake_projections.wording.words import listed
from ionwake_rules import starfinder
from ionwake_rules.games.interface import Opening
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.games.track.outcome import successes_needed
from ionwake_rules.games.track.setup import TrackSetupRules
from ionwake_rules.refusal import invalid


class ChaseSetup(TrackSetupRules[StartChase]):
    def opening(self, setup: StartChase, levels: Sequence[int]) -> Opening:
        if setup.ship is None or setup.ship.size is None:
            raise invalid(f"A chase needs the ship's size: {listed(get_args(Size), 'or')}.")
        rules = ruleset("chase")
        return Opening(
            dc=starfinder.average_dc(setup.cr),
            counters={"successes": 0, "hits": 0},
            max_hits=rules.hit_limits[setup.ship.size],
            needed=successes_needed(rules, setup.rounds),
            xp=starfinder.xp_for(setup.cr),
        )

    def warnings(self, setup: StartChase, game: Game, begun: Encounter) -> Iterator[str]:
        for side in begun.sides.values():
            if hits := side.counters["hits"]:
                ship = side.craft.name if begun.has_crews else "The ship"
                yield f"{ship} starts with {hits} of the {side.max_hits} hits that wreck it."
        yield from super().warnings(setup, game, begun)
