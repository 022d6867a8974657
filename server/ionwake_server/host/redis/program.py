"""Which program the embedded Redis is, and whether it may open a data directory's files."""

import os
import platform
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from ionwake_server.host import conda
from ionwake_server.host.data_directory import Build, record_writer, refuse_foreign_redis_files, written_by
from ionwake_server.host.failure import Failure

FETCHED_VERSION = "8.8"
OLDEST_VERSION = (7, 0)
FETCHABLE = {
    ("linux", "x86_64"),
    ("linux", "aarch64"),
    ("linux", "ppc64le"),
    ("darwin", "x86_64"),
    ("darwin", "arm64"),
}


def can_fetch_redis() -> bool:
    """Whether conda-forge has a build for this system, and py-rattler is here to fetch it."""
    return (
        (sys.platform, platform.machine()) in FETCHABLE
        and (sys.platform != "linux" or platform.libc_ver()[0] == "glibc")
        and find_spec("rattler") is not None
    )


def find_redis(named: str | None = None) -> Path:
    if named is None:
        try:
            return conda.environment("redis-server", FETCHED_VERSION) / "bin" / "redis-server"
        except OSError as error:
            raise Failure(
                f"{error} Go online once, or use --store sqlite, --redis-server or --redis-url."
            ) from error
    found = shutil.which(named)
    if found is None:
        raise Failure(f"--redis-server names {named}, which is not a program.")
    return Path(found).absolute()


def log_checker(program: Path) -> Path | None:
    """Redis and Valkey install it beside the server. That may have been named through a link or a wrapper."""
    folders = [str(program.parent), str(program.resolve().parent), *os.get_exec_path()]
    for name in "redis-check-aof", "valkey-check-aof":
        if found := shutil.which(name, path=os.pathsep.join(folders)):
            return Path(found).absolute()
    return None


def redis_environment() -> dict[str, str]:
    """Redis exits if the user's locale is not installed, and nothing here needs one."""
    return os.environ | {"LC_ALL": "C"}


def build_of(program: Path) -> Build:
    try:
        said = subprocess.run([program, "--version"], capture_output=True, text=True, check=False).stdout
    except OSError as error:
        raise Failure(f"Cannot run {program}: {error.strerror}.") from error
    match = re.match(r"(?:(\w+) )?server v=(\d+)\.(\d+)", said, re.IGNORECASE)
    if match is None:
        raise Failure(f"{program} is not a Redis or Valkey server.")
    # Valkey 7.2 gives no name.
    build = Build(match[1] or "Valkey", (int(match[2]), int(match[3])))
    if build.version < OLDEST_VERSION:
        raise Failure(f"{program} is {build}, and Ionwake needs version {OLDEST_VERSION[0]} or later.")
    return build


def claim_files(data_dir: Path, build: Build) -> None:
    """Records who writes the files. Another kind or an older version may start empty on them, silently."""
    if writer := written_by(data_dir):
        if writer == build:
            return
        if writer.kind != build.kind or writer.version > build.version:
            raise Failure(
                f"{data_dir} was written by {writer}, whose files {build} cannot be trusted to read. "
                f"Name {writer} with --redis-server, or use another --data-dir."
            )
    else:
        refuse_foreign_redis_files(data_dir)
    record_writer(data_dir, build)
