"""What a worker process runs. Scenes arrive pickled, so that equal ones share what was worked out."""

import gc
import pickle
import random
from functools import cache, lru_cache, partial
from typing import NamedTuple

from ionwake_events.basics import GameKind
from ionwake_projections.state.model import Game
from ionwake_rules.games import rules_of
from ionwake_rules.games.ruleset import Row
from ionwake_rules.lookups import encounter_of
from ionwake_rules.odds.forecast import Aim, Ending, ExactOdds, Forecast, SweptOdds, TooLargeError
from ionwake_rules.odds.levels import begun_at_each_level
from ionwake_rules.odds.priorities import aims_in
from ionwake_rules.odds.simulation import Simulation
from ionwake_rules.transaction import Roller
from ionwake_server.odds.packing import packed
from ionwake_server.system.priority import yield_processor

BATCH_EVENTS = 5000
"""A batch stops here, so that a long scene keeps no other request waiting."""


class Staged(NamedTuple):
    """One scene, begun at one or more levels."""

    kind: GameKind
    levels: bytes
    rows: tuple[Row, ...]
    aims: tuple[Aim, ...]
    solvable: bool
    crews: int


@cache
def warm_up() -> None:
    """A process's first job, which imports the rules."""
    yield_processor()
    # A solution is a great many small tuples that all stay, which the collector would go over and over.
    gc.freeze()
    gc.set_threshold(100_000)


def staged(levels: bytes) -> Staged:
    """`levels` is a packed game for each."""
    encounter = encounter_of(next(iter(_games(levels).values())))
    rules = rules_of(encounter.kind).forecast
    rows, aims, solvable = rules.rows(encounter), aims_in(encounter), rules.is_solvable(encounter)
    return Staged(encounter.kind, levels, rows, aims, solvable, len(encounter.sides))


def stage(asked: bytes) -> tuple[Staged, dict[str, str]]:
    """From a packed game and its setups, the game at each level, and the crew's roles."""
    game, setups = pickle.loads(asked)
    games = begun_at_each_level(game, setups, _dice(0))
    return staged(packed(games)), encounter_of(next(iter(games.values()))).roles


def solve(levels: bytes, level: int) -> Forecast | None:
    """None if the scene is too large."""
    try:
        return _exact(levels).forecast(encounter_of(_games(levels)[level]).start.dc)
    except TooLargeError:
        _exact.cache_clear()
        return None


def sweep(levels: bytes, wanted: list[int]) -> dict[int, Forecast]:
    """Several levels for little more than the work of one, or none if that cannot be done."""
    exact, dcs = _exact(levels), [encounter_of(_games(levels)[level]).start.dc for level in wanted]
    try:
        return dict(zip(wanted, exact.forecasts(dcs), strict=True)) if isinstance(exact, SweptOdds) else {}
    except TooLargeError:
        _exact.cache_clear()
        return {}


def simulate(levels: bytes, level: int, draws: bool, aim: Aim, seeds: range) -> list[Ending]:
    """A game for each seed, or for as many as fit in a batch."""
    endings, events = [], 0
    for seed in seeds:
        endings.append(_simulation(levels, draws, aim).play(_games(levels)[level], _dice(seed)))
        events += endings[-1].events
        if events >= BATCH_EVENTS:
            break
    return endings


def _dice(seed: int) -> Roller:
    return partial(random.Random(seed).randint, 1)


@lru_cache(maxsize=4)
def _games(levels: bytes) -> dict[int, Game]:
    warm_up()  # Another table may have taken the process that was warmed for this job.
    games: dict[int, Game] = pickle.loads(levels)
    return games


@lru_cache(maxsize=2)
def _exact(levels: bytes) -> ExactOdds:
    game = next(iter(_games(levels).values()))
    exact = rules_of(encounter_of(game).kind).forecast.exact
    assert exact
    return exact(game)


@lru_cache(maxsize=4)
def _simulation(levels: bytes, draws: bool, aim: Aim) -> Simulation:
    return Simulation(next(iter(_games(levels).values())), draws, aim)
