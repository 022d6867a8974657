"""Checks an `ionwake` program from outside the checkout: check_installed.py PROGRAM [ACCEPTANCE_FOLDER].

Given a URL in the place of PROGRAM, it checks the server that is running there.
"""

import re
import subprocess
import sys
import tempfile
from itertools import cycle
from pathlib import Path

from tests.support.client import create_table, request
from tests.support.processes import Server
from tests.support.stores import STORES, TEST_STORE


def fetch(url: str) -> str:
    return str(request("GET", url).raise_for_status().text)


def check_pages(url: str) -> None:
    for page in "", "overlay":
        assets = re.findall(r'(?:src|href)="\./([^"]+)"', fetch(f"{url}/{page}"))
        assert any(asset.endswith(".js") for asset in assets), f"/{page} loads no script"
        for asset in assets:
            fetch(f"{url}/{asset}")
    assert "<svg" in fetch(f"{url}/drawings/geyser.svg")
    assert "Open Game Content" in fetch(f"{url}/legal/NOTICE.txt")


def play_a_chase(url: str) -> None:
    table = create_table(url)
    with table.connect() as gm:
        gm.do("save_character", character={"id": "kit", "name": "Kit", "skills": {"piloting": 9}})
        gm.do("start_chase", ship={"name": "Kestrel", "size": "small"}, cr=2)
        gm.do("take_role", character="kit", role="pilot")
        # Another process works this out, and has to find the same installation.
        assert 0 < table.get("forecast").raise_for_status().json()["chance"] < 1
        actions = cycle(["environmental_cover", "outmaneuver"])
        while gm.view["encounter"]["outcome"] is None:
            gm.do("present_obstacle", obstacle=None)
            gm.do("declare", by="kit", action=next(actions), skill="piloting")
            gm.do("roll", by="kit", dice=[20])
        assert gm.view["encounter"]["outcome"]["result"] == "success"


def run_script(script: Path, url: str, *more: Path) -> None:
    subprocess.run([sys.executable, "-B", script, url, *more], check=True)


def play_acceptance_games(folder: Path, url: str) -> None:
    run_script(folder / "play.py", url)
    for more in "scenes", "crews", "pursuit":
        run_script(folder / "play.py", url, *sorted((folder / more).iterdir()))


def check_sheets_and_forecasts(folder: Path, url: str) -> None:
    """These ask nothing of a store that the games do not, so one store will do."""
    run_script(folder / "sheets.py", url)
    for more in "faults", "second-edition":
        run_script(folder / "sheets.py", url, folder.parent / "sheets" / more)
    run_script(folder / "forecasts.py", url)


def check_on(store: str, program: str, acceptance: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        with Server(
            folder, "--store", store, "--no-rate-limit", program=[Path(program).absolute()]
        ) as server:
            check_pages(server.url)
            play_a_chase(server.url)
            if acceptance:
                play_acceptance_games(Path(acceptance), server.url)
                if store == STORES[0]:
                    check_sheets_and_forecasts(Path(acceptance), server.url)
        assert server.process.returncode == 0, server.log()
    print(f"{program} served its pages and ran a chase on {store}.")


def main(program: str, acceptance: str = "") -> None:
    if program.startswith("http://"):
        check_pages(program)
        play_a_chase(program)
        return
    for store in [TEST_STORE] if TEST_STORE else STORES:
        check_on(store, program, acceptance)


if __name__ == "__main__":
    main(*sys.argv[1:])
