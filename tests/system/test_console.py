"""What the command prints and is given, whatever the machine's code page."""

import pytest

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
