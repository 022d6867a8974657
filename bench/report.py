"""The figures as Markdown tables: each target with its verdict, then what the verdicts rest on."""

import statistics
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bench.samples import Samples, share
from bench.sent import PLAIN, WITH_LIBRARY
from bench.sizes import Sizes

US = "Ionwake"
VIEW_TARGETS = {"socket.io": 1.5, "Colyseus": 1.2, "Colyseus, state sync": 1.2, "ws": 1.0}
COMMAND_TARGETS = {"boardgame.io, counter": 0.7, "boardgame.io, views": 1.5}
COMMAND_KB = 10
FIRST_LOAD_KB = 150
STALL_MS = 100
"""The longest that one table may wait while another opens: about where a delay is noticed."""
LINEAR = 1.2
"""How much dearer each of ten times as many things may be."""


class Target(NamedTuple):
    measure: str
    value: float
    bound: float
    at_least: bool = False
    unit: str = "×"

    def cells(self) -> tuple[str, ...]:
        met = self.value >= self.bound if self.at_least else self.value <= self.bound
        value = f"{self.value:.2f}" if self.unit == "×" else figure(self.value)
        bound = f"{'≥' if self.at_least else '≤'} {self.bound:g} {self.unit}"
        return self.measure, bound, f"{value} {self.unit}", "met" if met else "**missed**"


def figure(value: float) -> str:
    """Three significant digits."""
    rounded = float(f"{value:.3g}")
    return f"{rounded:,.0f}" if abs(rounded) >= 100 else f"{rounded:#.3g}"


def spread(values: Sequence[float]) -> str:
    median = figure(statistics.median(values))
    return f"{median} ({figure(min(values))}–{figure(max(values))})" if len(values) > 1 else median


def report(samples: Samples, sizes: Sizes) -> str:
    targets = (target.cells() for target in _targets(samples, sizes))
    tables = [markdown(("measure", "target", "measured", ""), targets), *_figures(samples, sizes)]
    return "\n\n".join(tables)


def _targets(samples: Samples, sizes: Sizes) -> Iterator[Target]:
    def ratio(measure: str, subject: object, other: object) -> float:
        return share(samples.median(measure, subject), samples.median(measure, other))

    def paired(measure: str, subject: object, other: object) -> float:
        """For two that were measured side by side in every run."""
        return statistics.median(map(share, samples.of(measure, subject), samples.of(measure, other)))

    for library in PLAIN, WITH_LIBRARY:
        name = f"bytes for a command to seven seats, with {library}"
        yield Target(name, samples.median(f"command kB, {library}", US), COMMAND_KB, unit="kB")
    size = sizes.crowds[0].spectators
    for peer, bound in VIEW_TARGETS.items():
        name = f"views per CPU-second to {size:,} spectators, against {peer}"
        yield Target(name, samples.median(f"views to {size}, against", peer), bound, at_least=True)
    crowd = sizes.crowds[-1].spectators
    for peer in ("socket.io", "Colyseus"):
        name = f"p99 to the last of {crowd:,} spectators, against {peer}"
        yield Target(name, samples.median(f"p99 ms to {crowd}, against", peer), 1)
    players = samples.median(f"p99 ms to players before {crowd}", US)
    spectators = samples.median(f"p99 ms to {crowd}", US)
    yield Target("p99 to the table's own players, against the spectators'", share(players, spectators), 0.25)
    for peer, bound in COMMAND_TARGETS.items():
        name = f"commands a second at {sizes.tables} tables, against {peer}"
        yield Target(name, paired("commands a second", US, peer), bound, at_least=True)
    yield Target("memory per idle spectator, against socket.io", ratio("spectator kB", US, "socket.io"), 1.2)

    short, middling, long = sizes.logs
    for action in ("command", "join", "seek"):
        yield Target(
            f"a {action} at {long:,} entries, against {short:,}", ratio(f"{action} ms", long, short), 1.5
        )
    name = f"first open at {long:,} entries, per entry, against {middling:,}"
    yield Target(name, ratio("open ms", long, middling) * middling / long, LINEAR)
    wait = samples.median("neighbour's worst ms", long)
    yield Target("another table's slowest command during that open", wait, STALL_MS, unit="ms")

    few, lots = sizes.growth
    for name, measure in (("CPU per command", "command CPU ms"), ("memory per table", "table kB")):
        yield Target(
            f"{name} at {lots:,} tables, against {few:,}", paired(f"{measure} by tables", lots, few), LINEAR
        )
    first_load = samples.median("first load kB", "phone")
    yield Target("a phone's first load, compressed, fonts aside", first_load, FIRST_LOAD_KB, unit="kB")


def _figures(samples: Samples, sizes: Sizes) -> Iterator[str]:
    def table(corner: str, rows: dict[str, str]) -> str:
        subjects = list(samples.values[next(iter(rows.values()))])
        heads = [f"{int(subject):,}" if subject.isdigit() else subject for subject in subjects]
        cells = (
            (name, *(spread(samples.of(measure, subject)) for subject in subjects))
            for name, measure in rows.items()
        )
        return markdown((corner, *heads), cells)

    yield table("kB for a command", {name: f"command kB, {name}" for name in (PLAIN, WITH_LIBRARY)})
    crowd = sizes.crowds[-1].spectators
    yield table(
        "one table and a crowd",
        {f"thousand views per CPU-second to {size:,}": f"views to {size}" for size, _ in sizes.crowds}
        | {f"the kernel's part of that to {size:,}, %": f"kernel % to {size}" for size, _ in sizes.crowds}
        | {f"p99 to the last of {size:,}, ms": f"p99 ms to {size}" for size, _ in sizes.crowds}
        | {f"p99 to the players with {crowd:,} watching, ms": f"p99 ms to players before {crowd}"}
        | {"memory per idle spectator, kB": "spectator kB"},
    )
    yield table(
        "Ionwake against",
        {f"views per CPU-second to {size:,}, ×": f"views to {size}, against" for size, _ in sizes.crowds},
    )
    yield table(
        f"{sizes.tables} tables of 7 clients",
        {"commands a second": "commands a second", "CPU per command, ms": "command CPU ms"},
    )
    yield table(f"{sizes.growth[0]} tables", {"CPU per command, ms": "command CPU ms of the peer"})
    yield table(
        "tables",
        {"CPU per command, ms": "command CPU ms by tables", "memory per table, kB": "table kB by tables"},
    )
    yield table(
        "entries in the log",
        {
            "first open after a restart, ms": "open ms",
            "another table's slowest command meanwhile, ms": "neighbour's worst ms",
            "a command, ms": "command ms",
            "a join, ms": "join ms",
            "a seek, ms": "seek ms",
        },
    )
    yield table("game", {"a spectator's view, kB": "view kB"})
    yield table("the odds", {"ms": "odds ms", "CPU ms": "odds CPU ms"})


def markdown(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(cells)} |" for cells in (heads, *rows)]
    return "\n".join([lines[0], "|" + "---|" * len(heads), *lines[1:]])
