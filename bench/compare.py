"""This checkout beside another, to see what a change costs."""

from pathlib import Path

from bench import crowds, tables
from bench.report import markdown, share, spread
from bench.samples import Samples
from bench.servers import Ionwake
from bench.sizes import Sizes

RUNS = 3


async def compare(python: Path, samples: Samples, sizes: Sizes) -> str:
    class Other(Ionwake):
        name = "other"

        @classmethod
        def command_line(cls, folder: Path) -> list[str | Path]:
            return [python.absolute(), *super().command_line(folder)[1:]]

    kinds = (Ionwake, Other)
    # A table alone shows the fixed cost of a round trip to Redis, which many tables share.
    halls = {1: 10 * sizes.table_commands, sizes.tables: sizes.growth_commands}
    for _ in range(min(RUNS, sizes.runs)):
        await crowds.side_by_side(samples, sizes, Other, crowds.steps_for(sizes), [])
        for count, commands in halls.items():
            played = await tables.side_by_side([(kind, count) for kind in kinds], sizes.warm_up, commands)
            for kind, hall in zip(kinds, played, strict=True):
                samples.add(f"commands a second, tables: {count}", kind.name, hall.commands / hall.seconds)
                samples.add(f"command CPU ms, tables: {count}", kind.name, hall.cpu_ms_a_command)
    pairs = {name: [of[kind.name] for kind in kinds] for name, of in samples.values.items() if len(of) == 2}
    rows = (
        (name, spread(ours), spread(theirs), spread(list(map(share, ours, theirs))))
        for name, (ours, theirs) in pairs.items()
    )
    return markdown(("measure", "this checkout", "the other", "ratio"), rows)
