"""What the command prints and is given, whatever the machine's code page."""

import json
import subprocess
import sys
from datetime import UTC, datetime, timedelta

import pytest

from ionwake_server.cli import serve
from ionwake_server.clock import local_time
from tests.support.client import create_table
from tests.support.processes import IONWAKE, ionwake

NAME = "Zoë’s 星の船 🚀"
CODE_PAGE = {"program": IONWAKE, "PYTHONIOENCODING": "cp1252"}


@pytest.mark.slow
def test_redirected_output_holds_any_name_and_the_qr_code(start_server, tmp_path):
    folder = tmp_path / NAME
    server = start_server("--public-url", "https://table.example", data_dir=folder, **CODE_PAGE)
    create_table(server.url, NAME)
    assert "█" in server.log() and str(folder) in server.log()
    assert NAME in ionwake("tables", "--data-dir", folder, **CODE_PAGE).stdout


def test_an_error_before_any_command_names_what_was_typed():
    assert NAME in ionwake(NAME, **CODE_PAGE).stderr


@pytest.mark.parametrize("typed", ["*.toml", "%PATH%", "$PATH"])
def test_an_argument_arrives_as_it_was_typed(typed):
    assert f"No such command '{typed}'" in ionwake(typed).stderr


@pytest.mark.parametrize("year", [1970, 2026, 3002, 9999])
def test_any_date_that_a_log_may_hold_can_be_listed(year):
    at = datetime(year, 1, 1, tzinfo=UTC)
    local = local_time(round(at.timestamp() * 1000))
    assert abs(local.replace(tzinfo=UTC) - at) <= timedelta(hours=14)
    assert year != 2026 or local == at.astimezone().replace(tzinfo=None)


@pytest.mark.windows
def test_the_tables_are_kept_in_one_folder_of_the_local_application_data():
    [data_dir] = [option for option in serve.params if option.name == "data_dir"]
    assert data_dir.default.parts[-3:] == ("AppData", "Local", "ionwake")


MODES = """
import ctypes, msvcrt, pathlib, sys
from ionwake_server.system.console import server_window

def mode(stream):
    found = ctypes.c_ulong()
    handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
    assert ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(found))
    return found.value

before = [mode(sys.stdin), mode(sys.stdout)]
with server_window():
    during = [mode(sys.stdin), mode(sys.stdout)]
pathlib.Path("modes").write_text(str([before, during, [mode(sys.stdin), mode(sys.stdout)]]), "utf-8")
"""


@pytest.mark.windows
def test_a_console_takes_clicks_and_colours_until_the_server_stops(tmp_path):
    unseen_console = subprocess.CREATE_NO_WINDOW
    subprocess.run([sys.executable, "-c", MODES], cwd=tmp_path, creationflags=unseen_console, check=True)
    before, (keys, screen), after = json.loads((tmp_path / "modes").read_text("utf-8"))
    ctrl_c, quick_edit, escape_sequences = 0x1, 0x40, 0x4
    assert (keys & ctrl_c, keys & quick_edit, screen & escape_sequences) == (ctrl_c, 0, escape_sequences)
    assert after == before
