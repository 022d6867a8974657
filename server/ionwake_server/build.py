"""The id of the code that this process runs, by which an open page notices an upgrade."""

import hashlib
from functools import cache
from importlib.resources import files
from pathlib import Path

PACKAGES = ("ionwake_events", "ionwake_projections", "ionwake_rules", "ionwake_server")
# The client's pages stand for all of it, since they name its other files by their content's hash.
SOURCES = {".py", ".lua", ".toml", ".html"}


@cache
def build_id() -> str:
    """The same for the same files, wherever and whenever they were installed.

    The version would not do: `git pull` leaves it as it was. Nor would the client alone: a page keeps the
    built-in cards that it has fetched.
    """
    digest = hashlib.sha256()
    for package in PACKAGES:
        for path in sorted(Path(str(files(package))).rglob("*")):
            if path.suffix in SOURCES and path.is_file():
                digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
