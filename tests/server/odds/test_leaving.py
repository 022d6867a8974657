"""Each way of asking for odds, given up midway. The work would end by itself, so its process is frozen."""

import http.client
import json
from contextlib import ExitStack, closing, contextmanager, suppress
from urllib.parse import urlsplit

import psutil
import pytest

from ionwake_rules.games.ruleset import ruleset
from tests.server.odds.test_odds import SHOW, SOLO, table_after
from tests.server.tables import END, character, obstacle
from tests.support.processes import alive
from tests.support.waiting import wait_for

pytestmark = pytest.mark.slow
RULES = ruleset("chase")
CREW = [character(role.id, skills=dict.fromkeys(RULES.skills, 9)) for role in RULES.roles]
COURSE = [card.id for card in RULES.cards if card.kind == "obstacle"]
LONG = SOLO | {"rounds": 20, "course": COURSE, "roles": {role.id: role.id for role in RULES.roles}}


@pytest.fixture(scope="module")
def first_round():
    return [*CREW, LONG, obstacle(COURSE[0])]


@contextmanager
def asking(table, route, body=None):
    with closing(http.client.HTTPConnection(urlsplit(table.url).netloc, timeout=60)) as link:
        path, headers = f"/api/tables/{table.table}/{route}", {"Authorization": f"Bearer {table.token}"}
        link.request("POST" if body else "GET", path, body and json.dumps(body), headers)
        yield link


@contextmanager
def frozen_in_its_next_job(server):
    """Gives a function that waits until the server's one worker is deep in a job, and freezes it there."""
    assert table_after(server, SOLO).get("forecast").json()["exact"]
    children = reversed(server.children())  # On Windows, each may have a launcher before it.
    worker = next(child for child in children if alive(child) and "anyio.to_process" in child.cmdline())
    idle = worker.cpu_times().user

    def freeze():
        wait_for(lambda: worker.cpu_times().user > idle + 0.3, "the job to begin")
        worker.suspend()
        return worker

    try:
        yield freeze
    finally:
        with suppress(psutil.NoSuchProcess):
            worker.resume()


@pytest.mark.parametrize("route", ["forecast", "chart", "tuning", "meter"])
def test_the_work_for_a_closed_request_stops(start_server, first_round, route):
    server = start_server()
    table = table_after(server, *first_round)
    body = {"setup": LONG, "draws": False}
    question = {
        "forecast": ["forecast"],
        "chart": ["chart", body],
        "tuning": ["tuning", body | {"tension": "tense"}],
        "meter": [f"scenes/{len(CREW) + 3}/meter"],
    }[route]
    with frozen_in_its_next_job(server) as freeze:
        with asking(table, *question):
            worker = freeze()
            assert table_after(server, SOLO | {"cr": 7}).get("forecast").json()["exact"]
            assert alive(worker)
        wait_for(lambda: not alive(worker), "the job to be stopped")
    assert "Traceback" not in server.log()


@pytest.mark.parametrize("last", [END, SHOW | {"shown": False}, None], ids=["ended", "hidden", "gone"])
def test_the_work_for_a_win_meter_that_nobody_will_see_stops(start_server, first_round, last):
    server = start_server()
    table = table_after(server, *first_round)
    with frozen_in_its_next_job(server) as freeze, ExitStack() as seated:
        gm = seated.enter_context(table.connect())
        gm.do(**SHOW)
        worker = freeze()
        gm.do(**last) if last else seated.close()
        wait_for(lambda: not alive(worker), "the job to be stopped")


def test_a_forecast_that_two_await_reaches_the_one_who_stays(start_server):
    server = start_server()
    table = table_after(server, *CREW, LONG | {"rounds": 9, "course": COURSE[:9]})
    with frozen_in_its_next_job(server) as freeze, ExitStack() as leaving:
        leaving.enter_context(asking(table, "forecast"))
        worker = freeze()
        with asking(table, "forecast") as staying:
            worker.resume()
            leaving.close()
            assert json.load(staying.getresponse())["exact"]
        assert alive(worker)
