"""A race's numbers and its rivals."""

from collections.abc import Container, Sequence

from msgspec.structs import replace

from ionwake_events.effects import CardKind
from ionwake_events.play_events import Opponent
from ionwake_events.setups import StartRace
from ionwake_projections.state.model import Game
from ionwake_rules.games.interface import Opening
from ionwake_rules.games.ruleset import ruleset
from ionwake_rules.games.track.outcome import successes_needed
from ionwake_rules.games.track.setup import TrackSetupRules
from ionwake_rules.table.prepared import with_free_ids


class RaceSetup(TrackSetupRules[StartRace]):
    def opening(self, setup: StartRace, levels: Sequence[int]) -> Opening:
        assert setup.vehicle
        return Opening(
            dc=setup.dv,
            counters={"successes": 0, "sdp": setup.vehicle.sdp, "sp": setup.vehicle.sp},
            needed=successes_needed(ruleset("race"), setup.rounds),
        )

    def opponents(self, setup: StartRace) -> list[Opponent]:
        return [Opponent(rival.id, rival.name, rival.base, picture=rival.picture) for rival in setup.rivals]

    def repaired(self, setup: StartRace, game: Game, known: Container[tuple[CardKind, str]]) -> StartRace:
        return replace(super().repaired(setup, game, known), rivals=with_free_ids(setup.rivals, game))
