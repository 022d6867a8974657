"""The exact odds of a chase, if the crew knows the course, always chooses best, and spends no Hero Point.

The other side's moves are fixed, so a position is a round, who has acted, and a *place*: the obstacle, its
points and the plot's stage. Each pair of the first two gets one list, with the chance from every place.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ionwake_events.basics import Result
from ionwake_projections.games.pursuit.state import setup_of, terms_of, yet_to_act
from ionwake_projections.state.model import Encounter, Game
from ionwake_rules.games.pursuit.checks import effects_of
from ionwake_rules.games.pursuit.numbers import DEGREES, NUMBERS, chances
from ionwake_rules.games.pursuit.phases import foe_of
from ionwake_rules.games.pursuit.standing import foe_step, result_now, result_of_round
from ionwake_rules.lookups import encounter_of
from ionwake_rules.odds.forecast import Forecast, TooLargeError
from ionwake_rules.odds.plot import Plot, Stage, Twist

MOST_CHOICES = 2_000_000
"""Rounds × places × the sets of those who may have acted × the choices of those who have not."""
MOST_PLACES = 5_000


class Place(NamedTuple):
    cleared: int
    points: int
    stage: Stage


Choice = tuple[str | None, float, float, float, float, int, int, int, int]
"""A skill or a pass, the chance of each degree, and the place that each leads to."""


class Course:
    """What does not depend on the DCs: the places, the ways between them, and the other side's moves."""

    def __init__(self, encounter: Encounter) -> None:
        self.obstacles, self.terms = setup_of(encounter).obstacles, terms_of(setup_of(encounter))
        self.plot, cards = Plot(encounter), encounter.cards("obstacle")
        self.twists = [
            [self.plot.twist_of(effects_of(cards[each.id], degree), each.id) for degree in DEGREES]
            for each in self.obstacles
        ]
        self.places: list[Place] = []
        self._numbers: dict[Place, int] = {}
        self.number_of(encounter)
        self.after_roll: list[list[int]] = []
        self.after_pass: list[int] = []
        self.after_round: list[int] = []
        for place in self.places:
            self._link(place)
        self.first_round = encounter.round.number
        self.foes = list(self._foes(foe_of(encounter), self.places[0].cleared))

    def number_of(self, encounter: Encounter) -> int:
        counters = encounter.first_side.counters
        return self._number(
            Place(counters["cleared"], counters["points"], self.plot.stage_of(encounter.tracks))
        )

    def _number(self, place: Place) -> int:
        if place not in self._numbers:
            if len(self.places) >= MOST_PLACES:
                raise TooLargeError
            self._numbers[place] = len(self.places)
            self.places.append(place)
        return self._numbers[place]

    def _link(self, place: Place) -> None:
        here = self._number(place)
        if place.cleared == self.terms.length or self._verdict(place):
            rolled, passed, ticked = [here] * len(DEGREES), here, here
        else:
            twists = zip(DEGREES, self.twists[place.cleared], strict=True)
            rolled = [self._scored(place, NUMBERS.points[degree], twist) for degree, twist in twists]
            passed = self._scored(place, NUMBERS.pass_points, None)
            ticked = self._number(place._replace(stage=self.plot.after(place.stage, None, True)))
        self.after_roll.append(rolled)
        self.after_pass.append(passed)
        self.after_round.append(ticked)

    def _scored(self, place: Place, gain: int, twist: Twist | None) -> int:
        cleared, points = place.cleared, max(0, place.points + gain)
        if points >= self.obstacles[cleared].points:
            cleared, points = cleared + 1, 0
        return self._number(Place(cleared, points, self.plot.after(place.stage, twist, False)))

    def _verdict(self, place: Place) -> Result | None:
        verdict = self.plot.standings[place.stage].verdict
        return verdict[0] if verdict else None

    def _foes(self, foe: int, cleared: int) -> Iterator[tuple[int, int, int]]:
        """For each round that the chase can last: where it is during it, after it, and as the next begins."""
        terms, number = self.terms, self.first_round
        while True:
            after = foe if terms.foe_first else foe + foe_step(terms, number)
            ahead = after + foe_step(terms, number + 1) if terms.foe_first else after
            yield foe, after, ahead
            endings = (
                result_of_round(terms, number, each, after) or result_now(terms, each, ahead)
                for each in range(cleared, terms.length)
            )
            if all(endings):
                return
            foe, number = ahead, number + 1

    def during(self, leg: int, place: Place) -> Result | None:
        """After a turn that is not the last of its round. `leg` counts rounds from the first."""
        return result_now(self.terms, place.cleared, self.foes[leg][0]) or self._verdict(place)

    def at_end(self, leg: int, number: int) -> tuple[Result | None, int]:
        """After the last turn: the result if any, and how many more rounds have begun by then."""
        place, terms, (foe, after, ahead) = self.places[number], self.terms, self.foes[leg]
        result = result_now(terms, place.cleared, foe)
        if result := result or result_of_round(terms, self.first_round + leg, place.cleared, after):
            return result, 0
        if result := result_now(terms, place.cleared, ahead):
            return result, 1
        return self._verdict(self.places[self.after_round[number]]), 0


class Solver:
    """`shift` is added to every DC. Those who have acted are a set of bits, in the crew's order."""

    def __init__(self, game: Game, course: Course, shift: int) -> None:
        self._encounter, self._course = encounter_of(game), course
        self._crew = crew = self._encounter.crew
        self._everyone = (1 << len(crew)) - 1
        self._choices: list[list[list[Choice]]] = []
        positions = len(course.foes) * len(course.places) * (self._everyone + 1)
        for member in crew:
            self._choices.append(self._choices_of(game, member, shift))
            # Each member has yet to act in half of the positions.
            if positions * sum(map(len, self._choices)) > 2 * MOST_CHOICES:
                raise TooLargeError
        self._chances: dict[tuple[int, int], list[float]] = {}
        for leg in reversed(range(len(course.foes))):
            self._solve_round(leg)

    def _choices_of(self, game: Game, member: str, shift: int) -> list[list[Choice]]:
        """Each list has one for every place. Where no degree moves the plot, the best edge beats the rest."""
        course, skills = self._course, game.characters[member].skills
        worth_trying: list[list[tuple[str | None, int]]] = []
        for obstacle, twists in zip(course.obstacles, course.twists, strict=True):
            edges = {skills.get(skill, 0) - dc - shift: skill for skill, dc in obstacle.checks.items()}
            ways: list[tuple[str | None, int]] = [(edges[edge], edge) for edge in sorted(edges, reverse=True)]
            ways = [] if member in self._encounter.unable else ways if any(twists) else ways[:1]
            worth_trying.append([*ways, (None, 0)] if any(twists) or not ways else ways)

        def choice(rank: int, number: int) -> Choice:
            ways = worth_trying[min(course.places[number].cleared, len(worth_trying) - 1)]
            (skill, edge), passed = ways[min(rank, len(ways) - 1)], course.after_pass[number]
            if skill is None:
                return (None, 1.0, 0.0, 0.0, 0.0, passed, passed, passed, passed)
            (p, q, r, s), (w, x, y, z) = chances(edge).values(), course.after_roll[number]
            return (skill, p, q, r, s, w, x, y, z)

        ranks, numbers = range(max(map(len, worth_trying))), range(len(course.places))
        return [[choice(rank, number) for number in numbers] for rank in ranks]

    def _solve_round(self, leg: int) -> None:
        course, later = self._course, self._chances.get((leg + 1, 0), [])
        ends = (course.at_end(leg, number)[0] for number in range(len(course.places)))
        self._chances[leg, self._everyone] = [
            float(result == "success") if result else later[ticked] if later else 0.0
            for result, ticked in zip(ends, course.after_round, strict=True)
        ]
        results = (course.during(leg, place) for place in course.places)
        decided = [(number, float(result == "success")) for number, result in enumerate(results) if result]
        for acted in reversed(range(self._everyone)):
            options = [
                [p * v[w] + q * v[x] + r * v[y] + s * v[z] for _, p, q, r, s, w, x, y, z in choices]
                for member, v in self._after_each(leg, acted)
                for choices in self._choices[member]
            ]
            best = self._chances[leg, acted] = list(map(max, *options)) if len(options) > 1 else options[0]
            for number, chance in decided:
                best[number] = chance

    def _after_each(self, leg: int, acted: int) -> Iterator[tuple[int, list[float]]]:
        for member in range(len(self._crew)):
            if not acted >> member & 1:
                yield member, self._chances[leg, acted | 1 << member]

    def _best(self, leg: int, acted: int, number: int) -> tuple[int, Choice]:
        def worth(option: tuple[int, Choice, list[float]]) -> float:
            _, (_, p, q, r, s, w, x, y, z), v = option
            return p * v[w] + q * v[x] + r * v[y] + s * v[z]

        options = ((m, each[number], v) for m, v in self._after_each(leg, acted) for each in self._choices[m])
        return max(options, key=worth)[:2]

    def _position(self, encounter: Encounter) -> tuple[int, int, int]:
        waiting = yet_to_act(encounter)
        acted = sum(1 << bit for bit, member in enumerate(self._crew) if member not in waiting)
        return encounter.round.number - self._course.first_round, acted, self._course.number_of(encounter)

    def best_turn(self, encounter: Encounter) -> tuple[str, str | None]:
        """In this chase now or later on: who should act, and with which skill or else a pass."""
        member, choice = self._best(*self._position(encounter))
        return self._crew[member], choice[0]

    def forecast(self) -> Forecast:
        _, acted, number = self._position(self._encounter)
        chance = min(1.0, self._chances[0, acted][number])
        return Forecast(chance, True, chance, chance, 0, self._expected_round(acted, number), ())

    def _expected_round(self, acted: int, number: int) -> float:
        """Follows the best play forward, with the share of all games that is at each position."""
        course, rounds = self._course, float(self._course.first_round)
        shares: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        shares[acted][number] = 1.0
        for leg in range(len(course.foes)):
            for acted in range(self._everyone):
                for number, share in shares.pop(acted, {}).items():
                    if not course.during(leg, course.places[number]):
                        member, (_, p, q, r, s, w, x, y, z) = self._best(leg, acted, number)
                        for chance, target in ((p, w), (q, x), (r, y), (s, z)):
                            shares[acted | 1 << member][target] += share * chance
            for number, share in shares.pop(self._everyone, {}).items():
                result, begun = course.at_end(leg, number)
                rounds += share * (begun if result else 1)
                if not result:
                    shares[0][course.after_round[number]] += share
        return rounds


class ExactPursuit:
    """One chase, at any average DC."""

    def __init__(self, game: Game) -> None:
        self._game, self._encounter = game, encounter_of(game)

    def solver(self, dc: int) -> Solver:
        return Solver(self._game, Course(self._encounter), dc - self._encounter.start.dc)

    def forecast(self, dc: int) -> Forecast:
        """Raises TooLargeError."""
        if outcome := self._encounter.outcome:
            won = float(outcome.result == "success")
            return Forecast(won, True, won, won, 0, self._encounter.round.number, ())
        return self.solver(dc).forecast()
