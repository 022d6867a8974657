"""`python -m bench`: prints its progress to stderr and its tables to stdout, and draws the chart."""

import gc
import resource
import sys
import tempfile
import time
from pathlib import Path

import click
import msgspec
import uvloop

from bench import crowds, logs, neighbours, odds, phone, sent, tables, voters
from bench.chart import chart
from bench.compare import compare, compare_stores
from bench.machine import machine
from bench.processes import ROOT
from bench.report import report
from bench.samples import Samples
from bench.sizes import FULL, TINY, Sizes

CHART = ROOT / "docs" / "images" / "performance.svg"
PARTS = (
    sent.measure,
    crowds.measure,
    tables.measure,
    tables.measure_growth,
    logs.measure,
    odds.measure,
    phone.measure,
)


@click.command()
@click.option("--tiny", is_flag=True, help="Only show that it works. The figures mean nothing.")
@click.option("--json", "json_file", type=Path, help="Also save every run's values here.")
@click.option(
    "--against",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="PYTHON",
    help="Only compare this checkout with the Ionwake that another virtual environment's Python runs.",
)
@click.option("--stores", is_flag=True, help="Only compare the SQLite store with Redis.")
@click.option("--poll", is_flag=True, help="Only measure what a crowd's votes cost the table.")
@click.option("--odds", "only_odds", is_flag=True, help="Only measure the odds. It goes with --against.")
@click.option("--neighbours", "hurting", is_flag=True, help="Only measure how much one table slows another.")
@click.option(
    "--case", "cases", type=click.Choice(list(neighbours.CASES)), multiple=True, help="Only these neighbours."
)
def main(
    tiny: bool,
    json_file: Path | None,
    against: Path | None,
    stores: bool,
    poll: bool,
    only_odds: bool,
    hurting: bool,
    cases: tuple[str, ...],
) -> None:
    """Measure Ionwake against socket.io, Colyseus, ws and boardgame.io, on loopback."""
    sizes, samples, started = TINY if tiny else FULL, Samples(), time.monotonic()
    _allow_sockets(sizes)
    print(machine(), end="\n\n", flush=True)
    # A collection here would be timed as the server's delay. Memory is freed between the runs.
    gc.disable()
    if poll:
        print(uvloop.run(voters.measure(samples, sizes)))
        return
    if only_odds:
        print(uvloop.run(odds.compare(against, samples, sizes) if against else odds.alone(samples, sizes)))
        return
    if hurting or cases:
        print(uvloop.run(neighbours.measure(samples, sizes, cases)))
        return
    if against or stores:
        print(uvloop.run(compare(against, samples, sizes) if against else compare_stores(samples, sizes)))
        if json_file:
            json_file.write_bytes(msgspec.json.encode(samples.values))
        return
    for part in PARTS:
        uvloop.run(part(samples, sizes))
        if json_file:
            json_file.write_bytes(msgspec.json.encode(samples.values))
    print(report(samples, sizes), end="\n\n", flush=True)
    for table in voters.measure, neighbours.measure:
        print(uvloop.run(table(samples, sizes)), end="\n\n", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, CHART.name) if tiny else CHART
        path.parent.mkdir(exist_ok=True)
        path.write_text(chart(samples, sizes), "utf-8")
    print(f"Took {time.monotonic() - started:.0f} s.", file=sys.stderr)


def _allow_sockets(sizes: Sizes) -> None:
    needed = (
        max(2 * sizes.crowds[-1].spectators, 7 * sum(sizes.growth), len(tables.SERVERS) * 7 * sizes.tables)
        + 200
    )
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= hard < needed:
        raise click.ClickException(f"This needs {needed} open files, and `ulimit -Hn` allows {hard}.")
    if 0 <= soft < needed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (needed, hard))


main()
