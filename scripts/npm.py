"""Runs npm in web-client/, with conda-forge's Node.js if the machine has none that is new enough."""

import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
FETCHED_VERSION = "24"


def has_node() -> bool:
    if not (shutil.which("npm") and shutil.which("node")):
        return False
    said = subprocess.run(["node", "--version"], capture_output=True, text=True, check=False).stdout
    version = tuple(map(int, re.findall(r"\d+", said)))
    return (20, 19) <= version < (21,) or version >= (22, 12)  # What Vite needs.


def npm(*arguments: str) -> int:
    path = os.environ.get("PATH", os.defpath)
    if not has_node():
        # By its path, since the package is not installed while it is being built.
        conda = runpy.run_path(str(ROOT / "server/ionwake_server/host/conda.py"))
        prefix = conda["environment"]("nodejs", FETCHED_VERSION)
        path = os.pathsep.join([str(prefix / "bin"), str(prefix), path])
    command = [shutil.which("npm", path=path) or "npm", *arguments]
    variables = os.environ | {"PATH": path, "PYTHON": sys.executable}
    return subprocess.call(command, cwd=ROOT / "web-client", env=variables)


if __name__ == "__main__":
    sys.exit(npm(*sys.argv[1:]))
