"""Compiles ahead of the first start. Bytecode depends on Python's minor version, and not on the system."""

import shutil
import subprocess
import zipfile
from pathlib import Path

from ionwake_server.host import conda
from scripts.downloads.failure import Unbuildable
from scripts.downloads.systems import PYTHON

UNUSED_MODULES = (
    "__pycache__", "config-*", "curses", "ensurepip", "idlelib", "lib-dynload", "lib2to3", "msilib",
    "pydoc_data", "site-packages", "test", "tkinter", "turtle*", "venv",
)  # fmt: skip


def compile_packages(folder: Path) -> None:
    _compile(folder)


def zip_standard_library(source: Path, scratch: Path, target: Path) -> None:
    """One file, because Windows unpacks and scans each of a thousand small ones slowly."""
    shutil.copytree(source, scratch, ignore=shutil.ignore_patterns(*UNUSED_MODULES))
    _compile(scratch, "-b")
    with zipfile.ZipFile(target, "w") as library:
        for file in sorted(scratch.rglob("*.pyc")):
            library.write(file, file.relative_to(scratch))


def _compile(folder: Path, *options: str) -> None:
    try:
        python = conda.environment("python", PYTHON) / "bin" / "python"
    except ConnectionError as error:
        raise Unbuildable(str(error)) from error
    # Unpacking changes a file's time, which would make the usual kind of bytecode look stale.
    options += ("-q", "-j0", "--invalidation-mode", "unchecked-hash", "-s", str(folder))
    if subprocess.run([python, "-I", "-m", "compileall", *options, folder], check=False).returncode:
        raise Unbuildable(f"Python {PYTHON} could not compile {folder.name}. Its output is above.")
