"""Every kind of fault, once: `make test-faults`. `make faults` is the long run."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.faults.audit import audit, entries_of, play_in, unplayed
from tests.faults.fault_run import run_faults
from tests.faults.rigs import RIGS
from tests.faults.seats import Seat
from tests.server.tables import END, chase, play
from tests.support.client import create_table

WITH_CREWS = "chase with rival crews", "race with rival crews"


@pytest.mark.parametrize("rig", RIGS)
@pytest.mark.faults
def test_no_fault_loses_or_repeats_a_command_or_shows_a_false_view(rig, tmp_path):
    report = run_faults(RIGS[rig], tmp_path, seed=1, tables=6, commands=2000, rounds=1)
    assert report.problems == []
    assert set(report.scenes) == {"chase", "race", "combat", "pursuit", *WITH_CREWS}
    assert report.counts["resent"] > 0


@pytest.mark.parametrize("patches", [False, True])
def test_the_audit_notices_each_broken_promise(server, patches):
    table = create_table(server.url)
    with table.connect() as gm:
        for id in "ab":
            gm.send({"type": "rename_table", "name": id}, id=id)
    first, second, third = entries_of(table)
    seat = Seat("gm", "gm", table.table, table.token, [], Random(1), patches=patches)
    seat.seq, seat.accepted, seat.refused, seat.warned = 2, {"b": 3}, {"a"}, True
    seat.views[2].add(hash(b"{}"))
    assert list(audit([first, second, replace(third, command_id="a")], [seat])) == [
        "a is in the log 2 times",
        "b was acknowledged as entry 3, and the log has it as None",
        "a was refused, and is in the log",
        "gm ended at 2, and the log at 3",
        "gm was never told that the store is back",
        "gm was shown a view at 2 that is not the fold of the log",
    ]


def test_the_audit_names_each_kind_of_scene_that_was_not_played_to_its_end(server):
    table = create_table(server.url)
    with table.connect() as gm:
        play(gm, chase())
        assert "no chase was played to its end" in unplayed(*play_in(entries_of(table)))
        gm.do(**END)
    assert unplayed(*play_in(entries_of(table))) == [
        f"no {name} was played to its end" for name in ("race", "combat", "pursuit", *WITH_CREWS)
    ]
