"""The long fault run, `make faults`.

Much of a fault is waiting, so several runs go at once. Each starts afresh, since a server that is killed must
read its tables' logs again, and in one long run that would be most of the work.
"""

import gc
import tempfile
import time
import traceback
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from shutil import rmtree
from statistics import median

import click

from tests.faults.fault_run import Report, run_faults
from tests.faults.rigs import RIGS

ROWS = {
    "faults": lambda report: report.faults.total(),
    "commands acknowledged": lambda report: report.counts["acknowledged"],
    "commands sent again": lambda report: report.counts["resent"],
    "scenes played to their end": lambda report: report.scenes.total(),
    "of those, with rival crews": lambda report: sum(
        n for name, n in report.scenes.items() if "crews" in name
    ),
    "views checked": lambda report: report.counts["views"],
    "patches applied": lambda report: report.counts["patches"],
    "**commands lost or repeated, wrong views, and other failures**": lambda report: len(report.problems),
}


@click.command(context_settings={"show_default": True})
@click.option("--seed", default=1, help="Of each set-up's first run.")
@click.option("--runs", default=4, help="On each set-up.")
@click.option("--tables", default=12, help="In each run.")
@click.option("--commands", default=18_750, help="The least to acknowledge, in each run.")
@click.option("--rounds", default=3, help="In each run. Each kind of fault strikes once a round.")
@click.option("--at-once", default=4, help="Runs at a time.")
@click.option(
    "--on", type=click.Choice(list(RIGS)), multiple=True, default=list(RIGS), help="May be repeated."
)
def main(on, seed, runs, at_once, **size):
    began = time.monotonic()
    with ProcessPoolExecutor(at_once) as pool:
        started = [
            (name, pool.submit(_run, name, seed + number, **size)) for number in range(runs) for name in on
        ]
        reports = {name: sum((run.result() for of, run in started if of == name), Report()) for name in on}
    total = sum(reports.values(), Report())
    print()
    for name, scenes in sorted(total.scenes.items()):
        print(f"{name}: {scenes:,} scenes, {total.rolls[name]:,} checks")
    print("", *_table(reports | {"in all": total}), "", *total.problems[:20], sep="\n")
    print(f"{(time.monotonic() - began) / 60:.1f} minutes")
    raise SystemExit(bool(total.problems))


def _run(name, seed, **size):
    """A run that fails does not end the others, and keeps its logs."""
    gc.set_threshold(50_000)  # The seats hold many decoded views, and no cycles.
    folder, progress = tempfile.mkdtemp(prefix="ionwake-faults-"), partial(print, name, seed, flush=True)
    try:
        report = run_faults(RIGS[name], Path(folder), seed=seed, progress=progress, **size)
    except Exception:
        report = Report(problems=[traceback.format_exc()])
    if report.problems:
        progress(f"FAILED, and its logs are in {folder}:", report.problems[0])
    else:
        rmtree(folder)
    report.problems = [f"{name}, seed {seed}: {problem}" for problem in report.problems]
    return report


def _table(reports):
    """As docs/storage.md has it."""
    rows = [["", *reports]]
    rows += [[name, *(f"{count(report):,}" for report in reports.values())] for name, count in ROWS.items()]
    waits = (report.recoveries or [0] for report in reports.values())
    back = "from a fault's end until all tables play again: median, and longest"
    rows.append([back, *(f"{median(each):.1f} s, {max(each):.1f} s" for each in waits)])
    head, *body = (f"| {' | '.join(row)} |" for row in rows)
    return [head, "|---" * len(rows[0]) + "|", *body]


if __name__ == "__main__":
    main()
