"""What was measured: one value for each run of each measure."""

import math
import statistics
import sys
from collections.abc import Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")


class Samples:
    def __init__(self) -> None:
        self.values: dict[str, dict[str, list[float]]] = {}
        """By measure, then by what it was taken of."""

    def add(self, measure: str, subject: object, value: float) -> None:
        self.values.setdefault(measure, {}).setdefault(str(subject), []).append(value)
        print(f"{measure}, {subject}: {value:,.2f}", file=sys.stderr)

    def of(self, measure: str, subject: object) -> list[float]:
        return self.values[measure][str(subject)]

    def median(self, measure: str, subject: object) -> float:
        return statistics.median(self.of(measure, subject))


def p99(values: Sequence[float]) -> float:
    return sorted(values)[math.ceil(0.99 * len(values)) - 1]


def interleaved(subjects: Sequence[Item], runs: int) -> Iterator[Item]:
    """Each run starts one further on, so that a drift in the machine's speed falls on all alike."""
    for run in range(runs):
        first = run % len(subjects)
        yield from (*subjects[first:], *subjects[:first])


def per_second(count: float, seconds: float) -> float:
    """CPU time is counted in ticks, and a tiny run may use none."""
    return count / max(seconds, 0.01)


def share(part: float, whole: float) -> float:
    """A tiny run can measure no CPU time or memory at all."""
    return part / (whole or float("nan"))
