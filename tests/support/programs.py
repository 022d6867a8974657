"""Finds or installs the programs that tests drive. Run it as a module to do so ahead of them."""

import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from filelock import FileLock

from ionwake_server.host import conda
from ionwake_server.host.redis.program import find_redis

# The shell has no windows of its own to draw, so it opens a page with a fraction of the work.
SHELL = "chromium-headless-shell"
CHROMIUM_NAMES = (SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
CHROMIUM_ARGS = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]
# Tests run in parallel, and apt refuses a second installation. A program can be on the path before it works.
INSTALLING = FileLock(Path(tempfile.gettempdir()) / "ionwake-test-programs.lock")


def installed_chromium():
    if named := os.environ.get("CHROMIUM"):
        return shutil.which(named) or sys.exit(f"CHROMIUM names {named}, which is not a program.")
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


@cache
@INSTALLING
def chromium_path():
    """Playwright's `executable_path`, where None means the browser that it downloads itself."""
    if found := installed_chromium():
        return found
    download = [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]
    if shutil.which("apt-get"):
        # Playwright's download needs the system's libraries, which Debian's package brings along.
        for package in (SHELL, "chromium") if _is_debian() else ():  # Ubuntu's only points to a snap.
            if _apt_install(package, "fonts-noto-color-emoji") and (found := installed_chromium()):
                return found
        download.append("--with-deps")
    if subprocess.run(download, check=False).returncode:
        sys.exit("Found no browser for the tests. Install Chromium or Chrome, or name one in CHROMIUM.")
    return None


def _is_debian():
    return "ID=debian" in Path("/etc/os-release").read_text(encoding="utf-8").splitlines()


def _apt_install(*packages):
    apt = ["apt-get", "-qq"] if os.geteuid() == 0 else ["sudo", "apt-get", "-qq"]
    steps = [[*apt, "update"], [*apt, "install", "-y", "--no-install-recommends", *packages]]
    return shutil.which(apt[0]) and all(subprocess.run(step, check=False).returncode == 0 for step in steps)


@INSTALLING
def require(packages):
    """Installs what is missing of these programs, each given with the name of its Debian package."""
    missing = {program: package for program, package in packages.items() if not shutil.which(program)}
    if missing and not (shutil.which("apt-get") and _apt_install(*missing.values())):
        sys.exit(f"Found no {', '.join(missing)}. Debian has them in {', '.join(missing.values())}.")


def nginx_path():
    return shutil.which("nginx") or conda.environment("nginx", "1") / "sbin" / "nginx"


@cache
@INSTALLING
def wine_path():
    if not shutil.which("wine") and shutil.which("apt-get"):
        _apt_install("wine64", "wine")
    return shutil.which("wine") or sys.exit("Found no Wine for the tests. Install its 64-bit build.")


if __name__ == "__main__":
    print("Redis:", find_redis())
    print("nginx:", nginx_path())
    print("Browser:", chromium_path() or "Playwright's own")
