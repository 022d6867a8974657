"""The Windows download's tunnel, under Wine, with a stand-in for cloudflared."""

import re
import shutil
from pathlib import Path

import pytest

from tests.downloads.computers import AWKWARD, Windows
from tests.support import cloudflared
from tests.support.client import request
from tests.support.waiting import wait_for
from tests.support.wine import Wine

pytestmark = pytest.mark.downloads


def install(stand_in, computer):
    """Where Cloudflare's installer would. It is Python by another name, which runs the file `tunnel`."""
    wine = computer.wine
    folder = wine.drive_c / "Program Files (x86)" / "cloudflared"
    shutil.copytree(computer.top / "program", folder, ignore=shutil.ignore_patterns("packages"))
    (folder / "python.exe").rename(folder / "cloudflared.exe")
    arguments = [wine.path(stand_in.folder), str(stand_in.port), "tunnel"]
    source = Path(cloudflared.__file__).read_text("utf-8")
    (computer.desk / "tunnel").write_text(f"import sys\nsys.argv[1:1] = {arguments!r}\n{source}", "utf-8")


def test_cloudflared_is_found_once_installed_and_ends_with_a_killed_server(tmp_path, cleanup, stand_in):
    wine = cleanup.enter_context(Wine(tmp_path / "wine"))
    computer = Windows(wine, wine.drive_c / "home")
    computer.unpack(AWKWARD)
    started = cleanup.enter_context(computer.started("serve"))
    key = {"Ionwake-Host-Key": started.log().partition("#/host?key=")[2].split()[0]}

    def tunnel(method="GET"):
        return request(method, f"{computer.url}/api/host/tunnel", headers=key).json()["tunnel"]

    def ids_of(program):
        """In this test's own prefix. Wine's tasklist prints nothing."""
        listing = wine.run("winedbg", "--command", "info proc").stdout.decode("cp437")
        assert "services.exe" in listing
        return [int(id, 16) for id in re.findall(rf"([0-9a-f]{{8}}) .*'{program}'", listing)]

    assert "Windows installer" in tunnel("POST")["problem"]
    install(stand_in, computer)
    tunnel("POST")
    assert wait_for(lambda: tunnel()["url"], "the tunnel") == cloudflared.url_of_run(1)
    assert ids_of("cloudflared.exe")
    [server] = ids_of("python.exe")
    wine.run("taskkill", "/f", "/pid", server).check_returncode()
    wait_for(lambda: not ids_of("cloudflared.exe"), "cloudflared to end with the server")
