"""How much the benchmark does."""

from typing import NamedTuple


class Crowd(NamedTuple):
    spectators: int
    commands: int


class Sizes(NamedTuple):
    runs: int
    warm_up: int
    """Commands that each table plays before the clock starts, so that Node has compiled its code."""
    crowds: tuple[Crowd, Crowd]
    evening: int
    """Commands enough to play each of the three sample scenes to its end."""
    tables: int
    table_commands: int
    growth: tuple[int, int]
    """The numbers of tables whose costs are compared."""
    growth_commands: int
    logs: tuple[int, int, int]
    """The lengths of the logs. Each is a multiple of the first."""
    probes: int
    chases: int


FULL = Sizes(
    runs=5,
    warm_up=15,
    crowds=(Crowd(1000, 200), Crowd(5000, 100)),
    evening=300,
    tables=200,
    table_commands=45,
    growth=(50, 500),
    growth_commands=15,
    logs=(1000, 10_000, 100_000),
    probes=100,
    chases=20,
)
TINY = Sizes(
    runs=1,
    warm_up=2,
    crowds=(Crowd(20, 5), Crowd(100, 5)),
    evening=10,
    tables=3,
    table_commands=10,
    growth=(1, 10),
    growth_commands=5,
    logs=(40, 80, 400),
    probes=3,
    chases=1,
)
