"""Every kind of fault, once: `make test-faults`. `make faults` is the long run."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.faults.audit import audit, entries_of
from tests.faults.fault_run import run_faults
from tests.faults.rigs import OnCluster, OneRedis, OnSqlite
from tests.faults.seats import Seat
from tests.support.client import create_table


@pytest.mark.parametrize("rig", [OneRedis, OnCluster, OnSqlite])
@pytest.mark.faults
def test_no_fault_loses_or_repeats_a_command_or_shows_a_false_view(rig, tmp_path):
    report = run_faults(rig, tmp_path, seed=1, tables=4, commands=2000, rounds=1)
    assert report.problems == []
    assert set(report.scenes) == {"chase", "race", "combat", "pursuit"}
    assert report.counts["resent"] > 0


def test_the_audit_notices_each_broken_promise(server):
    table = create_table(server.url)
    with table.connect() as gm:
        for id in "ab":
            gm.send({"type": "rename_table", "name": id}, id=id)
    first, second, third = entries_of(table)
    seat = Seat("gm", "gm", table.table, table.token, [], Random(1))
    seat.seq, seat.accepted, seat.refused = 2, {"b": 3}, {"a"}
    seat.views[2].add(hash(b"{}"))
    assert list(audit([first, second, replace(third, command_id="a")], [seat])) == [
        "a is in the log 2 times",
        "b was acknowledged as entry 3, and the log has it as None",
        "a was refused, and is in the log",
        "gm ended at 2, and the log at 3",
        "gm was shown a view at 2 that is not the fold of the log",
    ]
