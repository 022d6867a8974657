"""However a Windows console ends a server, nothing of it stays behind."""

import sys
from pathlib import Path

import pytest

from tests.support.client import create_table
from tests.support.processes import alive
from tests.support.waiting import PATIENCE, wait_for

IN_A_CONSOLE = [sys.executable, Path(__file__).with_name("console_events.py")]
EVENTS = {"Ctrl-C": 0, "Ctrl-Break": 1, "closing the window": 2}


def with_workers(server):
    table = create_table(server.url)
    with table.connect() as gm:
        gm.do("start_sample", game="chase")
    assert table.get("forecast").json()["exact"]
    workers = [child for child in server.children() if "anyio.to_process" in child.cmdline()]
    assert workers
    return workers


@pytest.mark.windows
@pytest.mark.parametrize("event", EVENTS)
def test_a_console_stops_the_server_in_good_order(start_server, event):
    server = start_server(program=IN_A_CONSOLE, CONSOLE_EVENT=str(EVENTS[event]))
    workers = with_workers(server)
    (server.folder / "now").touch()
    assert server.process.wait(PATIENCE) == 0
    assert not (server.data_dir / "running.json").exists()
    assert "Traceback" not in server.log()
    wait_for(lambda: not any(map(alive, workers)), "the workers to end")
