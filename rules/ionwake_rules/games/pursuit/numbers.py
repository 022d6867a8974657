"""The game's numbers, from `numbers.toml`, and the degree of a roll."""

from collections import Counter
from functools import cache
from typing import Literal, get_args

import msgspec

from ionwake_events.basics import Record
from ionwake_events.checks import DegreeOfSuccess
from ionwake_rules.games.ruleset import read_toml

Grade = Literal["very_easy", "easy", "standard", "hard"]
DEGREES: tuple[DegreeOfSuccess, ...] = get_args(DegreeOfSuccess)
"""From the best."""
SIDES = 20
MAX_DC = 99


class Numbers(Record, frozen=True):
    critical_margin: int
    pass_points: int
    points: dict[DegreeOfSuccess, int]
    level_dcs: tuple[int, ...]
    grades: dict[Grade, int]
    below_size: tuple[int, ...]
    training: int
    stuck_rounds: int


NUMBERS = msgspec.convert(read_toml("pursuit/numbers.toml"), Numbers)


def nearest_dc(dc: int) -> int:
    return max(1, min(MAX_DC, dc))


def graded_dcs(standard: int) -> dict[Grade, int]:
    return {grade: nearest_dc(standard + step) for grade, step in NUMBERS.grades.items()}


def degree_of(face: int, edge: int) -> DegreeOfSuccess:
    """`edge` is the bonus less the DC."""
    margin, critical = face + edge, NUMBERS.critical_margin
    steps_down = (margin < critical) + (margin < 0) + (margin <= -critical) + (face == 1) - (face == SIDES)
    return DEGREES[max(0, min(len(DEGREES) - 1, steps_down))]


def is_success(degree: DegreeOfSuccess) -> bool:
    return degree in DEGREES[:2]


@cache
def _faces(edge: int) -> Counter[DegreeOfSuccess]:
    return Counter(degree_of(face, edge) for face in range(1, SIDES + 1))


def chances(edge: int) -> dict[DegreeOfSuccess, float]:
    return {degree: _faces(edge)[degree] / SIDES for degree in DEGREES}


def chance_of_success(edge: int) -> float:
    return sum(count for degree, count in _faces(edge).items() if is_success(degree)) / SIDES
