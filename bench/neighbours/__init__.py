"""Ways for one table to hurt the others. The figure of each is another table's slowest command."""

from collections.abc import Collection

from bench.neighbours import abandoned_odds, arrivals, avalanche, large_tables, library, seeks, visits
from bench.neighbours.trial import SLOWEST, Case, Trial
from bench.report import STALL_MS, markdown, spread
from bench.samples import Samples
from bench.servers import Ionwake, fresh
from bench.sizes import TINY, Sizes

RUNS = 3
CASES: dict[str, Case] = {
    "abandoned-odds": abandoned_odds.CASE,
    "arrivals": arrivals.CASE,
    "large-chase": large_tables.CHASE,
    "large-combat": large_tables.COMBAT,
    "library": library.CASE,
    "seeks": seeks.CASE,
    "avalanche": avalanche.CASE,
    "visits": visits.CASE,
}


async def measure(samples: Samples, sizes: Sizes, only: Collection[str] = ()) -> str:
    rows = []
    for name in only or CASES:
        case, figures = CASES[name], Samples()
        for _ in range(min(RUNS, sizes.runs)):
            async with fresh(Ionwake) as server:
                await case.play(Trial(name, server, sizes is TINY, figures))
        samples.values |= {f"{name}: {measure}": values for measure, values in figures.values.items()}
        verdict = "met" if figures.median(SLOWEST, name) <= STALL_MS else "**missed**"
        others = (f"{each}: {spread(figures.of(each, name))}" for each in figures.values if each != SLOWEST)
        rows.append((case.title, spread(figures.of(SLOWEST, name)), verdict, "; ".join(others)))
    return markdown(("while one table has", "another's slowest command, ms", "", "also"), rows)
