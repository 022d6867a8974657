"""This checkout beside another, or one store beside the other, to see what the difference costs."""

from collections.abc import Sequence
from pathlib import Path

from bench import crowds, tables
from bench.report import markdown, spread
from bench.samples import Samples, share
from bench.servers import Ionwake, ionwake_in
from bench.sizes import Sizes

RUNS = 3


async def compare(python: Path, samples: Samples, sizes: Sizes) -> str:
    other = ionwake_in(python)
    for _ in range(min(RUNS, sizes.runs)):
        await crowds.side_by_side(samples, sizes, other, crowds.steps_for(sizes), [])
        await _play_tables((Ionwake, other), samples, sizes)
    return _ratios({"this checkout": Ionwake, "the other": other}, samples)


class OnSqlite(Ionwake):
    name = "SQLite"

    @classmethod
    def command_line(cls, folder: Path) -> list[str | Path]:
        *line, port_flag = super().command_line(folder)
        return [*line, "--store", "sqlite", port_flag]


async def compare_stores(samples: Samples, sizes: Sizes) -> str:
    for _ in range(min(RUNS, sizes.runs)):
        await _play_tables((OnSqlite, Ionwake), samples, sizes)
    return _ratios({"SQLite": OnSqlite, "Redis": Ionwake}, samples)


async def _play_tables(kinds: Sequence[type[Ionwake]], samples: Samples, sizes: Sizes) -> None:
    # A table alone shows the fixed cost of a round trip to the store, which many tables share.
    for count, commands in {1: 10 * sizes.table_commands, sizes.tables: sizes.growth_commands}.items():
        played = await tables.side_by_side([(kind, count) for kind in kinds], sizes.warm_up, commands)
        for kind, hall in zip(kinds, played, strict=True):
            samples.add(f"commands a second, tables: {count}", kind.name, hall.commands / hall.seconds)
            samples.add(f"command CPU ms, tables: {count}", kind.name, hall.cpu_ms_a_command)


def _ratios(columns: dict[str, type[Ionwake]], samples: Samples) -> str:
    kinds = columns.values()
    pairs = {name: [of[kind.name] for kind in kinds] for name, of in samples.values.items() if len(of) == 2}
    rows = (
        (name, spread(ours), spread(theirs), spread(list(map(share, ours, theirs))))
        for name, (ours, theirs) in pairs.items()
    )
    return markdown(("measure", *columns, "ratio"), rows)
