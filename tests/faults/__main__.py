"""The long fault run, `make faults`: two set-ups at a time."""

import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median

import click

from tests.faults.fault_run import run_faults
from tests.faults.rigs import OnCluster, OneRedis, OnSqlite

RIGS = {"redis": OneRedis, "cluster": OnCluster, "sqlite": OnSqlite}


@click.command(context_settings={"show_default": True})
@click.option("--seed", default=1)
@click.option("--tables", default=12, help="On each set-up.")
@click.option("--commands", default=50_000, help="The least to acknowledge, on each set-up.")
@click.option("--rounds", default=8, help="Each kind of fault strikes once a round.")
@click.option(
    "--on", type=click.Choice(list(RIGS)), multiple=True, default=list(RIGS), help="May be repeated."
)
def main(on, **size):
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(2) as pool:
        runs = {
            name: pool.submit(
                run_faults, RIGS[name], Path(folder, name), progress=partial(print, name, flush=True), **size
            )
            for name in on
        }
        reports = {name: run.result() for name, run in runs.items()}
    for name, report in reports.items():
        print(f"\n{name}: {report.faults.total()} faults of {len(report.faults)} kinds")
        for what, count in [*sorted(report.counts.items()), *sorted(report.scenes.items())]:
            print(f"  {what}: {count:,}")
        print(f"  back in: median {median(report.recoveries):.1f} s, most {max(report.recoveries):.1f} s")
        print(f"  broken promises: {len(report.problems)}", *report.problems[:20], sep="\n    ")
    print(f"\n{time.monotonic() - began:.0f} s")
    raise SystemExit(any(report.problems for report in reports.values()))


if __name__ == "__main__":
    main()
