"""Checks an `ionwake` program from outside the checkout: check_installed.py PROGRAM [ACCEPTANCE_FOLDER]."""

import re
import subprocess
import sys
import tempfile
from itertools import cycle
from pathlib import Path

from tests.support.client import create_table, request
from tests.support.processes import Server


def fetch(url: str) -> str:
    return str(request("GET", url).raise_for_status().text)


def check_pages(url: str) -> None:
    for page in "", "overlay":
        assets = re.findall(r'(?:src|href)="\./([^"]+)"', fetch(f"{url}/{page}"))
        assert any(asset.endswith(".js") for asset in assets), f"/{page} loads no script"
        for asset in assets:
            fetch(f"{url}/{asset}")
    assert "Open Game Content" in fetch(f"{url}/legal/NOTICE.txt")


def play_a_chase(url: str) -> None:
    with create_table(url).connect() as gm:
        gm.do("save_character", character={"id": "kit", "name": "Kit", "skills": {"piloting": 9}})
        gm.do("start_chase", ship={"name": "Kestrel", "size": "small"}, cr=2)
        gm.do("take_role", character="kit", role="pilot")
        actions = cycle(["environmental_cover", "outmaneuver"])
        while gm.view["encounter"]["outcome"] is None:
            gm.do("present_obstacle", obstacle=None)
            gm.do("declare", by="kit", action=next(actions), skill="piloting")
            gm.do("roll", by="kit", dice=[20])
        assert gm.view["encounter"]["outcome"]["result"] == "success"


def run_acceptance(folder: Path, url: str) -> None:
    awkward_sheets = str(folder.parent / "sheets" / "faults")
    own_scenes = [str(game) for game in sorted((folder / "scenes").iterdir())]
    checks = (
        ["play.py"],
        ["play.py", *own_scenes],
        ["sheets.py"],
        ["sheets.py", awkward_sheets],
        ["forecasts.py"],
    )
    for script, *more in checks:
        subprocess.run([sys.executable, "-B", folder / script, url, *more], check=True)


def main(program: str, acceptance: str = "") -> None:
    with tempfile.TemporaryDirectory() as folder:
        with Server(folder, "--no-rate-limit", program=[Path(program).absolute()]) as server:
            check_pages(server.url)
            play_a_chase(server.url)
            if acceptance:
                run_acceptance(Path(acceptance), server.url)
        assert server.process.returncode == 0, server.log()
    print(f"{program} served its pages and ran a chase.")


if __name__ == "__main__":
    main(*sys.argv[1:])
