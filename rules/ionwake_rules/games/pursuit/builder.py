"""Drafts a course for a party: the points from its size, and the DCs from its level."""

from collections.abc import Iterator, Sequence
from functools import cache
from statistics import median_low
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from ionwake_events.basics import Id, Ids, Name, Record, Sentence
from ionwake_events.setups import MAX_OBSTACLES, Obstacle, Terrain
from ionwake_projections.state.model import Game
from ionwake_projections.wording.words import label
from ionwake_rules.cards.catalogue import Preset
from ionwake_rules.games.pursuit.numbers import NUMBERS, Grade, graded_dcs, nearest_dc
from ionwake_rules.games.pursuit.setup import is_untrained
from ionwake_rules.games.ruleset import read_toml
from ionwake_rules.lookups import character_of
from ionwake_rules.starfinder import mean_level
from ionwake_rules.transaction import Roller

USUAL_SIZE = 4


class CourseRequest(Record, frozen=True):
    """`size` and `level` are the crew's unless given. `refit` is a course to keep, with new numbers."""

    crew: Ids | None = None
    size: Annotated[int, Meta(ge=1, le=40)] | None = None
    level: Annotated[int, Meta(ge=0, le=20)] | None = None
    terrain: Terrain = "city"
    length: Annotated[int, Meta(ge=1, le=MAX_OBSTACLES)] = 6
    refit: Annotated[tuple[Obstacle, ...], Meta(max_length=MAX_OBSTACLES)] = ()


class StockObstacle(Struct, frozen=True):
    terrain: Terrain
    obstacle: Obstacle
    untrained: bool
    """Nobody in the crew is trained for it."""


class BuiltCourse(Struct, frozen=True):
    """`points` are for each place on a course, `dcs` the level's, and `stock` every built-in obstacle."""

    size: int
    level: int
    points: tuple[int, ...]
    dcs: tuple[Preset, ...]
    obstacles: tuple[Obstacle, ...]
    stock: tuple[StockObstacle, ...]
    untrained: tuple[Id, ...]
    """Those of `obstacles` that nobody in the crew is trained for."""


class Pattern(Record, frozen=True):
    """A built-in obstacle, before it has numbers."""

    id: Id
    name: Name
    text: Sentence
    emblem: Id
    drawing: Id
    approaches: dict[Id, Grade]


@cache
def patterns() -> dict[Terrain, tuple[Pattern, ...]]:
    return msgspec.convert(read_toml("pursuit/obstacles.toml"), dict[Terrain, tuple[Pattern, ...]])


def draft(game: Game, asked: CourseRequest, dice: Roller) -> BuiltCourse:
    members = game.characters if asked.crew is None else dict.fromkeys(asked.crew)
    party = [character_of(game, member) for member in members]
    size = asked.size or len(party) or USUAL_SIZE
    level = mean_level([sheet.level for sheet in party]) if asked.level is None else asked.level
    dcs, below = graded_dcs(NUMBERS.level_dcs[level]), NUMBERS.below_size
    points = tuple(max(1, size - below[leg % len(below)]) for leg in range(MAX_OBSTACLES))
    stock = tuple(
        StockObstacle(terrain, obstacle, bool(party) and is_untrained(party, obstacle))
        for terrain, its in patterns().items()
        for obstacle in (_filled(pattern, dcs, points[0]) for pattern in its)
    )
    course = tuple(_refitted(asked.refit, stock, dcs) if asked.refit else _drawn(stock, asked, dice))
    return BuiltCourse(
        size=size,
        level=level,
        points=points,
        dcs=tuple(Preset(label(grade), graded) for grade, graded in dcs.items()),
        obstacles=tuple(replace(each, points=needed) for each, needed in zip(course, points, strict=False)),
        stock=stock,
        untrained=tuple(each.id for each in course if party and is_untrained(party, each)),
    )


def _filled(pattern: Pattern, dcs: dict[Grade, int], points: int) -> Obstacle:
    checks = {skill: dcs[grade] for skill, grade in pattern.approaches.items()}
    return Obstacle(
        id=pattern.id,
        name=pattern.name,
        points=points,
        checks=checks,
        text=pattern.text,
        emblem=pattern.emblem,
        drawing=pattern.drawing,
    )


def _drawn(stock: Sequence[StockObstacle], asked: CourseRequest, dice: Roller) -> Iterator[Obstacle]:
    """Of its own terrain while they last, and of those first the ones that someone is trained for."""
    left = list(stock)
    shuffled = [left.pop(dice(len(left)) - 1) for _ in stock]
    chosen = sorted(shuffled, key=lambda each: (each.terrain != asked.terrain, each.untrained))[
        : asked.length
    ]
    return (each.obstacle for each in shuffled if each in chosen)


def _refitted(
    course: Sequence[Obstacle], stock: Sequence[StockObstacle], dcs: dict[Grade, int]
) -> Iterator[Obstacle]:
    """The GM's own DCs all move equally, and only if their typical hardest is neither standard nor hard."""
    built_in = {each.obstacle.id: each.obstacle.checks for each in stock}
    own = [each for each in course if built_in.get(each.id, {}).keys() != each.checks.keys()]
    hardest = median_low([max(each.checks.values()) for each in own] or [dcs["standard"]])
    shift = 0 if dcs["standard"] <= hardest <= dcs["hard"] else dcs["standard"] - hardest
    for obstacle in course:
        shifted = {skill: nearest_dc(old + shift) for skill, old in obstacle.checks.items()}
        yield replace(obstacle, checks=shifted if obstacle in own else built_in[obstacle.id])
