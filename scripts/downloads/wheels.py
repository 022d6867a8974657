"""Ionwake and its pinned dependencies, installed for another system."""

import base64
import os
import shutil
import subprocess
import sys
from importlib.metadata import distributions
from pathlib import Path

from scripts.downloads.failure import Unbuildable
from scripts.downloads.systems import OLDEST_MACOS, PYTHON, System

LEFT_OUT = "py-rattler=="
"""It only fetches Redis, and is larger than all the rest."""

# Scripts that name this machine's Python, manual pages, and the installer's notes of where things came from.
INSTALLERS_OWN = ("bin", "Scripts", "share", ".lock", "*.dist-info/*.json", "*.dist-info/RECORD")
# Ionwake refuses AVIF pictures, and their codec is half of Pillow.
UNUSED = ("PIL/_avif.*", "PIL/.dylibs/libavif.*", "pillow.libs/libavif-*")


def build_ionwake(checkout: Path, folder: Path) -> Path:
    """With the client as `make` has built it."""
    _run(["hatchling", "build", "--no-hooks", "--target", "wheel", "--directory", folder], checkout)
    return next(folder.glob("ionwake-*.whl"))


def install(system: System, checkout: Path, ionwake: Path, folder: Path) -> set[str]:
    """Returns the SHA-256 of each file, as it was published."""
    pins = (checkout / "requirements" / "run.txt").read_text().splitlines()
    wanted = "\n".join(pin for pin in pins if not pin.startswith(LEFT_OUT))
    # pip would evaluate the pins' markers for the system that it runs on.
    command: list[str | Path] = ["uv", "pip", "install", "--quiet", "--python", sys.executable]
    command += ["--python-platform", system.uv_platform, "--python-version", PYTHON, "--link-mode", "copy"]
    command += ["--no-deps", "--only-binary", ":all:", "--target", folder, "--requirements", "-", ionwake]
    _run(command, checkout, wanted)
    digests = {
        base64.urlsafe_b64decode(f"{file.hash.value}=").hex()
        for distribution in distributions(path=[str(folder)])
        for file in distribution.files or ()
        if file.hash
    }
    for path in [path for pattern in INSTALLERS_OWN + UNUSED for path in folder.glob(pattern)]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
    return digests


def _run(command: list[str | Path], checkout: Path, stdin: str = "") -> None:
    done = subprocess.run(
        [sys.executable, "-m", *command],
        cwd=checkout,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS},
        input=stdin,
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        raise Unbuildable(f"{command[0]} failed: {done.stderr.strip()}")
