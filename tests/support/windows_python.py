"""Runs Windows' Python in this checkout, under Wine, with every package that the tests need."""

import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import distribution
from pathlib import Path

from scripts.downloads import conda_packages
from scripts.downloads.systems import PYTHON, SYSTEMS
from tests.support.wine import Wine

ROOT = Path(__file__).parents[2]
SOURCES = ("events", "projections", "rules", "server")


def install(wine):
    """Returns python.exe, which imports Ionwake from the checkout."""
    system, home = SYSTEMS["windows"], wine.drive_c / "Python"
    for package in conda_packages.fetch(system).values():
        shutil.copytree(package.folder, home, dirs_exist_ok=True)
    packages = home / "Lib" / "site-packages"
    command = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--python", sys.executable]
    command += ["--python-platform", system.uv_platform, "--python-version", PYTHON, "--only-binary", ":all:"]
    subprocess.run([*command, "--target", packages, "-r", ROOT / "requirements" / "dev.txt"], check=True)
    (packages / "ionwake.pth").write_text("\n".join(wine.path(ROOT / name) for name in SOURCES), "utf-8")
    (packages / "ionwake.dist-info").mkdir()
    (packages / "ionwake.dist-info" / "METADATA").write_text(
        distribution("ionwake").read_text("METADATA"), "utf-8"
    )
    return home / "python.exe"


def main(arguments):
    with tempfile.TemporaryDirectory(prefix="ionwake-wine-") as folder, Wine(folder) as wine:
        command = wine.command(install(wine), "-u", *arguments)
        # The checkout's own bytecode and pytest's cache would get Windows' paths.
        apart = {"PYTHONPYCACHEPREFIX": r"C:\bytecode", "PYTEST_ADDOPTS": "-p no:cacheprovider"}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with subprocess.Popen(command, cwd=ROOT, env=wine.environment(**apart), **pipes) as python:
            while output := python.stdout.read1():
                print(output.decode("cp1252", "replace"), end="", flush=True)
        return python.returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
