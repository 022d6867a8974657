"""The Windows download under Wine, and the Linux one, used as a GM would."""

import os
import re
import shutil
import subprocess
from contextlib import ExitStack

import pytest
from PIL import Image, ImageCms

from tests.downloads.computers import AWKWARD, VERSION, Linux, Windows
from tests.server.tables import SKIFF, call, chase, check, play
from tests.support.client import create_table, join, request
from tests.support.discord import Discord
from tests.support.pictures import fetched, opened, saved, try_upload
from tests.support.processes import Server
from tests.support.waiting import PATIENCE
from tests.support.wine import Wine

pytestmark = pytest.mark.downloads

TYPES = {"js": "text/javascript", "css": "text/css"}
NAME = "Zoë’s 🚀 crew"
"""Windows gives a pipe code page 1252, which has no rocket."""


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    with Wine(tmp_path_factory.mktemp("wine")) as running:
        yield running


@pytest.fixture
def windows(wine, tmp_path):
    computer = Windows(wine, wine.drive_c / tmp_path.name)
    computer.unpack(AWKWARD)
    return computer


@pytest.fixture
def linux(tmp_path):
    computer = Linux(tmp_path)
    computer.unpack(AWKWARD)
    return computer


@pytest.fixture(params=["windows", "linux"])
def computer(request):
    return request.getfixturevalue(request.param)


def check_the_page(url):
    assets = re.findall(r'(?:src|href)="\./(assets/[^"]+\.(js|css))"', request("GET", url).text)
    assert {kind for _, kind in assets} == set(TYPES)
    for asset, kind in assets:
        answer = request("GET", f"{url}/{asset}")
        assert answer.headers["content-type"].startswith(TYPES[kind])
        assert "immutable" in answer.headers["cache-control"]


def upload_a_photo(table):
    """With a colour profile, which takes one more of Pillow's libraries."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    answer = try_upload(table, saved(Image.new("RGB", (640, 480), "teal"), "JPEG", icc_profile=profile))
    assert answer.status_code == 201, answer.text
    return answer.json()["picture"]


def journal(table):
    return table.get("log", limit=100).json()["entries"]


def test_a_double_click_hosts_an_evening_that_outlives_a_kill_and_the_download_itself(computer):
    unpacked = set(computer.top.rglob("*"))
    with computer.started() as first:
        [link] = computer.opened_links(1)
        address, key = link.split("#/?host=")
        assert address == f"{computer.url}/" and key in first.log()
        check_the_page(computer.url)

        second = computer.run()
        assert second.returncode == 0 and b"already running" in second.stdout, second
        assert computer.opened_links(2) == [link, link]

        table = create_table(computer.url, NAME)
        join(table, "Wren")
        picture = upload_a_photo(table)
        with table.connect() as gm:
            gm.do("save_character", character={"id": "wren", "name": "Wren", "skills": {"piloting": 9}})
            gm.do("start_chase", ship=SKIFF, cr=6, rounds=3, roles={"wren": "gunner"})
            assert table.get("forecast").json()["chance"] == pytest.approx(1 - 0.45**3)
            gm.do("end_encounter", result="success")
            play(gm, [*chase(), *check("wren", None, action="environmental_cover", skill="piloting")])
            played, rolls = gm.view, journal(table)
        assert len(rolls) == gm.seq
        computer.kill(first)

    assert set(computer.top.rglob("*")) == unpacked, "It compiled or stored something in its own folder"
    assert any(computer.data_dir.iterdir())
    shutil.rmtree(computer.top)
    computer.unpack("A newer one")

    with computer.started(), table.connect() as gm:
        assert journal(table) == rolls
        assert gm.view["encounter"] == played["encounter"]
        assert opened(fetched(table, picture)).format == "WEBP"

        listed = computer.run("tables")
        assert listed.returncode == 0, listed
        assert re.search(f"{table.table}.*{NAME}", listed.stdout.decode())
        assert computer.run("backup", f"{AWKWARD}.zip").returncode == 0
        assert (computer.desk / f"{AWKWARD}.zip").exists()
    assert not (computer.home / ".cache").exists()


def test_a_download_loads_its_certificates_and_posts_to_a_webhook(computer):
    with Discord() as discord:
        computer.variables["IONWAKE_DISCORD_STAND_IN"] = discord.url
        with computer.started():
            table = create_table(computer.url, NAME)
            channel = discord.channel().connect(table)
            assert call(table, "POST", "discord/test").json() == {"problem": None}
    assert NAME in channel.text


def test_a_launcher_passes_commands_on_and_says_when_it_is_alone(computer):
    assert computer.run("--version").stdout.split()[-1] == VERSION.encode()
    refused = computer.run("--port", "many")
    assert refused.returncode == 2 and b"'many' is not a valid" in refused.stderr
    assert b"Press" not in refused.stdout

    # Opening a file in an archive copies that one file to a temporary folder.
    alone = computer.run(launcher=computer.desk / shutil.copy(computer.launcher, computer.desk))
    assert alone.returncode == 1 and b"unpack it first" in alone.stdout + alone.stderr


def test_an_error_keeps_the_window_open_on_windows(windows):
    failed = windows.run(IONWAKE_PORT="many")
    assert failed.returncode == 2 and b"'many' is not a valid" in failed.stderr
    assert b"Press any key" in failed.stdout


def test_an_error_keeps_the_terminal_open_even_through_a_link(linux):
    link = linux.desk / "ionwake"
    link.symlink_to(os.path.relpath(linux.launcher, linux.desk))
    with ExitStack() as stack:
        keyboard, terminal = (stack.enter_context(os.fdopen(end, "wb", 0)) for end in os.openpty())
        command = linux.command(link, IONWAKE_PORT="many")
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        launcher = stack.enter_context(subprocess.Popen(command, stdin=terminal, **output))
        stack.callback(launcher.kill)
        shown = b""
        while b"Press Enter" not in shown and (more := launcher.stdout.read1()):
            shown += more
        assert b"'many' is not a valid" in shown and launcher.poll() is None
        keyboard.write(b"\n")
        assert launcher.wait(PATIENCE) == 2


def test_the_linux_download_shares_its_tables_with_a_checkout(linux, tmp_path):
    with Server(tmp_path / "checkout", data_dir=linux.data_dir) as checkout:
        first = create_table(checkout.url)
    with linux.started("--workers", "2") as started:
        second = create_table(linux.url)
        assert started.stop() == 0
    with next(linux.data_dir.glob("appendonlydir/*.incr.aof")).open("ab") as log:
        log.write(b"*3\r\n$3\r\nSE")
    assert b"Repaired" in linux.run("tables").stderr
    with checkout:
        assert first.get("log").status_code == 200
        second.url = checkout.url
        assert second.get("log").status_code == 200


def test_sqlite_is_used_when_asked_for_or_when_there_is_no_redis_as_on_macos(linux):
    with linux.started("--store", "sqlite") as started:
        table = create_table(linux.url)
        assert started.stop() == 0
    assert table.table.encode() in linux.run("tables", IONWAKE_STORE="SQLite").stdout
    (linux.top / "program" / "bin" / "redis-server").unlink()
    assert table.table.encode() in linux.run("tables").stdout
