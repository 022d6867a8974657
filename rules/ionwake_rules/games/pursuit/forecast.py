"""A second-edition chase's odds, by the average of its DCs."""

from collections.abc import Iterable

from msgspec.structs import replace

from ionwake_events.checks import Declaration
from ionwake_events.setups import Obstacle, StartPursuit
from ionwake_events.sheets import Character
from ionwake_projections.games.pursuit.state import cleared_of, obstacles_reached, setup_of, yet_to_act
from ionwake_projections.state.model import Encounter, Game
from ionwake_rules.games.interface import ForecastRules
from ionwake_rules.games.pursuit import phases
from ionwake_rules.games.pursuit.checks import approach_of, roll_approach
from ionwake_rules.games.pursuit.commands import spend_turn
from ionwake_rules.games.pursuit.numbers import MAX_DC, NUMBERS
from ionwake_rules.games.pursuit.setup import average_dc
from ionwake_rules.games.pursuit.solver import ExactPursuit
from ionwake_rules.lookups import encounter_of
from ionwake_rules.odds.forecast import REACH, Aim, Axis, Policy
from ionwake_rules.transaction import Transaction


class BestFirst:
    """Whoever is best placed at the obstacle goes next, with no thought for those to come."""

    def __init__(self, game: Game) -> None:
        encounter = encounter_of(game)
        able = [game.characters[member] for member in encounter.crew if member not in encounter.unable]
        self._rankings = [_ranked(able, obstacle) for obstacle in setup_of(encounter).obstacles]

    def move(self, tx: Transaction) -> None:
        waiting, ranking = yet_to_act(tx.encounter), self._rankings[cleared_of(tx.encounter)]
        if best := next((declared for declared in ranking if declared.by in waiting), None):
            roll_approach(tx, approach_of(tx.game, best), None)
        elif waiting:
            spend_turn(tx, waiting[0], NUMBERS.pass_points)
        else:
            phases.end_round(tx)


def _ranked(party: Iterable[Character], obstacle: Obstacle) -> list[Declaration]:
    """Each one's best approach, the best first. Moving every DC alike changes nothing in it."""
    edges: dict[Declaration, int] = {}
    for sheet in party:
        edge, skill = max((sheet.skills.get(skill, 0) - dc, skill) for skill, dc in obstacle.checks.items())
        edges[Declaration(sheet.id, skill=skill)] = edge
    return sorted(edges, key=edges.__getitem__, reverse=True)


class PursuitForecast(ForecastRules[StartPursuit]):
    exact = ExactPursuit
    every_level = range(1, MAX_DC + 1)
    most_rounds = 100

    def levels(self, setup: StartPursuit) -> range:
        dcs = [dc for obstacle in setup.obstacles for dc in obstacle.checks.values()]
        average = average_dc(setup.obstacles)
        return range(average - min(dcs) + 1, average + MAX_DC - max(dcs) + 1)

    def axis(self, setup: StartPursuit) -> Axis:
        levels, chosen = self.levels(setup), average_dc(setup.obstacles)
        near = range(max(levels.start, chosen - REACH), min(levels.stop, chosen + REACH + 1))
        return Axis("Average DC", chosen, near)

    def at_level(self, setup: StartPursuit, level: int) -> StartPursuit:
        shift = level - average_dc(setup.obstacles)

        def shifted(obstacle: Obstacle) -> Obstacle:
            return replace(obstacle, checks={skill: dc + shift for skill, dc in obstacle.checks.items()})

        return replace(setup, obstacles=tuple(map(shifted, setup.obstacles)))

    def policy(self, game: Game, draws: bool, aim: Aim) -> Policy:
        return BestFirst(game)

    def as_the_table_knew(self, game: Game, final: Encounter) -> Game:
        """Each obstacle that the crew never reached is taken to be like one that it did."""
        encounter, seen = encounter_of(game), obstacles_reached(final)
        setup, cards = setup_of(encounter), encounter.deck["obstacle"]
        course, known = list(seen), {each.id: cards[each.id] for each in seen}
        for leg in range(len(seen), len(setup.obstacles)):
            like, unused_id = seen[leg % len(seen)], f":{leg}"
            course.append(replace(like, id=unused_id))
            known[unused_id] = replace(cards[like.id], id=unused_id)
        start = replace(encounter.start, setup=replace(setup, obstacles=tuple(course)))
        return replace(
            game, encounter=replace(encounter, start=start, deck=encounter.deck | {"obstacle": known})
        )
